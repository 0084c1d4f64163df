package search

import (
	"cmp"
	"slices"
	"strings"
)

// A Step takes two numbers and leaves one in their place.
type Step struct {
	Left   int64
	Op     byte // '+', '-', '*' or '/'
	Right  int64
	Result int64
}

// Way returns the steps of a shortest way to a value, and whether the value is
// in range and can be made. A tile takes no steps.
//
// Of the shortest ways it gives the one a person is most likely to find, by
// the order that docs/draw.md states.
func (r Rack) Way(value int64) ([]Step, bool) {
	if value < r.limits.From || value > r.limits.To {
		return nil, false
	}
	var best way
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
	return slices.Clone(best.steps[:best.length]), best.length > 0
}

// A way is a list of steps, with the totals by which ways are ranked. Each is
// a sum over the steps, so the best way is built from the best of its parts.
type way struct {
	steps  [MaxTiles - 1]Step
	length int
	joins  int   // steps that take two earlier results; none in an unbroken chain
	bulk   int64 // the sum of the results
}

// An operand is a value, with the group that is to make it.
type operand struct {
	value int64
	group *group
}

func (o operand) isTile() bool { return o.group.size == 1 }

// improve replaces w with the best way that makes v from all of g, unless w is
// better. The zero way stands for none yet, and stays so if g is a tile.
func (w *way) improve(g *group, v int64) {
	for _, s := range g.splits {
		if s.minor.size > 1 && w.length > 0 && w.joins == 0 {
			return // The splits that are left all end in a join, and lose to a chain.
		}
		for _, a := range s.minor.values {
			minor := operand{a, s.minor}
			if b := v - a; s.major.has(b) {
				w.considerEitherOrder(minor, '+', operand{b, s.major}, v)
			}
			if b := v + a; s.major.has(b) {
				w.consider(operand{b, s.major}, '-', minor, v)
			}
			if b := a - v; s.major.has(b) {
				w.consider(minor, '-', operand{b, s.major}, v)
			}
			if v%a == 0 && s.major.has(v/a) {
				w.considerEitherOrder(minor, '*', operand{v / a, s.major}, v)
			}
			if b := v * a; s.major.has(b) {
				w.consider(operand{b, s.major}, '/', minor, v)
			}
			if a >= v && a%v == 0 && s.major.has(a/v) {
				w.consider(minor, '/', operand{a / v, s.major}, v)
			}
		}
	}
}

// considerEitherOrder writes a sum or a product as a person would: a result
// before a tile, and otherwise the larger number first.
func (w *way) considerEitherOrder(minor operand, op byte, major operand, result int64) {
	carriesOn := minor.isTile() && !major.isTile()
	if carriesOn || major.value >= minor.value {
		w.consider(major, op, minor, result)
	}
	if !carriesOn && minor.value >= major.value {
		w.consider(minor, op, major, result)
	}
}

// consider replaces w with the best way that ends in the given step, unless w
// is better.
func (w *way) consider(left operand, op byte, right operand, result int64) {
	var candidate, second way
	candidate.improve(left.group, left.value)
	second.improve(right.group, right.value)

	candidate.length += copy(candidate.steps[candidate.length:], second.steps[:second.length])
	candidate.steps[candidate.length] = Step{left.value, op, right.value, result}
	candidate.length++
	candidate.bulk += second.bulk + result
	candidate.joins += second.joins
	if !left.isTile() && !right.isTile() {
		candidate.joins++
	}

	if w.length == 0 || candidate.beats(w) {
		*w = candidate
	}
}

// beats reports whether w is preferred to another way of the same length.
func (w *way) beats(other *way) bool {
	if w.joins != other.joins {
		return w.joins < other.joins
	}
	if w.bulk != other.bulk {
		return w.bulk < other.bulk
	}
	return slices.CompareFunc(w.steps[:], other.steps[:], compareSteps) < 0
}

// compareSteps breaks ties, so that every program shows the same way.
func compareSteps(a, b Step) int {
	const signs = "+-*/"
	return cmp.Or(
		cmp.Compare(b.Left, a.Left),
		cmp.Compare(b.Right, a.Right),
		strings.IndexByte(signs, a.Op)-strings.IndexByte(signs, b.Op),
	)
}
