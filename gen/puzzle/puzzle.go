// Package puzzle draws the daily puzzles of Number chain.
//
// A day's rack and targets depend on a seed, the rules and the date alone,
// and are the same on every platform and in every release. docs/draw.md states
// the draw.
package puzzle

import "numberchain/solver"

// A Day is one day's tiles and the targets to make from them, under any [Rules].
type Day struct {
	Date    Date     `json:"date"`
	Title   string   `json:"title,omitempty"` // the draw gives none
	Rack    []int    `json:"rack"`            // largest first
	Targets []Target `json:"targets"`         // rising
	// Grade is "gentle", "steady" or "tough", for a day of a site. The draw gives none, and it may change between releases.
	Grade string `json:"grade,omitempty"`
}

// TargetValues returns the numbers to make, in the order of the targets.
func (d Day) TargetValues() (values []int) {
	for _, target := range d.Targets {
		values = append(values, target.Value)
	}
	return values
}

// A Puzzle is a day of the classic level: six tiles and four targets.
type Puzzle struct {
	Date    Date      `json:"date"`
	Rack    [6]int    `json:"rack"`    // largest first
	Targets [4]Target `json:"targets"` // rising, in 2, 3, 4 and 5 steps
}

// A Target is a number to make from the rack.
type Target struct {
	Value int `json:"value"`
	// Steps is the fewest steps that make Value.
	Steps int `json:"steps"`
	// Way is a shortest way in which no result passes the rules' ceiling.
	// Which one is chosen may change between releases.
	Way []solver.Step `json:"way,omitempty"`
}
