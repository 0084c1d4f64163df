package solver

import (
	"cmp"
	"strings"

	"numberchain/internal/effort"
)

// A rankedWay is an expression with its cost.
type rankedWay struct {
	*expression
	cost effort.Cost
}

// isCheaperThan reports whether w has been found, and beats any way that costs this much.
func (w rankedWay) isCheaperThan(cost effort.Cost) bool {
	return w.expression != nil && w.cost < cost
}

// joinRanked makes a step exactly as it is given, and adds up its cost.
func joinRanked(left rankedWay, op Op, right rankedWay, result Number) rankedWay {
	e := &expression{value: result, op: op, left: left.expression, right: right.expression, size: left.size + right.size}
	return rankedWay{e, left.cost + right.cost + effort.Of(e.lastStep())}
}

// compareWays orders two ways with as many steps.
func compareWays(a, b rankedWay) int {
	if order := cmp.Compare(a.cost, b.cost); order != 0 {
		return order
	}
	if order := effort.BreakTie(a.appendRankingSteps(nil), b.appendRankingSteps(nil)); order != 0 {
		return order
	}
	// The ranking cannot tell apart two fractions that round to the same float64.
	return strings.Compare(a.String(), b.String())
}

func (e *expression) asOperand() effort.Operand {
	return effort.Operand{Value: e.value.float(), IsResult: !e.isTile()}
}

func (e *expression) lastStep() effort.Step {
	return effort.Step{Left: e.left.asOperand(), Op: byte(e.op), Right: e.right.asOperand(), Result: e.value.float()}
}

func (e *expression) appendRankingSteps(steps []effort.Step) []effort.Step {
	if e.isTile() {
		return steps
	}
	return append(e.right.appendRankingSteps(e.left.appendRankingSteps(steps)), e.lastStep())
}

func (v groupValue) asOperand() effort.Operand {
	return effort.Operand{Value: v.value.float(), IsResult: v.group.size() > 1}
}

func (v groupValue) leastCost() effort.Cost { return effort.Least(v.value.float(), v.group.size()-1) }

// cost returns the cost of this step alone.
func (s lastStep) cost(result Number) effort.Cost {
	left, right := operands(s.move, s.known.asOperand(), s.other.asOperand())
	return effort.Of(effort.Step{Left: left, Op: byte(s.op), Right: right, Result: result.float()})
}

// leastCost returns the least that a way can cost, if it ends in this step and has no idle one.
func (s lastStep) leastCost(result Number) effort.Cost {
	return s.cost(result) + s.known.leastCost() + s.other.leastCost()
}

// A wayChooser finds the way to a value that the ranking puts first. The first
// of a lister's forms is the same way, but a lister keeps every form of every
// part. When small tiles must all be used, that is some thirty times as slow.
type wayChooser struct {
	search backwardSearch
	known  map[groupValue]rankedWay
}

func newWayChooser(t *tables) *wayChooser {
	return &wayChooser{backwardSearch{tables: t}, map[groupValue]rankedWay{}}
}

// bestOfSameSize returns the best way with the same value and size as e. To stay
// quick, it returns a long way as it is, and keeps to the tiles of e if the rack
// has very many groups of that size.
func (c *wayChooser) bestOfSameSize(e *expression) *expression {
	const maxTilesCompared, maxGroups = 6, 100
	var best rankedWay
	switch t := c.search.tables; {
	case e.size == 1 || e.size > maxTilesCompared:
	case t.countChoices(e.size) > maxGroups:
		c.improve(&best, groupValue{t.groupOf(e.tiles()), e.value, t.mustSigns})
	default:
		for choice := range t.choices(e.size) {
			if c.search.makes(choice, e.value) {
				c.improve(&best, groupValue{choice, e.value, t.mustSigns})
			}
		}
	}
	return cmp.Or(best.expression, e)
}

// bestOf returns the best way in which a group makes a value, and whether there is one.
func (c *wayChooser) bestOf(want groupValue) (rankedWay, bool) {
	g, value := want.group, want.value
	if g.listed.Load() && !g.has(value) {
		return rankedWay{}, false
	}
	if g.size() == 1 {
		return rankedWay{expression: leaf(value)}, true
	}
	best, ok := c.known[want]
	if !ok && c.search.makes(g, value) {
		c.improve(&best, want)
		c.known[want] = best
		c.search.countBytes(2 * expressionBytes)
	}
	return best, best.expression != nil
}

// improve replaces best with the best way in which a group makes a value, unless best is better.
func (c *wayChooser) improve(best *rankedWay, want groupValue) {
	value := want.value
	consider := func(left rankedWay, op Op, right rankedWay) {
		if way := joinRanked(left, op, right, value); best.expression == nil || compareWays(way, *best) < 0 {
			*best = way
		}
	}
	for step := range c.search.lastSteps(want) {
		if !c.search.tick() {
			return
		}
		if rest := step.other.group; rest.listed.Load() && !rest.has(step.other.value) || c.search.skipsIdle() && best.isCheaperThan(step.leastCost(value)) {
			continue
		}
		other, ok := c.bestOf(step.other)
		if !ok {
			continue
		}
		known, ok := c.bestOf(step.known)
		if !ok {
			continue
		}
		left, right := operands(step.move, known, other)
		if mayWrite(left.expression, step.op, right.expression) {
			consider(left, step.op, right)
		}
		if step.op.sign().Commutes && mayWrite(right.expression, step.op, left.expression) {
			consider(right, step.op, left)
		}
	}
}
