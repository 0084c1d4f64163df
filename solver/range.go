package solver

import (
	"context"
	"sync"
)

// A rangeGoal looks for one expression for each value in a range. It is for racks
// that are too large to sweep, and for the recursive method.
type rangeGoal struct {
	*tables
	found     expressions
	missing   int
	low, high int // the first and the last value still missing, of those being sought
	misses    int // offers in a row that held no new value
}

// expressionBytes is about what an expression takes for each of its tiles.
const expressionBytes = 96

type expressions map[int]*expression

func (e expressions) wayTo(r Result) *expression { return e[r.Value] }

// chosenWays gives the same way to a value as [Solve]. It chooses one only when
// it is asked, since many callers want the steps alone.
type chosenWays struct {
	found expressions
	mutex sync.Mutex
	graph *graph
}

func (w *chosenWays) wayTo(r Result) *expression {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.graph.bestOfSameSize(w.found[r.Value])
}

// ways returns the source of the ways to the values found. Choosing the best
// ways has no deadline, so it is left out if the search was cut short, or if a
// large rack made very many values.
func (c *rangeGoal) ways() wayFinder {
	const maxValues = 10_000
	if c.stopped || len(c.tiles) > maxSweptTiles && len(c.found) > maxValues {
		return c.found
	}
	c.ctx = context.WithoutCancel(c.ctx)
	return &chosenWays{found: c.found, graph: newGraph(c.tables)}
}

// searchRange goes from the fewest tiles to the most, so that the first way to each value is a shortest.
func searchRange(t *tables, from, to int) Survey {
	c := &rangeGoal{tables: t, found: expressions{}, missing: to - from + 1}
	for size := t.fewest; size <= t.most && c.missing > 0 && !t.stopped; size++ {
		c.seek(from, to, size)
		if c.isWasteful() {
			for value := from; value <= to && t.tick(); value++ {
				c.seek(value, value, size)
			}
		}
	}
	results, ways := make([]Result, 0, len(c.found)), c.ways()
	for value, e := range c.found {
		results = append(results, Result{value, e.size - 1, ways})
	}
	return t.surveyOf(results, from, to, !t.stopped)
}

func (c *rangeGoal) seek(low, high, size int) {
	c.low, c.high, c.misses = low, high, 0
	if c.narrow(); c.low <= c.high {
		c.search(c, size)
	}
}

func (c *rangeGoal) narrow() {
	for c.low <= c.high && c.found[c.low] != nil {
		c.low++
	}
	for c.low <= c.high && c.found[c.high] != nil {
		c.high--
	}
}

// isWasteful reports whether the search is mostly meeting values that it has
// already. It is then quicker to search for each missing value on its own.
func (c *rangeGoal) isWasteful() bool {
	const missesPerSearch = 1000
	return c.method != Recursive && c.low < c.high && c.misses/missesPerSearch > c.missing
}

func (c *rangeGoal) wanted(int) window {
	if c.low > c.high || c.isWasteful() {
		return nothing
	}
	return window{float64(c.low), float64(c.high)}
}

func (c *rangeGoal) offer(value Number, size int, build func() *expression) {
	if !value.isWhole() || !c.wanted(size).holds(value) || c.found[int(value.numerator)] != nil {
		c.misses++
		return
	}
	e := build()
	if !c.meetsRequirements(e) {
		c.misses++
		return
	}
	c.found[int(value.numerator)] = e
	c.countBytes((size + 1) * expressionBytes)
	c.missing--
	c.misses = 0
	c.narrow()
}
