package puzzle

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"
)

// drawCases is the file that pins the draw for every language. If a case
// fails, fix the code: published puzzles must never change.
type drawCases struct {
	SFC32 []struct {
		State   [4]uint32 // a, b, c and counter
		Outputs []uint32
	}
	Seeding []struct {
		Seed    string
		Date    Date
		Outputs []uint32
	}
	Below []struct {
		State   [4]uint32
		N       uint32
		Outputs []uint32
	}
	Puzzles []struct {
		Seed    string
		Date    Date
		Rack    [6]int
		Targets [4]int
		Redrawn bool // the first rack had no set of targets
	}
}

func readCaseFile(t *testing.T, name string, cases any) {
	t.Helper()
	data, err := os.ReadFile("../../tests/cases/" + name)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, cases); err != nil {
		t.Fatal(err)
	}
}

func readCases(t *testing.T) (cases drawCases) {
	t.Helper()
	readCaseFile(t, "draw.json", &cases)
	if min(len(cases.SFC32), len(cases.Seeding), len(cases.Below), len(cases.Puzzles)) == 0 {
		t.Fatal("a list of cases is missing")
	}
	return cases
}

func TestRandomNumbersArePinned(t *testing.T) {
	check := func(next func() uint32, want []uint32) {
		t.Helper()
		got := make([]uint32, len(want))
		for i := range got {
			got[i] = next()
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	fromState := func(s [4]uint32) *sfc32 { return &sfc32{s[0], s[1], s[2], s[3]} }

	cases := readCases(t)
	for _, c := range cases.SFC32 {
		check(fromState(c.State).next, c.Outputs)
	}
	for _, c := range cases.Seeding {
		check(seededWith(c.Seed).forDate(c.Date).next, c.Outputs)
	}
	for _, c := range cases.Below {
		random := fromState(c.State)
		check(func() uint32 { return uint32(random.below(uint64(c.N))) }, c.Outputs)
	}
}

func TestPuzzlesArePinned(t *testing.T) {
	t.Parallel()
	for _, c := range readCases(t).Puzzles {
		drawer := NewDrawer(c.Seed)
		p := drawer.Draw(c.Date)
		var targets [4]int
		for i, target := range p.Targets {
			targets[i] = target.Value
		}
		if p.Date != c.Date || p.Rack != c.Rack || targets != c.Targets {
			t.Errorf("got %v %v %v, want %+v", p.Date, p.Rack, targets, c)
		}
		if redrawn := !slices.Equal(classic().deal(seededWith(c.Seed).forDate(c.Date)), p.Rack[:]); redrawn != c.Redrawn {
			t.Errorf("%+v: redrawn is %t", c, redrawn)
		}
	}
}

func TestInvalidUTF8DrawsAsABrowserSeesIt(t *testing.T) {
	t.Parallel()
	date := mustParse(t, "2026-12-25")
	if got, want := NewDrawer("caf\xe9").Draw(date), NewDrawer("caf\ufffd").Draw(date); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSharingADrawerChangesNothing(t *testing.T) {
	t.Parallel()
	const days = 200
	first := mustParse(t, "2026-01-01")
	var want [days]Puzzle
	for day := range want {
		want[day] = NewDrawer("shared").Draw(first.AddDays(day))
	}

	shared := NewDrawer("shared")
	var workers sync.WaitGroup
	for _, stride := range []int{1, 1, 7, days - 1} { // each visits every day
		workers.Go(func() {
			for i := range days {
				day := i * stride % days
				got := shared.Draw(first.AddDays(day))
				if !reflect.DeepEqual(got, want[day]) {
					t.Errorf("got %v, want %v", got, want[day])
				}
				clear(got.Targets[0].Way) // A puzzle is the caller's to change.
			}
		})
	}
	workers.Wait()
}
