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
// one. Nor does an idle step such as × 1, unless the rules need it.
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

	best := &closest{problem: p, target: Whole(int64(target))}
	answer := Answer{Proven: best.search(ctx) && !best.limitMayHideBetter(), Solutions: []Solution{}}
	answer.Exact = best.isExact()
	if best.found == nil {
		answer.Complete = all && answer.Proven
		return answer, nil
	}

	l := newLister(newTables(ctx, p))
	if all {
		var forms []*form
		forms, answer.Complete = l.listAll(best.found.value)
		// A list that was cut short may lack the shortest.
		if len(forms) > 0 && forms[0].size <= best.found.size {
			for _, f := range forms {
				answer.Solutions = append(answer.Solutions, f.solution())
			}
			return answer, nil
		}
	}
	answer.Solutions = []Solution{l.polish(best.found).solution()}
	return answer, nil
}

// search runs the chosen method, and reports whether it ruled out anything better.
func (c *closest) search(ctx context.Context) (finished bool) {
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
func (c *closest) searchBySize(ctx context.Context) (size int, finished bool) {
	t := newTables(ctx, c.problem)
	for size = c.fewest; size <= c.most && !c.isExact(); size++ {
		t.search(c, size)
		if t.stopped && !c.isExact() {
			return size, false
		}
	}
	return size, true
}

// search offers the goal all that it wants from expressions of one size.
func (t *tables) search(g goal, size int) {
	if t.method == Recursive {
		t.searchRecursive(g, size)
	} else {
		t.searchCached(g, size)
	}
}
