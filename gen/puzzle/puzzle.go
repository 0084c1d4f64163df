// Package puzzle draws the daily puzzles of Number chain.
//
// A day's rack and targets depend on a seed and the date alone, and are the
// same on every platform and in every release. docs/draw.md states the draw.
package puzzle

import "numberchain/solver"

// A Puzzle is one day's six tiles and the four targets to make from them.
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
	// Way is a shortest way in which no result passes 1,000. Which one is
	// chosen may change between releases.
	Way []solver.Step `json:"way,omitempty"`
}
