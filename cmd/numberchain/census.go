package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"numberchain/internal/census"
)

type censusCommand struct {
	From wholeNumber `default:"101" placeholder:"101" help:"The lowest target."`
	To   wholeNumber `default:"999" placeholder:"999" help:"The highest target, at most 9999."`
	JSON bool        `help:"Print JSON."`
}

type censusReport struct {
	census.Totals
	from, to int
}

func (c *censusCommand) Run(ctx context.Context) error {
	from, to := int(c.From), int(c.To)
	totals, err := census.Take(ctx, from, to)
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before the census was complete")
	}
	if err != nil {
		return argumentError{err}
	}
	return printReport(censusReport{totals, from, to}, c.JSON)
}

func (r censusReport) writeText(out io.Writer) {
	row := func(label string, count, whole int) {
		fmt.Fprintf(out, "%-14s %11s %5.1f%%\n", label, grouped(count), 100*float64(count)/float64(whole))
	}
	fmt.Fprintf(out, "%s, targets %d to %d: %s\n\n", counted(r.Racks, "rack"), r.from, r.to, counted(r.Problems, "problem"))
	row("Solvable", r.Solvable, r.Problems)
	for steps, count := range r.BySteps {
		row("  in "+counted(steps, "step"), count, r.Problems)
	}
	row("Perfect racks", r.PerfectRacks, r.Racks)
}
