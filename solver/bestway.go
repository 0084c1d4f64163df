package solver

import (
	"cmp"
	"strings"

	"numberchain/internal/effort"
)

// A way is an expression with its cost.
type way struct {
	expression
	cost effort.Cost
}

func tileWay(tile Number) way { return way{expression: *leaf(tile)} }

// joinWays makes a step exactly as it is given. The cost is that of the step alone.
func joinWays(left *way, op Op, right *way, result Number, cost effort.Cost) way {
	return way{
		expression{value: result, op: op, left: &left.expression, right: &right.expression, size: left.size + right.size},
		left.cost + right.cost + cost,
	}
}

// compareWays orders two ways with as many steps.
func compareWays(a, b *way) int {
	if order := cmp.Compare(a.cost, b.cost); order != 0 {
		return order
	}
	var stepsOfA, stepsOfB [maxSweptTiles]effort.Step // These save allocating for a short way.
	if order := effort.BreakTie(a.appendRankingSteps(stepsOfA[:0]), b.appendRankingSteps(stepsOfB[:0])); order != 0 {
		return order
	}
	// The ranking cannot tell apart two fractions that round to the same float64.
	return strings.Compare(a.String(), b.String())
}

func (e *expression) asOperand() effort.Operand {
	return effort.Operand{Value: e.value.float(), IsResult: !e.isTile()}
}

func (e *expression) appendRankingSteps(steps []effort.Step) []effort.Step {
	if e.isTile() {
		return steps
	}
	steps = e.right.appendRankingSteps(e.left.appendRankingSteps(steps))
	return append(steps, effort.Step{Left: e.left.asOperand(), Op: byte(e.op), Right: e.right.asOperand(), Result: e.value.float()})
}

// bestOfSameSize returns the best way with the same value and size as e. To stay
// quick, it returns a long way as it is, and keeps to the tiles of e if the rack
// has very many groups of that size.
func (g *graph) bestOfSameSize(e *expression) *expression {
	const maxTilesCompared, maxGroups = 6, 100
	var best *way
	switch {
	case e.size > maxTilesCompared:
	case g.countChoices(e.size) <= maxGroups:
		best = g.bestOfSize(e.value, e.size)
	default:
		if n := g.findNode(groupValue{g.groupOf(e.tiles()), e.value, g.mustSigns}); n != nil {
			best = g.bestOf(n)
		}
	}
	if best == nil {
		return e
	}
	return &best.expression
}

// bestOfSize returns the best way to a value from so many tiles, or nil if there is none.
func (g *graph) bestOfSize(value Number, size int) (best *way) {
	for n := range g.roots(value, size) {
		if w := g.bestOf(n); w != nil && (best == nil || compareWays(w, best) < 0) {
			best = w
		}
	}
	return best
}

// bestOf returns the way to a node that the ranking puts first, or nil if there is
// none. The first of its forms is the same way, but that needs every form of every
// part. When small tiles must all be used, that is some thirty times as slow.
func (g *graph) bestOf(n *node) *way {
	return n.noted().best.get(func() (best *way) {
		if n.size() == 1 {
			return new(tileWay(n.value))
		}
		for e := range g.edgesOf(n) {
			left, right := g.bestOf(e.left), g.bestOf(e.right)
			if left == nil || right == nil {
				continue
			}
			if w := joinWays(left, e.op, right, n.value, e.cost(n.value)); best == nil {
				best = new(w)
			} else if compareWays(&w, best) < 0 {
				*best = w
			}
		}
		return best
	})
}
