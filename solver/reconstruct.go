package solver

import "iter"

// A search knows only values. This file reconstructs the steps behind one.

// A groupValue is a value that is wanted from all the tiles of a group, by a way
// that shows some of the required signs and none of the others.
type groupValue struct {
	group *group
	value Number
	signs signSet
}

// A lastStep is a last step that would give a value, if the rest of the tiles
// can make the other operand.
type lastStep struct {
	move
	known, other groupValue
}

// lastSteps yields the last steps by which a group might make a value. They come
// in the order of seekBySteps, so a value's first way is the same whether or not its group is listed.
func (t *tables) lastSteps(want groupValue) iter.Seq[lastStep] {
	return func(yield func(lastStep) bool) {
		for s := range t.splitsInTwo(want.group) {
			for _, m := range t.signedMovesFor(want.signs, s.part.size()) {
				for _, known := range t.valuesOf(s.part) {
					other, ok := m.other(want.value, known, t.fractions)
					if ok && m.otherSigns.fits(s.rest.size()) &&
						!yield(lastStep{m.move, groupValue{s.part, known, m.knownSigns}, groupValue{s.rest, other, m.otherSigns}}) {
						return
					}
				}
			}
		}
	}
}

// maxReconstructed bounds how many expressions the tables remember.
const maxReconstructed = 100_000

// expressionFor returns an expression for one of the values of a listed group,
// or nil if none shows the signs.
func (t *tables) expressionFor(want groupValue) *expression {
	switch {
	case !want.signs.fits(want.group.size()):
		return nil
	case want.group.size() == 1:
		return leaf(want.value)
	case t.mustSigns == 0:
		return t.firstExpression(want) // The first try succeeds, so there is nothing to remember.
	case !t.fractions && want.value.float() > t.highestWithout((want.signs&^signSetOf(Multiply)).count(), want.group.tiles, want.signs):
		return nil
	}
	e, ok := t.reconstructed[want]
	if !ok && t.tick() {
		e = t.firstExpression(want)
		if len(t.reconstructed) >= maxReconstructed {
			clear(t.reconstructed)
		}
		t.reconstructed[want] = e
	}
	return e
}

func (t *tables) firstExpression(want groupValue) *expression {
	for step := range t.lastSteps(want) {
		if !step.other.group.has(step.other.value) {
			continue
		}
		if known := t.expressionFor(step.known); known != nil {
			if other := t.expressionFor(step.other); other != nil {
				return t.joinMove(step.move, known, other)
			}
		}
	}
	return nil
}

// expressionAlong returns the expression that a path makes of a value of the
// innermost group, or nil if none shows the required signs.
func (t *tables) expressionAlong(path []link, g *group, inner Number) *expression {
	var failed [maxTiles][signSets]bool
	var build func(depth int, shown signSet) *expression
	build = func(depth int, shown signSet) *expression {
		if depth == len(path) {
			return t.expressionFor(groupValue{g, inner, shown})
		}
		l := path[depth]
		for _, m := range t.signedMovesFor(shown, l.group.size()) {
			if m.move != l.move || failed[depth][m.otherSigns] {
				continue
			}
			if known := t.expressionFor(groupValue{l.group, l.known, m.knownSigns}); known != nil {
				if other := build(depth+1, m.otherSigns); other != nil {
					return t.joinMove(l.move, known, other)
				}
				failed[depth][m.otherSigns] = true
			}
		}
		return nil
	}
	return build(0, t.mustSigns)
}

// joinMove joins the two operands of a move that is known to be legal.
func (t *tables) joinMove(m move, known, other *expression) *expression {
	left, right := operands(m, known, other)
	result, _ := apply(left.value, m.op, right.value, t.fractions)
	return join(left, m.op, right, result)
}
