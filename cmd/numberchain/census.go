package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"numberchain/internal/census"
)

type censusCommand struct {
	From    wholeNumber  `default:"101" placeholder:"101" help:"The lowest target."`
	To      wholeNumber  `default:"999" placeholder:"999" help:"The highest target, at most 9999."`
	Large   string       `default:"25,50,75,100" placeholder:"25,50,75,100" help:"The large tiles: up to six, each at most 1023."`
	Hardest *wholeNumber `placeholder:"N" help:"List the N racks and the N targets with the fewest solvable problems."`
	JSON    bool         `help:"Print JSON."`
}

type censusReport struct {
	census.Census
	scope census.Scope
}

func (c *censusCommand) Run(ctx context.Context) error {
	large, err := parseTiles([]string{c.Large})
	if err != nil {
		return badArgument("--large: %q is not a list of whole numbers from 1 to 1,023", c.Large)
	}
	scope := census.Scope{From: int(c.From), To: int(c.To), Large: large}
	if c.Hardest != nil {
		if scope.Hardest = int(*c.Hardest); scope.Hardest < 1 {
			return badArgument("--hardest must be 1 or more, not %d", scope.Hardest)
		}
	}
	taken, err := census.Take(ctx, scope)
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before the census was complete")
	}
	if err != nil {
		return argumentError{err}
	}
	return printReport(censusReport{taken, scope}, c.JSON)
}

func (r censusReport) writeText(out io.Writer) {
	width := 14
	for _, rack := range r.HardestRacks {
		width = max(width, len("  "+joined(rack.Tiles, " ")))
	}
	row := func(label string, count, whole int) {
		fmt.Fprintf(out, "%-*s %11s %5.1f%%\n", width, label, withCommas(count), 100*float64(count)/float64(whole))
	}
	fmt.Fprintf(out, "%s, targets %d to %d: %s\n\n", counted(r.Racks, "rack"), r.scope.From, r.scope.To, counted(r.Problems, "problem"))
	row("Solvable", r.Solvable, r.Problems)
	for steps, count := range r.BySteps {
		row("  in "+counted(steps, "step"), count, r.Problems)
	}
	row("Perfect racks", r.PerfectRacks, r.Racks)
	if r.scope.Hardest == 0 {
		return
	}
	fmt.Fprintln(out, "\nHardest racks, and the targets that each makes")
	for _, rack := range r.HardestRacks {
		row("  "+joined(rack.Tiles, " "), rack.Solvable, r.Problems/r.Racks)
	}
	fmt.Fprintln(out, "\nHardest targets, and the racks that make each")
	for _, target := range r.HardestTargets {
		row(fmt.Sprint("  ", target.Target), target.Solvable, r.Racks)
	}
}
