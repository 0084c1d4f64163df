package main

import (
	"bytes"
	"fmt"
	"slices"
)

var weekFromMonday = [7]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// risingSteps gives each level's steps, from Monday. One target takes a step more each day, and Sunday is like Thursday.
// No other rule changes, so every day keeps the level's tiles, signs and range. docs/difficulty.md has the ratings.
var risingSteps = map[string][7][]int{
	"junior":  {{1, 1, 1, 2}, {1, 1, 2, 2}, {1, 2, 2, 2}, {1, 2, 2, 3}, {2, 2, 2, 3}, {2, 2, 3, 3}, {1, 2, 2, 3}},
	"easy":    {{1, 1, 2, 3}, {1, 2, 2, 3}, {1, 2, 3, 3}, {1, 2, 3, 4}, {2, 2, 3, 4}, {2, 3, 3, 4}, {1, 2, 3, 4}},
	"classic": {{2, 2, 3, 4}, {2, 3, 3, 4}, {2, 3, 4, 4}, {2, 3, 4, 5}, {3, 3, 4, 5}, {3, 4, 4, 5}, {2, 3, 4, 5}},
	"hard":    {{3, 4, 4, 4}, {4, 4, 4, 4}, {4, 4, 4, 5}, {4, 4, 5, 5}, {4, 5, 5, 5}, {5, 5, 5, 5}, {4, 4, 5, 5}},
}

const risingComment = `# A week of %s puzzles that gets harder from Monday to Saturday, with a middling Sunday.
# "steps" is the fewest steps that make each target. Once people are playing, leave these
# entries as they are, and add others below them with a "from" date.
`

// withRisingWeek puts the entries before the commented example of one, so that the example wins if it is switched on.
func withRisingWeek(settings []byte, level string) []byte {
	week := fmt.Appendf(nil, risingComment, level)
	for day, steps := range risingSteps[level] {
		week = fmt.Appendf(week, "[[schedule]]\nweekdays = [%q]\nsteps = [%s]\n\n", weekFromMonday[day], joined(steps, ", "))
	}
	before, _, _ := bytes.Cut(settings, []byte("\n# [[schedule]]"))
	return slices.Insert(settings, bytes.LastIndex(before, []byte("\n\n"))+2, week...)
}
