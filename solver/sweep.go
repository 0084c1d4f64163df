package solver

import (
	"math"
	"math/bits"
)

// maxSweptTiles bounds the size of a sweep. Six tiles have about a million steps
// at most, with fractions, and a seventh would multiply that by forty.
const maxSweptTiles = 6

// A sweeper fills in a graph in one pass, from single tiles up to the whole rack.
// It takes the steps on every pair of values from two groups, less many that can reach no target.
type sweeper struct {
	*graph
	targets window
	scope   scope
	made    map[*group][]*node

	current   map[signedValue]*node // the nodes of the group in hand
	unused    []int64               // the tiles of the rack that are not in that group
	nodeBlock block[node]
	edgeBlock block[edge]
}

type signedValue struct {
	value Number
	signs signSet
}

// A scope says which ways to a value a sweep has to keep.
type scope int

const (
	everyWay scope = iota
	shortestWays
)

// sweep returns the graph of the ways to the whole values in a range.
func sweep(t *tables, from, to int, scope scope) *graph {
	s := &sweeper{
		graph:   &graph{tables: t, swept: map[int64][]*node{}},
		targets: window{float64(from), float64(to)},
		scope:   scope,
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
		s.unused = append(s.unused, int64(s.tiles[position]))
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
			if !s.tick() {
				return
			}
			known := a.value.float()
			for _, b := range rest {
				moves := allMoves
				if g.size() == s.most {
					moves = s.movesToTargets(known, b.value.float())
				}
				if moves != 0 {
					s.addSteps(g, a, b, moves)
				}
			}
		}
	}
}

// addSteps takes some of the steps on two nodes. The two largest sizes of group
// hold most of the steps, so they keep only those that may lead to a target.
func (s *sweeper) addSteps(g *group, a, b *node, moves uint8) {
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
	numerator, denominator := value.Ratio()
	for _, tile := range s.unused {
		// A fraction and a tile make a whole number only if the tile cancels one of its terms.
		if !value.isWhole() && tile%denominator != 0 && tile%numerator != 0 {
			continue
		}
		if s.movesToTargets(float64(tile), value.float()) != 0 {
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
	if slack >= 0.5 {
		return allMoves // These numbers are too large for floating point to tell.
	}
	for i, result := range &results {
		// Converting rounds faster than package math does. A result too large to convert is out of range.
		if math.Abs(result-float64(int64(result+0.5))) <= slack {
			moves |= 1 << i
		}
	}
	for whole := moves; whole != 0; whole &= whole - 1 {
		i := bits.TrailingZeros8(whole)
		result := results[i]
		if result < s.targets.low-slack || result > s.targets.high+slack || s.isSettled(int64(result+0.5)) {
			moves &^= 1 << i
		}
	}
	return moves
}

// isSettled reports whether a target has no use for a way from the largest groups.
func (s *sweeper) isSettled(target int64) bool {
	if s.scope == everyWay {
		return false
	}
	roots := s.swept[target]
	return len(roots) > 0 && roots[0].size() < s.most
}

// nodeFor returns a node of the group in hand, which it adds if need be.
func (s *sweeper) nodeFor(g *group, value Number, signs signSet) *node {
	n := s.current[signedValue{value, signs}]
	if n == nil {
		n = s.nodeBlock.add(node{groupValue: groupValue{g, value, signs}})
		s.current[signedValue{value, signs}] = n
		s.made[g] = append(s.made[g], n)
		if value.isWhole() && s.targets.holds(value) && signs == s.mustSigns && g.size() >= s.fewest && g.tiles.holds(s.required) {
			s.swept[value.numerator] = append(s.swept[value.numerator], n)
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
