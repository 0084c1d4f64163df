package solver_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"numberchain/internal/effort"
	"numberchain/solver"
)

func asFloat(value *big.Rat) float64 {
	nearest, _ := value.Float64()
	return nearest
}

// costOf adds up the steps of a solution. It fails if a result equals a tile, since the two cannot be told apart.
func costOf(p puzzle, s solver.Solution) (cost effort.Cost, ok bool) {
	operand := func(n solver.Number) effort.Operand {
		value := asFloat(big.NewRat(n.Ratio()))
		return effort.Operand{Value: value, IsResult: !slices.ContainsFunc(p.positiveTiles(), func(tile int) bool { return float64(tile) == value })}
	}
	for i, step := range s.Way {
		result := operand(step.Result)
		if !result.IsResult && i < len(s.Way)-1 {
			return 0, false
		}
		cost += effort.Of(effort.Step{Left: operand(step.Left), Op: byte(step.Op), Right: operand(step.Right), Result: result.Value})
	}
	return cost, true
}

func (m *derivation) operand() effort.Operand {
	return effort.Operand{Value: asFloat(m.value), IsResult: len(m.steps) > 0}
}

// weigh returns the summed chance of the ways to m, and the cost of the cheapest.
func (m *derivation) weigh(countsIdle bool) (chance float64, cheapest effort.Cost) {
	if len(m.steps) == 0 {
		return 1, 0
	}
	cheapest = math.MaxInt32
	for _, s := range m.steps {
		cost := effort.Of(effort.Step{Left: s.left.operand(), Op: s.op, Right: s.right.operand(), Result: asFloat(m.value)})
		leftChance, leftCost := s.left.weigh(countsIdle)
		rightChance, rightCost := s.right.weigh(countsIdle)
		cheapest = min(cheapest, cost+leftCost+rightCost)
		share := 1.0
		if !countsIdle && (m.value.Cmp(s.left.value) == 0 || m.value.Cmp(s.right.value) == 0) {
			share = 0
		} else if s.left.tiles != s.right.tiles && s.left.value.Cmp(s.right.value) == 0 {
			share = 0.5 // The brute force has this step both ways round.
		}
		chance += share * leftChance * rightChance * cost.Chance()
	}
	return chance, cheapest
}

func TestTheRatingAndTheWayShownAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	tried, possible := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, smallTiles, 1, 5)
		o := newOracle(p, false)
		for _, target := range rapid.SliceOfN(rapid.IntRange(1, 40), 4, 4).Draw(t, "targets") {
			tried++
			chance, cheapest := 0.0, map[int]effort.Cost{}
			for steps := range len(p.Tiles) {
				cheapest[steps] = math.MaxInt32
				isShortest := chance == 0
				eachChoice(p.positiveTiles(), steps+1, nil, nil, func(chosen, _ []int) {
					if m := o.derivations(chosen)[rat(target).RatString()+p.requiredAmong("+-*/")]; m != nil && p.allowsSteps(steps) && p.hasRequiredTiles(chosen) {
						more, cost := m.weigh(isShortest)
						chance, cheapest[steps] = chance+more, min(cheapest[steps], cost)
					}
				})
			}
			rating, err := solver.Rate(withoutTimeout(t), p.Tiles, target, p.options(""))
			if err != nil || (rating.Difficulty != nil) != (chance > 0) {
				t.Fatalf("%d: got %+v and %v for a chance of %g", target, rating, err, chance)
			}
			if chance == 0 {
				continue
			}
			possible++
			if want := effort.Difficulty(chance, p.positiveTiles(), target); math.Abs(*rating.Difficulty-want) > 0.0101 {
				t.Fatalf("%d: got %g, want %g", target, *rating.Difficulty, want)
			}
			if all, _ := solver.SolveAll(withoutTimeout(t), p.Tiles, target, p.options("")); rating.SolutionCount != len(all.Solutions) {
				t.Fatalf("%d: counted %d of %d solutions", target, rating.SolutionCount, len(all.Solutions))
			}
			_, answer := solve(t, p, target, solver.Auto)
			shown := answer.Solutions[0]
			if cost, ok := costOf(p, shown); ok && cost != cheapest[shown.Steps] {
				t.Fatalf("%s costs %d, and another way %d", shown.Expression, cost, cheapest[shown.Steps])
			}
		}
	})
	if possible < tried/8 {
		t.Errorf("only %d of %d targets could be made", possible, tried)
	}
}

func TestARatingThatIsCutShortFails(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if rating, err := solver.Rate(ctx, hardRack, 952, solver.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v and %v", rating, err)
	}
}
