package census

import (
	"context"
	"errors"
	"testing"
)

func take(t *testing.T, from, to int) Totals {
	t.Helper()
	totals, err := Take(t.Context(), from, to)
	if err != nil {
		t.Fatal(err)
	}
	return totals
}

func TestCensusMatchesPublishedTotals(t *testing.T) {
	got := take(t, 101, 999)
	want := Totals{Racks: 13_243, Problems: 11_905_457, Solvable: 10_858_746, PerfectRacks: 1_226, BySteps: got.BySteps}
	solvable := 0
	for _, count := range got.BySteps {
		solvable += count
	}
	if got != want || solvable != want.Solvable {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRangesAddUpWhenRacksAreTakenInBatches(t *testing.T) {
	low, high, both := take(t, 990, 999), take(t, 1000, 1030), take(t, 990, 1030)
	for steps, count := range both.BySteps {
		if count != low.BySteps[steps]+high.BySteps[steps] || both.Racks != low.Racks {
			t.Fatalf("%+v and %+v do not add up to %+v", low, high, both)
		}
	}
}

func TestACancelledCensusGivesNoTotals(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if totals, err := Take(ctx, 101, 999); !errors.Is(err, context.Canceled) || totals != (Totals{}) {
		t.Errorf("got %+v, %v", totals, err)
	}
}
