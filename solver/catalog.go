package solver

import (
	"cmp"
	"context"
	"fmt"
	"sync"
)

// A Catalog holds every way in which up to six tiles make the whole values in a
// range. It comes from one pass over the tiles, so it answers for many values far
// faster than [SolveAll] and [Rate] would, and with the same answers.
//
// A value outside the range counts as one that cannot be made. A Catalog may be
// used by several goroutines at once.
type Catalog struct {
	from, to int
	finished bool       // the pass was not cut short
	mutex    sync.Mutex // guards the notes that reading leaves in the graph
	lister   lister
}

// NewCatalog takes the same arguments as [Results], but at most six tiles, and
// needs no method. Part of a catalog would be wrong, so it fails if it is cut short.
func NewCatalog(ctx context.Context, tiles []int, from, to int, options Options) (*Catalog, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkRange(from, to)); err != nil {
		return nil, err
	}
	if len(tiles) > maxSweptTiles {
		return nil, fmt.Errorf("%d tiles are too many to list or rate a whole range; the limit is %d", len(tiles), maxSweptTiles)
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()
	c := newCatalog(ctx, p, from, to, everyWay)
	if !c.finished {
		return nil, fmt.Errorf("the search was cut short: %w", ctx.Err())
	}
	return c, nil
}

func newCatalog(ctx context.Context, p *problem, from, to int, scope scope) *Catalog {
	g := sweep(newTables(ctx, p), from, to, scope)
	c := &Catalog{from: from, to: to, finished: !g.stopped, lister: lister{graph: g}}
	// Reading needs no deadline, since the graph is small.
	g.budget = newBudget(context.WithoutCancel(ctx))
	return c
}

// Survey returns what [Results] does.
func (c *Catalog) Survey() Survey {
	g := c.lister.graph
	results := make([]Result, 0, len(g.swept))
	for value, roots := range g.swept {
		results = append(results, Result{int(value), roots[0].size() - 1, c})
	}
	return g.surveyOf(results, c.from, c.to, c.finished)
}

func (c *Catalog) wayTo(r Result) *expression {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return &c.lister.bestOfSize(Whole(int64(r.Value)), r.Steps+1).expression
}

// Solutions returns the list that [SolveAll] gives for a value, and whether it is complete.
func (c *Catalog) Solutions(value int) (solutions []Solution, complete bool) {
	forms, complete := c.list(value)
	return solutionsOf(forms), complete
}

// Expressions is like [Catalog.Solutions], but saves the time of writing out the steps.
func (c *Catalog) Expressions(value int) (expressions []string, complete bool) {
	forms, complete := c.list(value)
	expressions = make([]string, len(forms))
	for i, f := range forms {
		expressions[i] = f.String()
	}
	return expressions, complete
}

func (c *Catalog) list(value int) ([]*form, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.lister.listAll(Whole(int64(value)))
}

// Rating returns what [Rate] gives for a value.
func (c *Catalog) Rating(value int) Rating {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.lister.rate(value)
}
