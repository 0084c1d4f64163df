package solver

import (
	"iter"
	"slices"
)

const (
	// maxPairs keeps a list short enough to sort without missing a deadline by much.
	maxPairs = 600_000
	// ticksPerPair is what listing costs for each pair of operands, in look-ups.
	ticksPerPair = 4
)

// valuesOf lists a group if need be. It returns nothing if the budget runs out.
func (t *tables) valuesOf(g *group) []Number {
	if !g.listed && !t.stopped {
		t.list(g)
	}
	return g.values
}

// list works out every value of a group, and of each group within it.
func (t *tables) list(g *group) {
	if t.pairs(g) > maxPairs {
		t.keep(maxBytes)
	}
	found := t.scratch[:0]
	for s := range t.halvings(g) {
		for _, a := range s.part.values {
			for _, b := range s.rest.values {
				if !t.tick() {
					return
				}
				found = t.appendResults(found, a, b)
			}
		}
	}
	if t.stopped {
		return
	}
	t.scratch = found
	slices.SortFunc(found, compareNumbers)
	g.listed, g.values = true, slices.Clone(slices.Compact(found))
	t.keep(cap(g.values) * numberBytes)
}

// pairs lists the parts of a group, and counts the operands that its last step can take.
func (t *tables) pairs(g *group) (pairs int64) {
	for s := range t.halvings(g) {
		pairs += int64(len(t.valuesOf(s.part))) * int64(len(t.valuesOf(s.rest)))
	}
	return pairs
}

// appendResults appends the result of each legal step on two numbers.
func (p *problem) appendResults(results []Number, a, b Number) []Number {
	if compareNumbers(a, b) < 0 {
		a, b = b, a
	}
	for _, op := range p.ops {
		if result, ok := apply(a, op, b, p.fractions); ok {
			results = append(results, result)
		}
	}
	if p.fractions {
		if result, ok := apply(b, Divide, a, true); ok {
			results = append(results, result)
		}
	}
	return results
}

// listIfWorthwhile lists a group once searching it has cost as much as a list
// would, so that neither choice can be much worse than the other. It leaves
// half the memory for what a search cannot do without.
func (t *tables) listIfWorthwhile(g *group) {
	if g.listed || g.spent <= g.price {
		return
	}
	g.price = 2 * g.spent
	for _, s := range t.splitsOf(g, 1) {
		if !s.rest.listed {
			return
		}
	}
	pairs := t.pairs(g)
	switch {
	case pairs > maxPairs || t.bytes > maxBytes/2:
	case g.spent < pairs*ticksPerPair:
		g.price = pairs * ticksPerPair
	default:
		t.list(g)
	}
}

// has reports whether a listed group makes a value.
func (g *group) has(value Number) bool {
	_, found := slices.BinarySearchFunc(g.values, value, compareNumbers)
	return found
}

// A link is a move whose known operand is made by a listed group.
type link struct {
	move
	group *group
	known Number
}

// An ending is a last step that would give a value, if the rest of the tiles
// can make the other operand.
type ending struct {
	link
	rest  *group
	other Number
}

// endings yields the last steps by which a group might make a value, those that
// carry on a chain first.
func (t *tables) endings(g *group, value Number) iter.Seq[ending] {
	return func(yield func(ending) bool) {
		for s := range t.halvings(g) {
			for _, known := range t.valuesOf(s.part) {
				for _, m := range t.moves {
					other, ok := m.other(value, known, t.fractions)
					if ok && !yield(ending{link{m, s.part, known}, s.rest, other}) {
						return
					}
				}
			}
		}
	}
}

// express returns an expression for one of the values of a listed group.
func (t *tables) express(g *group, value Number) *expression {
	for e := range t.endings(g, value) {
		if e.rest.has(e.other) {
			return t.extend(t.express(e.rest, e.other), e.link)
		}
	}
	return leaf(value) // Only a tile has no last step.
}

// extend takes the step of a link, with an expression as its other operand.
func (t *tables) extend(other *expression, l link) *expression {
	left, right := operands(l.move, t.express(l.group, l.known), other)
	result, _ := apply(left.value, l.op, right.value, t.fractions)
	return join(left, l.op, right, result)
}
