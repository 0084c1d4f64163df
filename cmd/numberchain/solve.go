package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"numberchain/solver"
)

type solveCommand struct {
	Target wholeNumber `required:"" placeholder:"N" help:"The number to make."`
	All    bool        `help:"List every distinct solution."`
	Method string      `default:"auto" enum:"auto,cached,recursive,random" placeholder:"NAME" help:"How to search: auto (the default), cached, recursive or random."`
	rackFlags
	JSON bool `help:"Print JSON."`
}

type solveReport struct {
	Tiles     []int             `json:"tiles"`
	Target    int               `json:"target"`
	Exact     bool              `json:"exact"`
	Proven    bool              `json:"proven"`
	Complete  *bool             `json:"complete,omitempty"` // only under --all
	Solutions []solver.Solution `json:"solutions"`
}

func (c *solveCommand) Run(ctx context.Context) error {
	q, err := c.query()
	if err != nil {
		return err
	}
	q.options.Method = solver.Method(c.Method)
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()

	solve := solver.Solve
	if c.All {
		solve = solver.SolveAll
	}
	answer, err := solve(ctx, q.tiles, int(c.Target), q.options)
	if err != nil {
		return argumentError{err}
	}
	report := solveReport{q.tiles, int(c.Target), answer.Exact, answer.Proven, nil, answer.Solutions}
	if c.All {
		report.Complete = &answer.Complete
	}
	if !answer.Proven || c.All && !answer.Complete {
		q.noteEarlyEnd(ctx)
	}
	return printReport(report, c.JSON)
}

func (r solveReport) writeText(out io.Writer) {
	fmt.Fprintln(out, r.verdict())
	if len(r.Solutions) == 0 {
		return
	}
	if r.Complete != nil {
		fmt.Fprint(out, counted(len(r.Solutions), "distinct solution"))
		if !*r.Complete {
			fmt.Fprint(out, ", and there may be more")
		}
		fmt.Fprintln(out, ".")
	}
	for _, solution := range r.Solutions {
		fmt.Fprintln(out)
		for _, step := range solution.Way {
			fmt.Fprintf(out, "  %s\n", step)
		}
		fmt.Fprintf(out, "%s = %s\n", solution.Value, printedSigns.Replace(solution.Expression))
	}
}

func (r solveReport) verdict() string {
	if len(r.Solutions) == 0 {
		if r.Proven {
			return "No solution: the rules allow no expression from these tiles."
		}
		return "No expression was found. Not proven: there may be one."
	}
	best := r.Solutions[0]
	found := fmt.Sprintf("%s in %s", best.Value, counted(best.Steps, "step"))
	switch {
	case r.Exact && r.Proven:
		return found + ", the fewest possible."
	case r.Exact:
		return found + ". Not proven to be the shortest way."
	case r.Proven:
		return fmt.Sprintf("No exact solution for %d. The closest is %s.", r.Target, found)
	default:
		return fmt.Sprintf("No exact solution for %d was found. The closest found is %s. Not proven: there may be a closer one.", r.Target, found)
	}
}

// printedSigns spares the slash of a fraction, which has no spaces around it.
var printedSigns = strings.NewReplacer(" - ", " − ", " * ", " × ", " / ", " ÷ ")

// printReport writes an answer to standard output, as text or as one line of JSON.
func printReport(report interface{ writeText(io.Writer) }, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	out := bufio.NewWriter(os.Stdout)
	report.writeText(out)
	return out.Flush()
}
