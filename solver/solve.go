// Package solver solves numbers puzzles: it combines tiles by +, −, × and ÷ to
// make a target, or the closest value to it, in the fewest steps.
//
// A solution is one expression that uses each tile at most once. Every result
// on the way is above zero, below 2^53 and, unless [Options] allow fractions,
// whole. The arithmetic is exact.
//
// A search ends when its context does, or after 10 seconds if the context has
// no deadline, and keeps within 1 GiB of memory. A search that is cut short
// does not fail: it returns the best so far, marked as not proven. An error from a
// search always means bad input.
package solver

import (
	"cmp"
	"context"
)

// An Answer is the best that a search found for a target.
type Answer struct {
	// Solutions make the closest value, the shortest first. Of two values equally
	// close, the one with fewer steps wins, and then the lower. There are none
	// only if the rules allow no expression, or none was found in time.
	Solutions []Solution `json:"solutions"`
	// Exact says that the solutions make the target itself.
	Exact bool `json:"exact"`
	// Proven says that nothing closer or shorter exists.
	Proven bool `json:"proven"`
	// Complete says that [SolveAll] listed every solution for that value.
	Complete bool `json:"complete"`
}

// A Solution makes a value from some of the tiles.
type Solution struct {
	Value      Number `json:"value"`
	Expression string `json:"expression"` // such as "12 / (2 + 1)"
	Steps      int    `json:"steps"`
	Way        []Step `json:"way"`
}

// Solve finds a shortest way to the target, or else to the closest value.
//
// It takes 1 to 50 tiles of up to 1,000,000, where a negative tile counts as
// its positive, and a target from 1 to 1,000,000,000.
func Solve(ctx context.Context, tiles []int, target int, options Options) (Answer, error) {
	return solve(ctx, tiles, target, options, false)
}

// SolveAll is like [Solve], but lists every distinct solution for the value, up
// to 10,000. Reordering or regrouping a sum or a product does not make a new
// solution. One with an idle step, such as × 1, is left out unless the rules need it.
func SolveAll(ctx context.Context, tiles []int, target int, options Options) (Answer, error) {
	return solve(ctx, tiles, target, options, true)
}

func solve(ctx context.Context, tiles []int, target int, options Options, all bool) (Answer, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkValue("the target", target)); err != nil {
		return Answer{}, err
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()

	best := &closestGoal{problem: p, target: Whole(int64(target))}
	answer := Answer{Proven: best.search(ctx) && !best.limitMayHideBetter(), Solutions: []Solution{}}
	answer.Exact = best.isExact()
	if best.found == nil {
		answer.Complete = all && answer.Proven
		return answer, nil
	}

	g := newGraph(newTables(ctx, p))
	if all {
		var forms []*form
		forms, answer.Complete = (&lister{graph: g}).listAll(best.found.value)
		// A list that was cut short may lack the shortest.
		if len(forms) > 0 && forms[0].size <= best.found.size {
			answer.Solutions = solutionsOf(forms)
			return answer, nil
		}
	}
	answer.Solutions = []Solution{g.bestOfSameSize(best.found).solution()}
	return answer, nil
}

// search runs the chosen method, and reports whether it ruled out anything better.
func (c *closestGoal) search(ctx context.Context) (finished bool) {
	switch c.method {
	case Random:
		searchRandom(ctx, c, c.fewest)
		return false
	case Auto:
		half, cancel := withHalfTheTime(ctx)
		defer cancel()
		size, finished := c.searchBySize(half)
		if !finished {
			searchRandom(ctx, c, size)
		}
		return finished
	default:
		_, finished = c.searchBySize(ctx)
		return finished
	}
}

// searchBySize goes from the fewest tiles to the most, so that the first exact
// hit is a shortest. If it does not finish, it returns the size it was at.
func (c *closestGoal) searchBySize(ctx context.Context) (size int, finished bool) {
	t := newTables(ctx, c.problem)
	for size = c.fewest; size <= c.most && !c.isExact(); size++ {
		if t.shouldUseAllCores(size) {
			t.searchOnAllCores(c, size)
		} else {
			t.search(c, size)
		}
		if t.stopped && !c.isExact() {
			return size, false
		}
	}
	if c.mustSigns != 0 && c.found != nil && t.shouldUseAllCores(c.found.size) {
		c.findAgainOnOneCore(ctx)
	}
	return size, true
}

// search offers the goal each value that it wants, from expressions of one size.
func (t *tables) search(g goal, size int) {
	if t.method == Recursive {
		t.searchRecursive(g, size)
	} else {
		t.searchCached(g, size)
	}
}
