package solver

import (
	"cmp"
	"math"
	"math/big"
)

// A closestGoal looks for the best expression for a target: the closest, then
// the one with the fewest tiles, then the one with the lower value.
type closestGoal struct {
	*problem
	target Number
	found  *expression // nil until there is one
}

func (c *closestGoal) isExact() bool { return c.found != nil && c.found.value == c.target }

func (c *closestGoal) wanted(size int) window {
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
		reach += tolerance * (value + target)
	case size == c.found.size && value > target:
		return window{target - reach, value - 1}
	case size >= c.found.size:
		reach--
	}
	return window{target - reach, target + reach}
}

// compareTo is negative if an expression would beat the best so far, and zero if it would tie.
func (c *closestGoal) compareTo(value Number, size int) int {
	if c.found == nil {
		return -1
	}
	return cmp.Or(c.compareDistances(value, c.found.value), size-c.found.size, compareNumbers(value, c.found.value))
}

func (c *closestGoal) offer(value Number, size int, build func() *expression) {
	if c.compareTo(value, size) >= 0 {
		return
	}
	if e := build(); c.meetsRequirements(e) {
		c.found = e
		if c.skipsIdle() {
			c.found = c.found.withoutIdleSteps() // A random search may have taken needless steps.
		}
	}
}

func (c *closestGoal) compareDistances(a, b Number) int {
	if a == b {
		return 0
	}
	if a.isWhole() && b.isWhole() {
		fromA, fromB := a.numerator-c.target.numerator, b.numerator-c.target.numerator
		return cmp.Compare(max(fromA, -fromA), max(fromB, -fromB))
	}
	distance := func(n Number) *big.Rat {
		d := n.rat()
		return d.Abs(d.Sub(d, c.target.rat()))
	}
	return distance(a).Cmp(distance(b))
}

// limitMayHideBetter reports whether a result above 2^53 could hide a better
// answer than the one found.
func (c *closestGoal) limitMayHideBetter() bool {
	target := c.target.float()
	switch {
	case c.isExact():
		return c.limitMayHide(c.found.size-1, target+1)
	case c.found == nil, c.fractions && c.most > 3:
		// With four tiles or more, a fraction's numerator can pass the limit while
		// its value lies near the target.
		return c.mayPassLimit(c.most)
	default:
		return c.limitMayHide(c.most, target+math.Abs(c.found.value.float()-target)+1)
	}
}
