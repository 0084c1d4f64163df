package published

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

// An entry is a [[schedule]] to print.
type entry struct {
	from, until puzzle.Date // A zero until is for ever.
	weekdays    []time.Weekday
	settings    string
}

// entriesFrom returns the entries that, below the old schedule, give each date from start the new rules.
func entriesFrom(start puzzle.Date, name string, was, now calendar) string {
	var entries []entry
	starts := gen.Game{First: start, Schedule: slices.Concat(was.Schedule, now.Schedule)}.PeriodStarts()
	for i, from := range starts {
		var until puzzle.Date
		if i+1 < len(starts) {
			until = starts[i+1].AddDays(-1)
		}
		for _, next := range entriesOfPeriod(from, until, was, now) {
			if j := slices.IndexFunc(entries, next.continues); j >= 0 {
				entries[j].until = until
			} else {
				entries = append(entries, next)
			}
		}
	}
	var texts []string
	for _, e := range entries {
		texts = append(texts, e.toml(name))
	}
	return strings.Join(texts, "\n")
}

// entriesOfPeriod groups the weekdays that need the same settings.
func entriesOfPeriod(from, until puzzle.Date, was, now calendar) (entries []entry) {
	days := 7
	if !until.IsZero() {
		days = min(days, until.Sub(from)+1)
	}
	for day := range days {
		date := from.AddDays(day)
		settings := ruleLines(was.drawn.RulesOn(date), now.drawn.RulesOn(date)) + seedLine(date, was, now)
		i := slices.IndexFunc(entries, func(e entry) bool { return e.settings == settings })
		if i < 0 {
			i, entries = len(entries), append(entries, entry{from: from, until: until, settings: settings})
		}
		entries[i].weekdays = append(entries[i].weekdays, date.Time().Weekday())
		slices.SortFunc(entries[i].weekdays, func(a, b time.Weekday) int { return daysAfterMonday(a) - daysAfterMonday(b) })
	}
	if len(entries) == 1 {
		entries[0].weekdays = nil
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.settings == "" })
}

func daysAfterMonday(day time.Weekday) int { return (int(day) + 6) % 7 }

func (e entry) continues(earlier entry) bool {
	return earlier.until == e.from.AddDays(-1) && earlier.settings == e.settings && slices.Equal(earlier.weekdays, e.weekdays)
}

// ruleLines returns the fewest lines that turn one set of rules into another, starting from it or from a level.
func ruleLines(was, now puzzle.Rules) string {
	var ways []string
	try := func(lines string, base puzzle.Rules) {
		for _, rule := range changedRules(base, now) {
			if rule.now == unset {
				return // Only a level takes a rule away.
			}
			lines += rule.key + " = " + rule.now + "\n"
		}
		ways = append(ways, lines)
	}
	try("", was)
	for _, name := range puzzle.Levels() {
		level, _ := puzzle.Level(name)
		try(fmt.Sprintf("level = %q\n", name), level)
	}
	return slices.MinFunc(ways, func(a, b string) int { return strings.Count(a, "\n") - strings.Count(b, "\n") })
}

// seedLine draws a date again if its seed has changed. An entry can only add to the game's seed,
// so a whole new seed gives fresh puzzles, but not those that it would at the top of the file.
func seedLine(date puzzle.Date, was, now calendar) string {
	seed := now.drawn.SeedOn(date)
	added := strings.TrimPrefix(seed, was.Seed+"/")
	if seed == was.drawn.SeedOn(date) || seed == was.Seed || strings.TrimSpace(added) == "" {
		return ""
	}
	return fmt.Sprintf("seed = %s\n", encoded(added))
}

func (e entry) toml(game string) string {
	text := "[[schedule]]\n"
	if game != "" {
		text = "[[games." + game + ".schedule]]\n"
	}
	text += fmt.Sprintf("from = %s\n", e.from)
	if !e.until.IsZero() {
		text += fmt.Sprintf("until = %s\n", e.until)
	}
	var names []string
	for _, day := range e.weekdays {
		names = append(names, fmt.Sprintf("%q", strings.ToLower(day.String()[:3])))
	}
	if names != nil {
		text += "weekdays = [" + strings.Join(names, ", ") + "]\n"
	}
	return text + e.settings
}
