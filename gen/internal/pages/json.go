package pages

import (
	"encoding/json"

	"numberchain/gen/puzzle"
	"numberchain/solver"
)

// These are the type Puzzle of templates/js/core/record.js. They hold only plain
// numbers and text, which encode in half the time that the solver's numbers take.
type (
	scriptPuzzle struct {
		Date    string         `json:"date"`
		Title   string         `json:"title,omitempty"`
		Rack    []int          `json:"rack"`
		Targets []scriptTarget `json:"targets"`
		Rules   *scriptRules   `json:"rules,omitempty"` // nil if they are the classic ones
	}
	scriptTarget struct {
		Value int          `json:"value"`
		Steps int          `json:"steps"`
		Way   []scriptStep `json:"way"`
	}
	scriptStep struct {
		Left   int64  `json:"left"`
		Op     string `json:"op"`
		Right  int64  `json:"right"`
		Result int64  `json:"result"`
	}
	scriptRules struct {
		Ops  string `json:"ops"`
		Near [2]int `json:"near"`
	}
)

var classic, _ = puzzle.Level("classic")

func puzzleJSON(day puzzle.Day, rules puzzle.Rules) string {
	view := scriptPuzzle{Date: day.Date.String(), Title: day.Title, Rack: day.Rack, Targets: make([]scriptTarget, len(day.Targets))}
	for i, target := range day.Targets {
		way := make([]scriptStep, len(target.Way))
		for j, step := range target.Way {
			way[j] = scriptStep{whole(step.Left), step.Op.String(), whole(step.Right), whole(step.Result)}
		}
		view.Targets[i] = scriptTarget{target.Value, target.Steps, way}
	}
	if rules.Ops != classic.Ops || rules.Near != classic.Near {
		view.Rules = &scriptRules{rules.Ops, rules.Near}
	}
	data, _ := json.Marshal(view) // Numbers and text cannot fail.
	return string(data)
}

// whole reads a number of a day's way, which is never a fraction.
func whole(number solver.Number) int64 {
	value, _ := number.Ratio()
	return value
}
