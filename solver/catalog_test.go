package solver_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"numberchain/solver"
)

// checkCatalog compares a catalog with a search for each value of its range on its own.
func checkCatalog(t testingT, p puzzle, from, to int) (made int) {
	t.Helper()
	ctx, options := withoutTimeout(t), p.options("")
	catalog, err := solver.NewCatalog(ctx, p.Tiles, from, to, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	for target := from; target <= to; target++ {
		want, _ := solver.SolveAll(ctx, p.Tiles, target, options)
		solutions, complete := catalog.Solutions(target)
		if !want.Exact {
			want.Solutions, want.Complete = []solver.Solution{}, complete
		}
		if !reflect.DeepEqual(solutions, want.Solutions) || complete != want.Complete {
			t.Fatalf("%d: got %v, complete %t; want %v, %t", target, solutions, complete, want.Solutions, want.Complete)
		}
		expressions, _ := catalog.Expressions(target)
		for i, s := range solutions {
			if len(expressions) != len(solutions) || expressions[i] != s.Expression {
				t.Fatalf("%d: got %q for %v", target, expressions, solutions)
			}
		}
		rating := catalog.Rating(target)
		if alone, _ := solver.Rate(ctx, p.Tiles, target, options); !reflect.DeepEqual(rating, alone) || rating.SolutionCount != len(solutions) {
			t.Fatalf("%d: rated %+v, and %+v on its own, with %d solutions", target, rating, alone, len(solutions))
		}
		made += min(len(solutions), 1)
	}
	return made
}

func TestACatalogAgreesWithSolveAllAndRateOnEveryTarget(t *testing.T) {
	t.Parallel()
	made := 0
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, smallTiles, 1, 5)
		if rapid.IntRange(0, 5).Draw(t, "size of tile") == 5 { // Here floating point is least exact.
			p = drawPuzzle(t, hugeTiles, 3, 4)
		}
		from := rapid.SampledFrom([]int{1, 1, 20, p.Tiles[0]}).Draw(t, "from")
		made += checkCatalog(t, p, from, from+11)
	})
	if made < 20 {
		t.Errorf("only %d targets could be made", made)
	}
}

func TestACatalogOfSixTilesAgreesToo(t *testing.T) {
	t.Parallel()
	checkCatalog(t, puzzle{Tiles: hardRack}, 945, 955)
	checkCatalog(t, puzzle{Tiles: hardRack, Fractions: true}, 951, 952)
	checkCatalog(t, puzzle{Tiles: []int{8, 7, 2, 10, 10, 6}, MustSign: "/"}, 980, 984)
}

func TestACatalogThatIsCutShortFails(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.NewCatalog(ctx, hardRack, 1, 999, solver.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
