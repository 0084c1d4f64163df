package solver_test

import (
	"cmp"
	"context"
	"flag"
	"os"
	"reflect"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberchain/solver"
)

// TestMain fixes the seed of the property tests. -rapid.seed=N tries another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "952"); err != nil {
		panic(err)
	}
	debug.SetGCPercent(400) // The brute force makes much garbage and keeps little.
	os.Exit(m.Run())
}

var exactMethods = []solver.Method{solver.Auto, solver.Cached, solver.Recursive}

func (p puzzle) options(method solver.Method) solver.Options {
	return solver.Options{
		Ops: p.Ops, Steps: p.Steps, MaxSteps: p.MaxSteps, UseAll: p.UseAll, Fractions: p.Fractions,
		MustUse: &p.MustUse, MustSign: p.MustSign, Method: method,
	}
}

var (
	smallTiles = rapid.OneOf(rapid.IntRange(1, 4), rapid.IntRange(1, 12), rapid.IntRange(1, 100))
	hugeTiles  = rapid.OneOf(rapid.IntRange(999_990, 1_000_000), rapid.IntRange(999_990, 1_000_000), rapid.IntRange(9_000, 9_010), rapid.IntRange(1, 9))
	targets    = rapid.OneOf(rapid.IntRange(1, 30), rapid.IntRange(1, 1000), rapid.IntRange(1, 1_000_000_000))
)

func drawPuzzle(t *rapid.T, tiles *rapid.Generator[int], fewest, most int) puzzle {
	count := most - rapid.IntRange(0, most-fewest).Draw(t, "tiles short")
	p := puzzle{Tiles: rapid.SliceOfN(tiles, count, count).Draw(t, "tiles"), Fractions: rapid.Bool().Draw(t, "fractions")}
	if rapid.Bool().Draw(t, "some signs") {
		p.Ops = string(rapid.SliceOfN(rapid.SampledFrom([]byte("+-*/")), 1, 4).Draw(t, "signs"))
	}
	steps := count - 1 - rapid.IntRange(0, count-1).Draw(t, "steps short")
	switch rapid.IntRange(0, 4).Draw(t, "rule") {
	case 1:
		p.UseAll = true
	case 2:
		p.Steps = &steps
	case 3:
		p.MaxSteps = &steps
	}
	return drawRequired(t, p)
}

// drawRequired may add required tiles and signs, as many as the other rules allow.
func drawRequired(t *rapid.T, p puzzle) puzzle {
	steps := len(p.Tiles) - 1
	for !p.allowsSteps(steps) {
		steps--
	}
	if rapid.Bool().Draw(t, "required tiles") {
		p.MustUse = rapid.Permutation(p.Tiles).Draw(t, "order")[:rapid.IntRange(1, steps+1).Draw(t, "how many")]
	}
	if steps > 0 && rapid.Bool().Draw(t, "required signs") {
		p.MustSign = string(rapid.SliceOfN(rapid.SampledFrom([]byte(cmp.Or(p.Ops, "+-*/"))), 1, steps).Draw(t, "which"))
	}
	return p
}

// solved checks every solution of an answer, and returns its outcome.
func solved(t testingT, p puzzle, target int, answer solver.Answer, err error) (best outcome) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, s := range slices.Backward(answer.Solutions) {
		checkSolution(t, p, s)
		best = outcome{s.Value.String(), s.Steps}
	}
	if answer.Exact != (best.value == rat(target).RatString()) {
		t.Fatalf("%v for %d has exact = %t", best, target, answer.Exact)
	}
	return best
}

func solve(t testingT, p puzzle, target int, method solver.Method) (outcome, solver.Answer) {
	t.Helper()
	answer, err := solver.Solve(withoutTimeout(t), p.Tiles, target, p.options(method))
	return solved(t, p, target, answer, err), answer
}

func TestExactMethodsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, smallTiles, 1, 5)
		o := newOracle(p, false)
		for _, target := range rapid.SliceOfN(targets, 3, 3).Draw(t, "targets") {
			want := o.closest(target)
			for _, method := range exactMethods {
				if got, answer := solve(t, p, target, method); got != want || !answer.Proven {
					t.Fatalf("%s: got %v, proven %t; want %v", method, got, answer.Proven, want)
				}
			}
		}
	})
}

func TestCachedAgreesWithRecursiveOnLargerRacks(t *testing.T) {
	slow(t)
	rapid.Check(t, func(t *rapid.T) {
		p, target := drawPuzzle(t, smallTiles, 6, 6), targets.Draw(t, "target")
		if rapid.Bool().Draw(t, "many tiles") { // These are searched through the index.
			tiles := rapid.SliceOfNDistinct(rapid.IntRange(1, 300), 14, 14, rapid.ID).Draw(t, "tiles")
			p = drawRequired(t, puzzle{Tiles: append(tiles, tiles[0]), Ops: p.Ops, Fractions: p.Fractions, MaxSteps: new(3)})
		}
		want, _ := solve(t, p, target, solver.Recursive)
		if got, _ := solve(t, p, target, solver.Cached); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestRandomFindsTheBestOfASmallRackAndProvesNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p, target := drawPuzzle(t, smallTiles, 1, 5), targets.Draw(t, "target")
		want, _ := solve(t, p, target, solver.Cached)
		// The search goes on long after it has the best, so it gets its full time only if a moment is not enough.
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Millisecond)
		defer cancel()
		answer, err := solver.Solve(ctx, p.Tiles, target, p.options(solver.Random))
		got := solved(t, p, target, answer, err)
		if got != want {
			got, answer = solve(t, p, target, solver.Random)
		}
		if got != want || answer.Proven {
			t.Fatalf("got %v, proven %t; want %v", got, answer.Proven, want)
		}
	})
}

