package census

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"numberchain/solver"
)

func take(t *testing.T, scope Scope) Census {
	t.Helper()
	census, err := Take(t.Context(), scope)
	if err != nil {
		t.Fatal(err)
	}
	return census
}

func TestCensusMatchesPublishedTotals(t *testing.T) {
	t.Parallel()
	got := take(t, Show()).Totals
	want := Totals{
		Racks: 13_243, Problems: 11_905_457, Solvable: 10_858_746, PerfectRacks: 1_226,
		BySteps: [...]int{0, 57_482, 700_961, 3_144_019, 4_597_226, 2_359_058},
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := take(t, Scope{From: 101, To: 999, Large: []int{97, 59, 83, 93}}); got.Solvable != 11_072_459 {
		t.Errorf("with other large tiles, got %+v", got)
	}
}

func TestRangesAddUp(t *testing.T) {
	t.Parallel()
	between := func(from, to int) Census { return take(t, Scope{From: from, To: to, Large: []int{100}}) }
	low, high, both := between(990, 999), between(1000, 1030), between(990, 1030)
	for steps, count := range both.BySteps {
		if count != low.BySteps[steps]+high.BySteps[steps] || both.Racks != low.Racks {
			t.Fatalf("%+v and %+v do not add up to %+v", low, high, both)
		}
	}
}

func TestRepeatedAndSmallTilesMakeNoRackTwice(t *testing.T) {
	// ways[n] counts the racks of n from the values so far. There are three 7s, and two of the rest.
	ways := []int{1, 0, 0, 0, 0, 0, 0}
	for _, copies := range []int{2, 2, 2, 2, 2, 2, 3, 2, 2, 2, 2} {
		for size := len(ways) - 1; size > 0; size-- {
			for taken := 1; taken <= min(copies, size); taken++ {
				ways[size] += ways[size-taken]
			}
		}
	}
	if got := len(Scope{Large: []int{50, 7, 50}}.Racks()); got != ways[6] {
		t.Errorf("got %d racks, want %d", got, ways[6])
	}
}

func TestTheHardestAgreeWithPlainRecursion(t *testing.T) {
	t.Parallel()
	scope := Scope{From: 900, To: 1100, Large: []int{1023, 7}, Hardest: 1_000_000}
	got := take(t, scope)
	if len(got.HardestRacks) != got.Racks || len(got.HardestTargets) != 201 {
		t.Fatalf("got %d racks and %d targets", len(got.HardestRacks), len(got.HardestTargets))
	}
	for i := 0; i < got.Racks; i += 250 {
		rack := got.HardestRacks[i]
		survey, err := solver.Results(t.Context(), rack.Tiles, scope.From, scope.To, solver.Options{Method: solver.Recursive})
		if err != nil || len(survey.Results) != rack.Solvable {
			t.Errorf("%+v, but recursion makes %d: %v", rack, len(survey.Results), err)
		}
	}
	hardest := got.HardestTargets[0]
	if alone := take(t, Scope{From: hardest.Target, To: hardest.Target, Large: scope.Large}); alone.Solvable != hardest.Solvable {
		t.Errorf("%+v, but alone it has %d", hardest, alone.Solvable)
	}
	if !slices.IsSortedFunc(got.HardestTargets, func(a, b TargetCount) int { return a.Solvable - b.Solvable }) {
		t.Errorf("out of order: %v", got.HardestTargets)
	}
}

func TestTiesGoToTheLower(t *testing.T) {
	t.Parallel()
	got := take(t, Scope{From: 1, To: 2, Hardest: 2})
	racks := []RackCount{{[]int{1, 1, 2, 2, 3, 3}, 2}, {[]int{1, 1, 2, 2, 3, 4}, 2}}
	targets := []TargetCount{{1, 2850}, {2, 2850}}
	if !reflect.DeepEqual(got.HardestRacks, racks) || !slices.Equal(got.HardestTargets, targets) {
		t.Errorf("got %+v", got)
	}
}

func TestACancelledCensusGivesNoTotals(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := Take(ctx, Show()); !errors.Is(err, context.Canceled) || got.Totals != (Totals{}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
