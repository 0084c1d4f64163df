package solver

import (
	"maps"
	"slices"
)

// coverage is the goal of one expression for each value in a range.
type coverage struct {
	*tables
	found     expressions
	missing   int
	low, high int // the first and the last value still missing, of those being sought
	misses    int // offers in a row that brought nothing
}

type expressions map[int]*expression

func (e expressions) wayTo(value int) *expression { return e[value] }

// survey goes by rising size, so that the first way to each value is a shortest.
func survey(t *tables, from, to int) Survey {
	c := &coverage{tables: t, found: expressions{}, missing: to - from + 1}
	size := t.fewest
	for ; size <= t.most && c.missing > 0 && !t.stopped; size++ {
		c.seek(from, to, size)
		if c.isWasteful() {
			for value := from; value <= to && t.tick(); value++ {
				c.seek(value, value, size)
			}
		}
	}
	// Once every value is found, all that could be hidden is a shorter way.
	doubted := t.most
	if c.missing == 0 {
		doubted = size - 2
	}
	s := Survey{
		Results: make([]Result, 0, len(c.found)),
		Proven:  (c.missing == 0 || !t.stopped) && !t.limitMayHide(doubted, float64(to+1)),
	}
	for _, value := range slices.Sorted(maps.Keys(c.found)) {
		s.Results = append(s.Results, Result{value, c.found[value].size - 1, c.found})
	}
	return s
}

func (c *coverage) seek(low, high, size int) {
	c.low, c.high, c.misses = low, high, 0
	if c.narrow(); c.low <= c.high {
		c.search(c, size)
	}
}

func (c *coverage) narrow() {
	for c.low <= c.high && c.found[c.low] != nil {
		c.low++
	}
	for c.low <= c.high && c.found[c.high] != nil {
		c.high--
	}
}

// isWasteful reports whether so few values are missing from the window that it
// is quicker to work backwards from each than to wade through the others.
func (c *coverage) isWasteful() bool {
	const missesPerSearch = 1000
	return c.method != Recursive && c.low < c.high && c.misses/missesPerSearch > c.missing
}

func (c *coverage) wanted(int) window {
	if c.low > c.high || c.isWasteful() {
		return nothing
	}
	return window{float64(c.low), float64(c.high)}
}

func (c *coverage) offer(value Number, size int, build func() *expression) {
	if !value.isWhole() || !c.wanted(size).holds(value) || c.found[int(value.numerator)] != nil {
		c.misses++
		return
	}
	c.found[int(value.numerator)] = build()
	c.keep((size + 1) * expressionBytes)
	c.missing--
	c.misses = 0
	c.narrow()
}
