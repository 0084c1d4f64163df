// Package published keeps the record of which puzzles a deployed site has. docs/formats.md describes it.
package published

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

// File is the record's path on the branch.
const File = ".numberchain/puzzles.json"

const version = 1

// ErrNewer is the error for a record that a later release wrote.
var ErrNewer = errors.New("it is from a newer numberchain")

// A Record holds all that decides a site's puzzles. The site's scripts hold the same, so it gives nothing away.
// It has no date of its own, so that it changes only when the puzzles do.
type Record struct {
	Version int                                 `json:"version"`
	Seed    string                              `json:"seed"`
	First   puzzle.Date                         `json:"first"`
	Rules   puzzle.Rules                        `json:"rules"`
	Own     map[puzzle.Date]puzzlejson.Unsolved `json:"own"`
}

// Of returns the record of a site.
func Of(config gen.Config, series *gen.Series) Record {
	// JSON, like the draw, reads each byte that is not UTF-8 as U+FFFD.
	seed := string([]rune(config.Seed))
	record := Record{version, seed, config.First, series.RulesOn(config.First), map[puzzle.Date]puzzlejson.Unsolved{}}
	for _, date := range series.OwnDates() {
		own := puzzlejson.UnsolvedOf(series.Day(date))
		own.Title = "" // A title may change freely.
		record.Own[date] = own
	}
	return record
}

// Parse reads a record.
func Parse(data []byte) (Record, error) {
	var record Record
	// A newer record may have another shape, so its version is read alone.
	var header struct{ Version int }
	if json.Unmarshal(data, &header) == nil && header.Version > version {
		return record, ErrNewer
	}
	if json.Unmarshal(data, &record) != nil || record.Version != version || record.First.IsZero() {
		return record, errors.New("it is damaged")
	}
	return record, nil
}

// Bytes returns the record as it is stored.
func (r Record) Bytes() ([]byte, error) {
	data, err := json.Marshal(r)
	return append(data, '\n'), err
}

// Differences says how the next record would change the puzzles up to a date.
func (r Record) Differences(next Record, today puzzle.Date) (differences []string) {
	if r.Seed != next.Seed {
		differences = append(differences, fmt.Sprintf("seed was %q, and is now %q", r.Seed, next.Seed))
	}
	if r.First != next.First {
		differences = append(differences, fmt.Sprintf("first was %s, and is now %s", r.First, next.First))
	}
	differences = append(differences, ruleDifferences(r.Rules, next.Rules)...)

	dates := slices.AppendSeq(slices.Collect(maps.Keys(r.Own)), maps.Keys(next.Own))
	slices.SortFunc(dates, puzzle.Date.Sub)
	for _, date := range slices.Compact(dates) {
		was, now := r.describe(date), next.describe(date)
		if was != now && date.Sub(r.First) >= 0 && date.Sub(today) <= 0 {
			differences = append(differences, fmt.Sprintf("the puzzle of %s was %s, and is now %s", date, was, now))
		}
	}
	return differences
}

func (r Record) describe(date puzzle.Date) string {
	if own, ok := r.Own[date]; ok {
		return fmt.Sprintf("tiles %v with targets %v", own.Rack, own.Targets)
	}
	return "drawn from the seed"
}

// ruleDifferences names the two levels if both rules are a level's, and otherwise each key that differs.
func ruleDifferences(was, now puzzle.Rules) (differences []string) {
	if from, to := puzzle.LevelOf(was), puzzle.LevelOf(now); from != "" && to != "" && from != to {
		return []string{fmt.Sprintf("level was %q, and is now %q", from, to)}
	}
	before, after := puzzlejson.RulesByKey(was), puzzlejson.RulesByKey(now)
	for _, key := range slices.Sorted(maps.Keys(after)) {
		if before[key] != after[key] {
			differences = append(differences, fmt.Sprintf("the rule %s was %s, and is now %s", key, before[key], after[key]))
		}
	}
	return differences
}