func TestProofHoldsForNumbersOfAnySize(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p, target := drawPuzzle(t, hugeTiles, 3, 5), targets.Draw(t, "target")
		if p.Fractions && len(p.Tiles) == 5 {
			p = puzzle{Tiles: p.Tiles[:4], Ops: p.Ops, UseAll: p.UseAll, Fractions: true} // Five are slow to brute-force.
		}
		want, truth := newOracle(p, false).closest(target), newOracle(p, true).closest(target)
		for _, method := range exactMethods {
			if got, answer := solve(t, p, target, method); got != want || answer.Proven && got != truth {
				t.Fatalf("%s: got %v, proven %t; want %v, or %v without the limit", method, got, answer.Proven, want, truth)
			}
		}
	})
}

func TestAllAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p, target := drawPuzzle(t, smallTiles, 1, 5), rapid.IntRange(1, 100).Draw(t, "target")
		answer, err := solver.SolveAll(withoutTimeout(t), p.Tiles, target, p.options(""))
		checkList(t, p, target, answer, err)
		if !answer.Complete {
			t.Fatalf("not complete")
		}
	})
}

func checkList(t testingT, p puzzle, target int, answer solver.Answer, err error) {
	t.Helper()
	o := newOracle(p, false)
	best := o.closest(target)
	if got := solved(t, p, target, answer, err); got != best {
		t.Fatalf("got %v, want %v", got, best)
	}
	var names []string
	for _, s := range answer.Solutions {
		names = append(names, parse(t, s.Expression).name())
	}
	slices.Sort(names)
	if want := o.distinct(best); !slices.Equal(names, want) {
		t.Fatalf("got %v, want %v", names, want)
	}
	var order [][]int
	for _, s := range answer.Solutions {
		if cost, ok := costOf(p, s); ok {
			order = append(order, []int{s.Steps, int(cost)})
		}
	}
	if !slices.IsSortedFunc(order, slices.Compare) {
		t.Fatalf("out of order: %v", answer.Solutions)
	}
}

func TestResultsAgreeWithBruteForce(t *testing.T) {
	slow(t)
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, smallTiles, 1, 5)
		from := rapid.IntRange(1, 200).Draw(t, "from")
		to := from + rapid.OneOf(rapid.IntRange(0, 2000), rapid.Just(900_000_000)).Draw(t, "width")
		want := newOracle(p, false).results(from, to)
		for _, method := range exactMethods {
			if got, proven := results(t, p, from, to, method); !slices.Equal(got, want) || !proven {
				t.Fatalf("%s: got %v, proven %t; want %v", method, got, proven, want)
			}
		}
	})
}

func TestResultsSolveAndSolveAllShowTheSameWay(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, smallTiles, 2, 5)
		if rapid.Bool().Draw(t, "the show's rules") { // These are listed by the bitset table.
			p = puzzle{Tiles: append(p.Tiles, smallTiles.Draw(t, "another tile"))}
		}
		survey, _ := solver.Results(withoutTimeout(t), p.Tiles, 1, 2000, p.options(""))
		for i := 0; i < len(survey.Results); i += 1 + len(survey.Results)/4 {
			result := survey.Results[i]
			_, one := solve(t, p, result.Value, solver.Auto)
			want := one.Solutions[0]
			if got := result.Solution(); !reflect.DeepEqual(got, want) {
				t.Fatalf("Results shows %v, and Solve %v", got, want)
			}
			if len(p.Tiles) > 5 {
				continue // Listing every solution of six tiles is slow.
			}
			all, _ := solver.SolveAll(withoutTimeout(t), p.Tiles, result.Value, p.options(""))
			if got := all.Solutions[0]; !reflect.DeepEqual(got, want) {
				t.Fatalf("SolveAll starts with %v, and Solve shows %v", got, want)
			}
		}
	})
}

// results checks the solution of each result, and returns pairs of a value and its steps.
func results(t testingT, p puzzle, from, to int, method solver.Method) (pairs [][2]int, proven bool) {
	t.Helper()
	survey, err := solver.Results(withoutTimeout(t), p.Tiles, from, to, p.options(method))
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, r := range survey.Results {
		s := r.Solution()
		checkSolution(t, p, s)
		if s.Value != solver.Whole(int64(r.Value)) || s.Steps != r.Steps {
			t.Fatalf("%d in %d steps has the solution %s", r.Value, r.Steps, s.Expression)
		}
		pairs = append(pairs, [2]int{r.Value, r.Steps})
	}
	return pairs, survey.Proven
}
