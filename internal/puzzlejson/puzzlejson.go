// Package puzzlejson holds the forms in which pages, scripts, commands and records write puzzles and rules.
package puzzlejson

import (
	"encoding/json"
	"strings"

	"numberchain/gen/puzzle"
	"numberchain/solver"
)

// A Day is a puzzle as the command prints it.
type Day struct {
	Game    string      `json:"game,omitempty"`
	Number  int         `json:"number"`
	Date    puzzle.Date `json:"date"`
	Title   string      `json:"title,omitempty"`
	Rack    []int       `json:"rack"`
	Targets []Target    `json:"targets"`
	Grade   string      `json:"grade,omitempty"`
	URL     string      `json:"url,omitempty"`
	// Previous is the day before, with its ways.
	Previous *Day `json:"previous,omitempty"`
}

// A Target has its way and its rating only if they were asked for.
type Target struct {
	puzzle.Target
	*solver.Rating
}

// pageDay is a puzzle as a page holds it. It is the type Puzzle of templates/js/core/record.js.
type pageDay struct {
	puzzle.Day
	Rules playRules `json:"rules,omitzero"`
	Table int       `json:"table,omitzero"`
}

// playRules are the rules that matter once the puzzle is drawn.
type playRules struct {
	Ops  string `json:"ops"`
	Near [2]int `json:"near"`
}

var classic, _ = puzzle.Level("classic")

// ForPlayer returns the JSON that a day's page holds. The rules are left out if they are the classic ones.
func ForPlayer(day puzzle.Day, rules puzzle.Rules) string {
	view := pageDay{Day: day, Table: rules.Table}
	if rules.Ops != classic.Ops || rules.Near != classic.Near {
		view.Rules = playRules{rules.Ops, rules.Near}
	}
	data, _ := json.Marshal(view) // A drawn or solved day always encodes.
	return string(data)
}

// Unsolved is a puzzle as its owner wrote it. Scripts and the deployed record list them by date.
type Unsolved struct {
	Rack    []int  `json:"rack"`
	Targets []int  `json:"targets"`
	Title   string `json:"title,omitempty"`
}

// UnsolvedOf leaves out a day's date, steps and ways.
func UnsolvedOf(day puzzle.Day) Unsolved {
	return Unsolved{day.Rack, day.TargetValues(), day.Title}
}

// RulesByKey gives each rule's key and value as content/site.toml would have them, such as "near" and "[5, 10]".
func RulesByKey(rules puzzle.Rules) map[string]string {
	var values map[string]json.RawMessage
	data, _ := json.Marshal(rules) // Numbers and text always encode, and read back.
	_ = json.Unmarshal(data, &values)
	texts := map[string]string{}
	for key, value := range values {
		texts[key] = strings.ReplaceAll(string(value), ",", ", ")
	}
	return texts
}
