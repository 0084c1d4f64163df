package puzzle

import (
	"reflect"
	"slices"
	"sync"
	"testing"
)

// levelCases is the file that pins the levels and some custom rules. If a case
// fails, fix the code: published puzzles must never change.
type levelCases struct {
	Below []struct {
		State   [4]uint32
		N       uint64
		Outputs []uint64
	}
	Levels, Custom []struct {
		Name    string
		Rules   Rules
		Puzzles []struct {
			Seed          string
			Date          Date
			Rack, Targets []int
		}
	}
}

func readLevelCases(t *testing.T) (cases levelCases) {
	t.Helper()
	readCaseFile(t, "levels.json", &cases)
	if min(len(cases.Below), len(cases.Levels), len(cases.Custom)) == 0 {
		t.Fatal("a list of cases is missing")
	}
	return cases
}

func TestLevelsArePinned(t *testing.T) {
	var names []string
	for _, c := range readLevelCases(t).Levels {
		names = append(names, c.Name)
		if got, _ := Level(c.Name); !reflect.DeepEqual(got, c.Rules) {
			t.Errorf("%s: got %+v, want %+v", c.Name, got, c.Rules)
		}
	}
	if !slices.Equal(Levels(), names) {
		t.Errorf("got %v, want %v", Levels(), names)
	}
}

func TestWideRandomNumbersArePinned(t *testing.T) {
	for _, c := range readLevelCases(t).Below {
		random := sfc32{c.State[0], c.State[1], c.State[2], c.State[3]}
		for i, want := range c.Outputs {
			if got := random.below(c.N); got != want {
				t.Errorf("output %d below %d: got %d, want %d", i, c.N, got, want)
			}
		}
	}
}

func TestDaysArePinned(t *testing.T) {
	t.Parallel()
	cases := readLevelCases(t)
	for _, c := range slices.Concat(cases.Levels, cases.Custom) {
		for _, want := range c.Puzzles {
			day := mustDrawer(t, want.Seed, c.Rules).Draw(want.Date)
			sameValue := func(target Target, value int) bool { return target.Value == value }
			if day.Date != want.Date || !slices.Equal(day.Rack, want.Rack) || !slices.EqualFunc(day.Targets, want.Targets, sameValue) {
				t.Errorf("%s: got %v, want %+v", c.Name, day, want)
			}
		}
	}
}

func TestForgettingRacksChangesNothing(t *testing.T) {
	t.Parallel()
	rules, first := changed(t, "hard", ""), mustParse(t, "2026-01-01")
	roomy, cramped := mustDrawer(t, "", rules), mustDrawer(t, "", rules)
	cramped.racks.maxBytes = 1 << 20

	var workers sync.WaitGroup
	for worker := range 4 {
		workers.Go(func() {
			for day := range 50 {
				date := first.AddDays(50*worker + day)
				if got, want := cramped.Draw(date), roomy.Draw(date); !reflect.DeepEqual(got, want) {
					t.Errorf("got %v, want %v", got, want)
				}
			}
		})
	}
	workers.Wait()

	kept, all := cramped.racks.memo.Load().bytes(), roomy.racks.memo.Load().bytes()
	if kept > cramped.racks.maxBytes || all < 2*cramped.racks.maxBytes {
		t.Errorf("kept %d bytes of %d", kept, all)
	}
}
