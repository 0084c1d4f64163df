package search

import (
	"math"

	"numberchain/internal/effort"
	"numberchain/internal/signs"
)

// A Step takes two numbers and leaves one in their place.
type Step struct {
	Left   int64
	Op     byte // '+', '-', '*' or '/'
	Right  int64
	Result int64
	// These tell an earlier result from a tile of the same value.
	LeftIsResult, RightIsResult bool
}

// Way returns the steps of a shortest way to a value, and whether the value is
// in range and can be made. A tile takes no steps. Of the shortest ways, it
// gives the one that package effort puts first.
func (r Rack) Way(value int64) ([]Step, bool) {
	if value < r.limits.From || value > r.limits.To {
		return nil, false
	}
	best := way{cost: math.MaxInt32}
	for g := range r.groups() {
		if best.length > 0 && g.steps() > best.length {
			break
		}
		if g.has(value) {
			if g.size == 1 {
				return nil, true
			}
			best.improve(g, value)
		}
	}
	steps := make([]Step, best.length)
	for i, s := range best.steps[:best.length] {
		steps[i] = Step{int64(s.Left.Value), s.Op, int64(s.Right.Value), int64(s.Result), s.Left.IsResult, s.Right.IsResult}
	}
	return steps, best.length > 0
}

// A way is a list of steps, with their cost. Until one is found it has no steps,
// and its cost is the most that one may cost.
type way struct {
	// No number on the way to a value in range is too large for a float64 to hold exactly.
	steps  [MaxTiles - 1]effort.Step
	length int
	cost   effort.Cost
}

// An operand is a value, with the group that is to make it.
type operand struct {
	value int64
	group *group
}

func (o operand) asOperand() effort.Operand {
	return effort.Operand{Value: float64(o.value), IsResult: o.group.size > 1}
}

// extend adds the best way to make an operand, and reports whether that costs at most maxCost.
func (w *way) extend(o operand, maxCost effort.Cost) bool {
	if o.group.size == 1 {
		return true
	}
	best := way{cost: maxCost}
	best.improve(o.group, o.value)
	w.cost += best.cost
	w.length += copy(w.steps[w.length:], best.steps[:best.length])
	return best.length > 0
}

// improve replaces w with the best way that makes v from all of g, unless w is
// better.
//
// It works backwards: a value of the minor part and a sign leave only one value
// for the major part to make. A difference and a quotient have two cases
// each, since the minor part may be on either side.
func (w *way) improve(g *group, v int64) {
	if g.product != nil {
		w.improve(g.product, v)
	}
	for _, s := range g.splits {
		for _, a := range s.minor.values {
			minor := operand{a, s.minor}
			if b := v - a; g.allowed.plus && s.major.has(b) {
				w.consider(minor, '+', operand{b, s.major}, v)
			}
			if b := v + a; g.allowed.minus && s.major.has(b) {
				w.consider(operand{b, s.major}, '-', minor, v)
			}
			if b := a - v; g.allowed.minus && s.major.has(b) {
				w.consider(minor, '-', operand{b, s.major}, v)
			}
			quotient, isWhole := divide(max(a, v), min(a, v))
			if g.allowed.times && a <= v && isWhole && s.major.has(quotient) {
				w.consider(minor, '*', operand{quotient, s.major}, v)
			}
			if b := v * a; g.allowed.divide && s.major.has(b) {
				w.consider(operand{b, s.major}, '/', minor, v)
			}
			if g.allowed.divide && a >= v && isWhole && s.major.has(quotient) {
				w.consider(minor, '/', operand{quotient, s.major}, v)
			}
		}
	}
}

// consider tries a last step, in each order in which it may be written.
func (w *way) consider(a operand, op byte, b operand, result int64) {
	commutes := signs.Of(op).Commutes
	if !commutes || effort.MayLead(a.asOperand(), b.asOperand()) {
		w.considerAsWritten(a, op, b, result)
	}
	if commutes && effort.MayLead(b.asOperand(), a.asOperand()) {
		w.considerAsWritten(b, op, a, result)
	}
}

// considerAsWritten replaces w with the best way that ends in the given step,
// unless w is better.
func (w *way) considerAsWritten(left operand, op byte, right operand, result int64) {
	last := effort.Step{Left: left.asOperand(), Op: op, Right: right.asOperand(), Result: float64(result)}
	cost, rightCost := effort.Of(last), right.leastCost()
	if cost+left.leastCost()+rightCost > w.cost {
		return
	}
	candidate := way{cost: cost}
	if !candidate.extend(left, w.cost-cost-rightCost) || !candidate.extend(right, w.cost-candidate.cost) {
		return
	}
	candidate.steps[candidate.length] = last
	candidate.length++
	if w.length == 0 || candidate.cost < w.cost || effort.BreakTie(candidate.steps[:], w.steps[:]) < 0 {
		*w = candidate
	}
}

// leastCost returns the least that it can cost to make the operand. A shortest way has no idle step.
func (o operand) leastCost() effort.Cost {
	return effort.Least(float64(o.value), o.group.steps())
}
