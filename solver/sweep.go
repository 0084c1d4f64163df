package solver

import (
	"math"
	"math/bits"
)

// maxSweptTiles bounds the size of a sweep. Six tiles have about a million steps
// at most, with fractions, and a seventh would multiply that by forty.
const maxSweptTiles = 6

// A sweeper fills in a graph in one pass, from single tiles up to the whole rack.
// It takes every step on every pair of values from two groups.
type sweeper struct {
	*graph
	targets window
	made    map[*group][]*node

	current   map[signedValue]*node // the nodes of the group in hand
	unused    []float64             // the tiles that it leaves
	nodeBlock block[node]
	edgeBlock block[edge]
}

type signedValue struct {
	value Number
	signs signSet
}

// sweep returns the graph of every way to the whole values in a range.
func sweep(t *tables, from, to int) *graph {
	s := &sweeper{
		graph:   &graph{tables: t, swept: map[Number][]*node{}},
		targets: window{float64(from), float64(to)},
		made:    map[*group][]*node{},
		current: map[signedValue]*node{},
	}
	for size := 1; size <= t.most; size++ {
		for _, choice := range t.splitsOf(t.rack, size) {
			s.addGroup(choice.part)
		}
	}
	return s.graph
}

func (s *sweeper) addGroup(g *group) {
	clear(s.current)
	s.unused = s.unused[:0]
	for _, position := range []byte(s.rack.tiles.without(g.tiles)) {
		s.unused = append(s.unused, float64(s.tiles[position]))
	}
	if g.size() == 1 {
		s.nodeFor(g, g.values[0], 0)
	}
	for split := range s.splitsInTwo(g) {
		rest := s.made[split.rest]
		for i, a := range s.made[split.part] {
			if split.part == split.rest {
				rest = s.made[split.rest][i:] // Equal groups would meet each pair twice.
			}
			for _, b := range rest {
				if !s.tick() {
					return
				}
				s.addSteps(g, a, b)
			}
		}
	}
}

// addSteps takes each step on two nodes. In the largest groups, which hold most
// of the steps, it keeps only those that may lead to a target.
func (s *sweeper) addSteps(g *group, a, b *node) {
	moves := allMoves
	if g.size() == s.most {
		moves = s.movesToTargets(a.value.float(), b.value.float())
	}
	for ; moves != 0; moves &= moves - 1 {
		m := everyMove[bits.TrailingZeros8(moves)]
		if !s.allows(m.op) || m.knownFirst && a == b {
			continue
		}
		e := edge{op: m.op}
		e.left, e.right = operands(m, a, b)
		result, ok := apply(e.left.value, e.op, e.right.value, s.fractions)
		if !ok || g.size() == s.most-1 && !s.mayLeadToTarget(result) {
			continue
		}
		n := s.nodeFor(g, result, a.signs|b.signs|signSetOf(e.op)&s.mustSigns)
		if e.mayBeWritten() {
			s.addEdge(n, e)
		}
		if e.op.sign().Commutes && a != b && e.swapped().mayBeWritten() {
			s.addEdge(n, e.swapped())
		}
	}
}

func (s *sweeper) addEdge(n *node, e edge) {
	e.next = n.edges
	n.edges = s.edgeBlock.add(e)
}

// mayLeadToTarget reports whether a value may be a target, or one step with an unused tile from one.
func (s *sweeper) mayLeadToTarget(value Number) bool {
	for _, tile := range s.unused {
		if s.movesToTargets(tile, value.float()) != 0 {
			return true
		}
	}
	return value.isWhole() && s.targets.holds(value)
}

// allMoves has a bit for each of everyMove.
const allMoves = uint8(1<<len(everyMove) - 1)

// movesToTargets has a bit for each of everyMove that may make a target. It rules
// out most by floating point, which is much quicker than exact fractions.
func (s *sweeper) movesToTargets(known, other float64) (moves uint8) {
	results := [len(everyMove)]float64{other * known, other + known, other - known, known - other, other / known, known / other}
	slack := tolerance * (known + other + s.targets.high)
	low, high := s.targets.low-slack, s.targets.high+slack
	for i, result := range &results {
		if math.Abs(result-math.RoundToEven(result)) <= slack && low <= result && result <= high {
			moves |= 1 << i
		}
	}
	return moves
}

// nodeFor returns a node of the group in hand, which it adds if need be.
func (s *sweeper) nodeFor(g *group, value Number, signs signSet) *node {
	n := s.current[signedValue{value, signs}]
	if n == nil {
		n = s.nodeBlock.add(node{groupValue: groupValue{g, value, signs}})
		s.current[signedValue{value, signs}] = n
		s.made[g] = append(s.made[g], n)
		if value.isWhole() && s.targets.holds(value) && signs == s.mustSigns && g.size() >= s.fewest && g.tiles.holds(s.required) {
			s.swept[value] = append(s.swept[value], n)
		}
	}
	return n
}

// A block allocates small values many at a time.
type block[T any] []T

func (b *block[T]) add(value T) *T {
	const length = 256
	if len(*b) == cap(*b) {
		*b = make([]T, 0, length)
	}
	*b = append(*b, value)
	return &(*b)[len(*b)-1]
}
