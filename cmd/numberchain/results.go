package main

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"numberchain/solver"
)

type resultsCommand struct {
	From wholeNumber `default:"1" placeholder:"1" help:"The lowest value to list."`
	To   wholeNumber `default:"999" placeholder:"999" help:"The highest value to list."`
	rackFlags
	JSON bool `help:"Print JSON."`
}

type resultsReport struct {
	Tiles    []int        `json:"tiles"`
	Proven   bool         `json:"proven"`
	Results  []resultLine `json:"results"`
	from, to int
}

type resultLine struct {
	Value      int    `json:"value"`
	Steps      int    `json:"steps"`
	Expression string `json:"expression"`
}

func (c *resultsCommand) Run(ctx context.Context) error {
	q, err := c.query()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()

	from, to := int(c.From), int(c.To)
	if from > to {
		return badArgument("the range is empty: --from %d is above --to %d", from, to)
	}
	survey, err := solver.Results(ctx, q.tiles, from, to, q.options)
	if err != nil {
		return argumentError{err}
	}
	report := resultsReport{q.tiles, survey.Proven, make([]resultLine, len(survey.Results)), from, to}
	if !survey.Proven {
		q.noteEarlyEnd(ctx)
	}
	for i, result := range survey.Results {
		report.Results[i] = resultLine{result.Value, result.Steps, result.Solution().Expression}
	}
	return printReport(report, c.JSON)
}

func (r resultsReport) writeText(out io.Writer) {
	width := len(strconv.Itoa(r.to))
	for _, line := range r.Results {
		fmt.Fprintf(out, "%*d  %-8s  %s\n", width, line.Value, counted(line.Steps, "step"), printedSigns.Replace(line.Expression))
	}
	fmt.Fprintf(out, "%s of the %s from %s to %s can be made.\n",
		withCommas(len(r.Results)), counted(r.to-r.from+1, "value"), withCommas(r.from), withCommas(r.to))
	if !r.Proven {
		fmt.Fprintln(out, "Not proven: there may be more values, or shorter ways.")
	}
}
