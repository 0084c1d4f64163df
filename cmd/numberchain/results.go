package main

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"strings"

	"numberchain/solver"
)

// maxJSONSolutions bounds the solutions in one report, which keeps its JSON within the limit on memory.
const maxJSONSolutions = 250_000

type resultsCommand struct {
	From wholeNumber `default:"1" placeholder:"1" help:"The lowest value to list."`
	To   wholeNumber `default:"999" placeholder:"999" help:"The highest value to list."`
	All  bool        `help:"List every distinct solution for each value, for up to six tiles."`
	Rate bool        `help:"Say how hard a person finds each value, for up to six tiles."`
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
	Value          int               `json:"value"`
	Steps          int               `json:"steps"`
	Expression     string            `json:"expression"`
	Complete       *bool             `json:"complete,omitempty"`  // only under --all
	Solutions      []solver.Solution `json:"solutions,omitempty"` // only under --all
	*solver.Rating                   // only under --rate
	others         []string          // the solutions after the first, for the text
}

func (c *resultsCommand) Run(ctx context.Context) error {
	q, err := c.query()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()

	// A pass keeps nearly all that it allocates, so collecting garbage early only costs time.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(768 << 20)

	report := resultsReport{Tiles: q.tiles, from: int(c.From), to: int(c.To)}
	if report.from > report.to {
		return badArgument("the range is empty: --from %d is above --to %d", report.from, report.to)
	}
	if c.All || c.Rate {
		err = c.addDetails(ctx, &report, q.options)
	} else {
		err = report.addWays(ctx, q.options)
	}
	if err != nil {
		return searchError("the list", err)
	}
	if !report.Proven {
		q.noteEarlyEnd(ctx)
	}
	return printReport(report, c.JSON)
}

// addWays gives each value one way.
func (r *resultsReport) addWays(ctx context.Context, options solver.Options) error {
	survey, err := solver.Results(ctx, r.Tiles, r.from, r.to, options)
	r.Proven, r.Results = survey.Proven, make([]resultLine, len(survey.Results))
	for i, result := range survey.Results {
		r.Results[i] = resultLine{Value: result.Value, Steps: result.Steps, Expression: result.Solution().Expression}
	}
	return err
}

// addDetails gives each value what --all and --rate ask for.
func (c *resultsCommand) addDetails(ctx context.Context, r *resultsReport, options solver.Options) error {
	catalog, err := solver.NewCatalog(ctx, r.Tiles, r.from, r.to, options)
	if err != nil {
		return err
	}
	survey, listed := catalog.Survey(), 0
	r.Proven, r.Results = survey.Proven, make([]resultLine, len(survey.Results))
	for i, result := range survey.Results {
		r.Results[i] = c.detailsOf(result, catalog)
		if listed += len(r.Results[i].Solutions); listed > maxJSONSolutions {
			return fmt.Errorf("over %s solutions are too many for JSON; narrow the range with --from and --to", withCommas(maxJSONSolutions))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (c *resultsCommand) detailsOf(result solver.Result, catalog *solver.Catalog) resultLine {
	line := resultLine{Value: result.Value, Steps: result.Steps}
	switch {
	case c.All && c.JSON:
		solutions, complete := catalog.Solutions(result.Value)
		line.Expression, line.Solutions, line.Complete = solutions[0].Expression, solutions, &complete
	case c.All:
		expressions, complete := catalog.Expressions(result.Value)
		line.Expression, line.others, line.Complete = expressions[0], expressions[1:], &complete
	default:
		line.Expression = result.Solution().Expression
	}
	if c.Rate {
		line.Rating = new(catalog.Rating(result.Value))
	}
	return line
}

func (r resultsReport) writeText(out io.Writer) {
	width := len(strconv.Itoa(r.to))
	for _, line := range r.Results {
		line.writeText(out, width)
	}
	fmt.Fprintf(out, "%s of the %s from %s to %s can be made.\n",
		withCommas(len(r.Results)), counted(r.to-r.from+1, "value"), withCommas(r.from), withCommas(r.to))
	if !r.Proven {
		fmt.Fprintln(out, "Not proven: there may be more values, or shorter ways.")
	}
}

// writeText puts any other solutions under the first.
func (l resultLine) writeText(out io.Writer, width int) {
	heading := fmt.Sprintf("%*d  %-8s  ", width, l.Value, counted(l.Steps, "step"))
	if l.Rating != nil {
		heading += fmt.Sprintf("%5.2f %-8s  %-15s  ", *l.Difficulty, l.Grade(), counted(l.SolutionCount, "solution"))
	}
	text, newLine := []string{heading + l.Expression}, "\n"+strings.Repeat(" ", len(heading))
	text = append(text, l.others...)
	if l.Complete != nil && !*l.Complete {
		text = append(text, "There may be more.")
	}
	fmt.Fprintln(out, printedSigns.Replace(strings.Join(text, newLine)))
}
