package solver

import (
	"iter"

	"numberchain/internal/effort"
)

// A graph holds the ways to values, with their parts shared: each node is a value
// of a group, and each of its edges is a last step from two smaller nodes. The way
// to show, the list of solutions and the rating are all read from it.
//
// For a range of values, sweep fills it in beforehand. For one value from a rack
// of any size, it finds edges as they are asked for, by working backwards.
type graph struct {
	*tables
	swept    map[int64][]*node // the roots that sweep found for each target, fewest tiles first; nil if it has not run
	backward backwardSearch
	nodes    map[groupValue]*node // those found by working backwards
}

// A node is a value of a group.
type node struct {
	groupValue
	edges *edge // a linked list, if sweep has run
	notes *notes
}

// An edge is a step as it may be written. If it may be written in either order, each is an edge.
type edge struct {
	left, right *node
	op          Op
	next        *edge
}

// The notes hold what has been worked out about a node. Most nodes never need any.
type notes struct {
	best    memo[*way]
	forms   [idleRules]memo[[]form]
	chances [idleRules]memo[float64]
}

// A memo is a value that is worked out once.
type memo[T any] struct {
	value T
	known bool
}

func (m *memo[T]) get(compute func() T) T {
	if !m.known {
		m.value, m.known = compute(), true
	}
	return m.value
}

// An idleRule says whether ways with a needless step, such as × 1, count.
type idleRule int

const (
	keepIdle idleRule = iota
	dropIdle
	idleRules
)

const nodeBytes = 400 // with its notes and its best way

func newGraph(t *tables) *graph {
	return &graph{tables: t, backward: backwardSearch{tables: t}, nodes: map[groupValue]*node{}}
}

func (n *node) size() int { return n.group.size() }

func (n *node) noted() *notes {
	if n.notes == nil {
		n.notes = new(notes)
	}
	return n.notes
}

func (n *node) asOperand() effort.Operand {
	return effort.Operand{Value: n.value.float(), IsResult: n.size() > 1}
}

// cost returns the cost of this step alone.
func (e edge) cost(result Number) effort.Cost {
	return effort.Of(effort.Step{Left: e.left.asOperand(), Op: byte(e.op), Right: e.right.asOperand(), Result: result.float()})
}

func (e edge) mayBeWritten() bool {
	return !e.op.sign().Commutes || effort.MayLead(e.left.asOperand(), e.right.asOperand())
}

func (e edge) swapped() edge { return edge{left: e.right, op: e.op, right: e.left} }

// roots yields the nodes of one size that make a value as the rules require.
func (g *graph) roots(value Number, size int) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		if g.swept == nil {
			g.findRoots(value, size, yield)
		}
		for _, n := range g.swept[value.numerator] {
			if n.size() == size && !yield(n) {
				return
			}
		}
	}
}

// edgesOf yields the last steps to a node.
func (g *graph) edgesOf(n *node) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		if g.swept == nil {
			g.findEdges(n, yield)
		}
		for e := n.edges; e != nil; e = e.next {
			if !yield(*e) {
				return
			}
		}
	}
}

func (g *graph) findRoots(value Number, size int, yield func(*node) bool) {
	for choice := range g.choices(size) {
		if n := g.findNode(groupValue{choice, value, g.mustSigns}); n != nil && !yield(n) {
			return
		}
	}
}

// findEdges may yield an edge twice.
func (g *graph) findEdges(n *node, yield func(edge) bool) {
	for step := range g.lastSteps(n.groupValue) {
		if !g.tick() {
			return
		}
		other := g.findNode(step.other)
		if other == nil {
			continue
		}
		e := edge{op: step.op}
		e.left, e.right = operands(step.move, g.findNode(step.known), other)
		if e.mayBeWritten() && !yield(e) || e.op.sign().Commutes && e.swapped().mayBeWritten() && !yield(e.swapped()) {
			return
		}
	}
}

// findNode returns nil if the group cannot make the value. A node may still have no way with the signs wanted.
func (g *graph) findNode(want groupValue) *node {
	if want.group.listed.Load() && !want.group.has(want.value) {
		return nil
	}
	n := g.nodes[want]
	if n == nil && g.backward.makes(want.group, want.value) {
		n = &node{groupValue: want}
		g.nodes[want] = n
		g.countBytes(nodeBytes)
	}
	return n
}
