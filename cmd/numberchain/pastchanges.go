package main

import (
	"fmt"
	"strings"
	"time"

	"numberchain/cmd/numberchain/internal/published"
	"numberchain/gen/puzzle"
)

// pastChanges compares a stored record with the next, up to the last day that players have had.
func (f *siteFlags) pastChanges(stored []byte, next published.Record, today puzzle.Date) ([]published.Change, error) {
	last, err := published.Parse(stored)
	if err != nil {
		return nil, err
	}
	// East of Greenwich, the owner's players start a day before UTC does.
	if local := puzzle.DateOf(time.Now()); f.Today == nil && local.Sub(today) > 0 {
		today = local
	}
	return last.Changes(next, today)
}

// describeChanges names each game's first changed date, with what differs on it.
func describeChanges(changes []published.Change) string {
	var lines []string
	for _, change := range changes {
		game := "the main game"
		if change.Game != "" {
			game = fmt.Sprintf("the game %q", change.Game)
		}
		lines = append(lines, fmt.Sprintf("  In %s, the first that differs is that of %s:", game, change.Date))
		for _, detail := range change.Details {
			lines = append(lines, "    "+detail)
		}
	}
	return strings.Join(lines, "\n")
}

// suggestEntries returns a last paragraph for a message, or "" if no schedule could make the changes.
func suggestEntries(changes []published.Change) string {
	var entries []string
	for _, change := range changes {
		if change.Entries != "" {
			entries = append(entries, change.Entries)
		}
	}
	if entries == nil {
		return ""
	}
	return "\nTo make the change from tomorrow instead, put the settings back and add this at the end of content/site.toml:\n\n" + strings.Join(entries, "\n")
}
