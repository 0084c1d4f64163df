// Draw lets the JavaScript tests compare their draw with Go's, under any rules.
// It reads a JSON list of requests, and prints a line for each: the days, or the
// key of the rule that was refused.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"

	"numberchain/gen/puzzle"
)

type request struct {
	Seed  string
	Rules puzzle.Rules
	Dates []puzzle.Date
}

type reply struct {
	Days    []puzzle.Day `json:"days,omitempty"`
	Refused string       `json:"refused,omitempty"`
}

func main() {
	var requests []request
	if err := json.NewDecoder(os.Stdin).Decode(&requests); err != nil {
		log.Fatal(err)
	}
	for _, r := range requests {
		if err := json.NewEncoder(os.Stdout).Encode(answer(r)); err != nil {
			log.Fatal(err)
		}
	}
}

func answer(r request) reply {
	drawer, err := puzzle.NewDayDrawer(r.Seed, r.Rules)
	if refusal, ok := errors.AsType[*puzzle.RuleError](err); ok {
		return reply{Refused: refusal.Key}
	}
	var days []puzzle.Day
	for _, date := range r.Dates {
		days = append(days, drawer.Draw(date))
	}
	return reply{Days: days}
}
