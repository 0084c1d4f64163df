package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"numberchain/internal/signs"
	"numberchain/solver"
)

type solveCommand struct {
	Target wholeNumber `required:"" placeholder:"N" help:"The number to make."`
	All    bool        `help:"List every distinct solution."`
	Rate   bool        `help:"Say how hard a person finds the target, for up to six tiles."`
	Method string      `default:"auto" enum:"auto,cached,recursive,random" placeholder:"NAME" help:"How to search: auto (the default), cached, recursive or random."`
	rackFlags
	JSON bool `help:"Print JSON."`
}

type solveReport struct {
	Tiles          []int             `json:"tiles"`
	Target         int               `json:"target"`
	Exact          bool              `json:"exact"`
	Proven         bool              `json:"proven"`
	Complete       *bool             `json:"complete,omitempty"` // only under --all
	Solutions      []solver.Solution `json:"solutions"`
	*solver.Rating                   // only under --rate
	options        solver.Options
}

func (c *solveCommand) Run(ctx context.Context) error {
	q, err := c.query()
	if err != nil {
		return err
	}
	q.options.Method = solver.Method(c.Method)
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()

	// The rating comes first, so that too many tiles are refused before a long search.
	var rating *solver.Rating
	if c.Rate {
		rated, err := solver.Rate(ctx, q.tiles, int(c.Target), q.options)
		if err != nil {
			return searchError("the rating", err)
		}
		rating = &rated
	}
	solve := solver.Solve
	if c.All {
		solve = solver.SolveAll
	}
	answer, err := solve(ctx, q.tiles, int(c.Target), q.options)
	if err != nil {
		return argumentError{err}
	}
	report := solveReport{q.tiles, int(c.Target), answer.Exact, answer.Proven, nil, answer.Solutions, rating, q.options}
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
	if rules := r.rules(); !r.Exact && rules != "" {
		fmt.Fprintln(out, rules)
	}
	if r.Rating != nil && r.Difficulty != nil {
		fmt.Fprintf(out, "Difficulty %.2f (%s), with %s.\n", *r.Difficulty, r.Grade(), counted(r.SolutionCount, "distinct solution"))
	}
	if len(r.Solutions) == 0 {
		return
	}
	if r.Complete != nil {
		fmt.Fprintln(out, r.count())
		switch o := r.options; {
		case o.UseAll || o.Steps != nil:
		case len(*o.MustUse) > 0 || o.MustSign != "":
			fmt.Fprintln(out, "Longer ways with an idle step, such as multiplying by 1, are left out.")
		default:
			fmt.Fprintln(out, "Ways with an idle step, such as multiplying by 1, are left out.")
		}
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

// rules names each rule that differs from the show's, since it may be why the target was missed.
func (r solveReport) rules() string {
	var sentences []string
	if r.options.UseAll {
		sentences = append(sentences, "Every tile must be used.")
	}
	if tiles := *r.options.MustUse; len(tiles) > 0 {
		sentences = append(sentences, fmt.Sprintf("A way must use %s.", joined(tiles, ", ")))
	}
	if steps := r.options.Steps; steps != nil {
		sentences = append(sentences, fmt.Sprintf("A way must take exactly %s.", counted(*steps, "step")))
	}
	if steps := r.options.MaxSteps; steps != nil {
		sentences = append(sentences, fmt.Sprintf("A way may take at most %s.", counted(*steps, "step")))
	}
	if allowed := signs.Symbols(r.options.Ops); len(allowed) > 0 && len(allowed) < len(signs.All) {
		sentences = append(sentences, fmt.Sprintf("Only %s may be used.", strings.Join(allowed, " and ")))
	}
	if required := signs.Symbols(r.options.MustSign); len(required) > 0 {
		sentences = append(sentences, fmt.Sprintf("A way must use %s.", strings.Join(required, " and ")))
	}
	return strings.Join(sentences, " ")
}

// count says how long the list is. Only the ways to the target itself are called solutions.
func (r solveReport) count() string {
	n, value := len(r.Solutions), r.Solutions[0].Value
	switch {
	case r.Exact && *r.Complete:
		return fmt.Sprintf("%s.", counted(n, "distinct solution"))
	case r.Exact:
		return fmt.Sprintf("%s, and there may be more.", counted(n, "distinct solution"))
	case *r.Complete:
		return fmt.Sprintf("%s to make %s.", counted(n, "distinct way"), value)
	default:
		return fmt.Sprintf("%s to make %s, and there may be more.", counted(n, "distinct way"), value)
	}
}
