package solver

import (
	"cmp"
	"math"
	"math/big"
)

// closest is the goal of the best expression for a target: the closest, then
// the smallest, then the lower.
type closest struct {
	*problem
	target Number
	found  *expression // nil until there is one
}

func (c *closest) isExact() bool { return c.found != nil && c.found.value == c.target }

func (c *closest) wanted(size int) window {
	if c.found == nil {
		return everything
	}
	if c.isExact() && size >= c.found.size {
		return nothing
	}
	target, value := c.target.float(), c.found.value.float()
	reach := math.Abs(value - target)
	switch {
	case c.fractions:
		reach += slack * (value + target)
	case size == c.found.size && value > target:
		return window{target - reach, value - 1}
	case size >= c.found.size:
		reach--
	}
	return window{target - reach, target + reach}
}

func (c *closest) offer(value Number, size int, build func() *expression) {
	if c.found == nil || cmp.Or(c.compareDistances(value, c.found.value), size-c.found.size, compareNumbers(value, c.found.value)) < 0 {
		c.found = build()
		if c.skipsIdle() {
			c.found = c.found.trimmed() // A random search may have gone a long way round.
		}
	}
}

func (c *closest) compareDistances(a, b Number) int {
	if a == b {
		return 0
	}
	distance := func(n Number) *big.Rat {
		d := n.rat()
		return d.Abs(d.Sub(d, c.target.rat()))
	}
	return distance(a).Cmp(distance(b))
}

// limitMayHideBetter reports whether an expression that passes the limit might
// beat the best of those that do not.
func (c *closest) limitMayHideBetter() bool {
	target := c.target.float()
	switch {
	case c.isExact():
		return c.limitMayHide(c.found.size-1, target+1)
	case c.found == nil, c.fractions && c.most > 3:
		// From four tiles up, a fraction can pass the limit and yet lie near the target.
		return c.mayPassLimit(c.most)
	default:
		return c.limitMayHide(c.most, target+math.Abs(c.found.value.float()-target)+1)
	}
}
