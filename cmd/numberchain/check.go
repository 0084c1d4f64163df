package main

import (
	"fmt"
	"io"
	"strings"

	"numberchain/solver"
)

type checkCommand struct {
	Expression []string    `arg:"" sep:"none" help:"Such as '75 x 4 + 7', or steps: '75*4=300, 300+7=307'."`
	Tiles      string      `required:"" placeholder:"75,4,7" help:"The tiles that it may use."`
	Target     wholeNumber `required:"" placeholder:"N" help:"The number to make."`
	ruleFlags
	Timeout string `hidden:""` // A check takes no time, but accepts every rule flag of solve.
	JSON    bool   `help:"Print JSON."`
}

type validReport struct {
	solver.Verdict
	target int
}

type invalidReport struct {
	Valid   bool   `json:"valid"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
}

func (c *checkCommand) Run() error {
	tiles, err := parseTiles([]string{c.Tiles})
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	verdict, err := solver.Check(strings.Join(c.Expression, " "), tiles, int(c.Target), options)
	if err != nil {
		return argumentError{err}
	}
	if verdict.Valid {
		return printReport(validReport{verdict, int(c.Target)}, c.JSON)
	}
	if verdict.Reason == "unreadable" && len(c.Expression) > 1 {
		note("The expression was read as %q. Put it in quotes, and separate the tiles with commas.", strings.Join(c.Expression, " "))
	}
	return printReport(invalidReport{Reason: verdict.Reason, Message: verdict.Message, Line: verdict.Line}, c.JSON)
}

func (r validReport) writeText(out io.Writer) {
	if r.Exact {
		fmt.Fprintf(out, "Right: it makes %s in %s.\n", r.Value, counted(r.Steps, "step"))
	} else {
		fmt.Fprintf(out, "It keeps the rules, but makes %s in %s, not %d.\n", r.Value, counted(r.Steps, "step"), r.target)
	}
}

func (r invalidReport) writeText(out io.Writer) { fmt.Fprintln(out, "Not valid:", r.Message) }
