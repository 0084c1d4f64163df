package ownpuzzles

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"numberchain/gen/puzzle"
	"numberchain/solver"
)

func TestNoFile(t *testing.T) {
	t.Parallel()
	if days, warnings, err := Read(fstest.MapFS{}, nil); days != nil || warnings != nil || err != nil {
		t.Errorf("got %v, %v, %v", days, warnings, err)
	}
}

func TestWaysKeepToTheSigns(t *testing.T) {
	t.Parallel()
	for ops, want := range map[string]string{"+-*/": "[12 ÷ 2 = 6]", "+-*": "[12 − 9 = 3 3 × 2 = 6]"} {
		days, _, err := read("2027-03-14,12 2 9,6", ops)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(days[0].Targets[0].Way); got != want {
			t.Errorf("with %s: got %s, want %s", ops, got, want)
		}
	}
}

func TestEachPuzzleHasTheSignsOfItsDate(t *testing.T) {
	t.Parallel()
	file := fstest.MapFS{CSVFile: {Data: []byte("2027-03-14,12 2,6\n2027-03-15,12 2,6\n")}}
	signs := map[string]string{"2027-03-14": "+-*/", "2027-03-15": "+-"}
	_, _, err := Read(file, []Game{{SignsOn: func(date puzzle.Date) string { return signs[date.String()] }}})
	if want := CSVFile + ":2: 6 cannot be made from 12 2 with this site's signs, + −; the nearest that can is 10"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestImpossibleTargets(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ row, ops, want string }{
		{"1 1 2 2 3 3,999", "", "999 cannot be made from 1 1 2 2 3 3; the nearest that can is 81"},
		{"10 3,7 10000000", "+-*/", "10000000 cannot be made from 10 3; the nearest that can is 30"},
		{"10 3,31314", "", "31314 cannot be made from 10 3; the nearest that can is 30; " + retypeAdvice},
		{"100 3,300", "+-", "300 cannot be made from 100 3 with this site's signs, + −; the nearest that can is 103"},
		{"100 5,99", "", "99 cannot be made from 100 5; the nearest that can is 95"},
		{"100 5,99 95", "", "99 cannot be made from 100 5; the nearest that can is 105"},
		{"5 3,5000", "/", "5000 cannot be made from 5 3 with this site's signs, ÷; these tiles make no other target"},
		{"6 2,10", "", "10 cannot be made from 6 2; the nearest that can are 8 and 12"},
	} {
		if _, _, err := read(head+"2027-03-14,"+c.row, c.ops); fmt.Sprint(err) != CSVFile+":2: "+c.want {
			t.Errorf("%s\n got: %v\nwant: %s", c.row, err, c.want)
		}
	}
}

func TestSeveralMistakesAtOnce(t *testing.T) {
	t.Parallel()
	expectMistakes(t, head+"2027-03-13,1 2,9\n"+piRow+"soon,1 x,3\n",
		":2: 9 cannot be made", `:4: "soon" is not a date`, `:4: "x" cannot be a tile`)

	text, want := head, []string{}
	for day := 1; day <= 30; day++ {
		text += fmt.Sprintf("2027-03-%d,1 2,%s\n", day, []string{"9", "x"}[day%2])
		want = append(want, fmt.Sprintf(":%d: ", day+1))
	}
	expectMistakes(t, text, append(want[:maxMistakes], ": there are more mistakes")...)
}

// drawnTable returns some of the classic draw, and a file that holds it from the last day to the first.
func drawnTable(count int) (days []puzzle.Day, text string) {
	first, _ := puzzle.ParseDate("2027-01-01")
	drawer := puzzle.NewDrawer("own puzzles")
	var rows []string
	for i := range count {
		p := drawer.Draw(first.AddDays(i))
		days = append(days, puzzle.Day{Date: p.Date, Rack: p.Rack[:], Targets: p.Targets[:]})
		rows = append(rows, fmt.Sprintf("%s,%s,%d %d %d %d\n", p.Date, spaced(p.Rack[:]),
			p.Targets[0].Value, p.Targets[1].Value, p.Targets[2].Value, p.Targets[3].Value))
	}
	slices.Reverse(rows)
	return days, head + strings.Join(rows, "")
}

// passesCeiling reports whether a way goes above 1,000, as only an own puzzle's may.
func passesCeiling(day puzzle.Day) bool {
	return slices.ContainsFunc(day.Targets, func(target puzzle.Target) bool {
		return slices.ContainsFunc(target.Way, func(step solver.Step) bool {
			result, _ := step.Result.Ratio()
			return result > 1000
		})
	})
}

func TestSameWaysAsTheDrawOnAnyNumberOfCores(t *testing.T) {
	want, text := drawnTable(120)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		got, _, err := read(text, "+-*/")
		if err != nil || len(got) != len(want) {
			t.Fatalf("%d days, error %v", len(got), err)
		}
		for i := range want {
			if !passesCeiling(got[i]) && !reflect.DeepEqual(got[i], want[i]) {
				t.Fatalf("on %d cores\n got: %v\nwant: %v", cores, got[i], want[i])
			}
		}
	}
}

func TestSameWaysAsTheSolver(t *testing.T) {
	t.Parallel()
	days, _, err := read("2027-03-14,3 1 4 1 5 9,314 2 31\n2027-03-15,25 50 75 100 3 6,952\n2027-03-16,7 365 24 60,10080 8760", "")
	if err != nil || len(days) != 3 {
		t.Fatalf("%d days, error %v", len(days), err)
	}
	for _, day := range days {
		for _, target := range day.Targets {
			answer, err := solver.Solve(t.Context(), day.Rack, target.Value, solver.Options{})
			if err != nil || !slices.Equal(target.Way, answer.Solutions[0].Way) {
				t.Errorf("got %v, want %v, error %v", target.Way, answer.Solutions, err)
			}
		}
	}
}

func BenchmarkThousandRows(b *testing.B) {
	_, text := drawnTable(1000)
	for b.Loop() {
		if _, _, err := read(text, "+-*/"); err != nil {
			b.Fatal(err)
		}
	}
}

// FuzzRead checks that any file gives either playable days or mistakes that name the file.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		head + piRow,
		"sep=;\r\nDatum;Zahl 1;Zahl 2;Ziel;Titel\r\n14. M\xE4rz 2027;1,000;2,0;2 000;\"a\"\"\nb\"\r\n",
		"\xFF\xFE4\x006\x004\x006\x000\x00\t\x001\x00 \x002\x00\t\x003\x00",
		"Ours\nDate,Tiles,,Targets\n3/4/27,1,2,3\n\"Sun, 3/14/27 0:00\",5,6,30\n\"2027-05-01,1 2,3,6\"\" nail\"\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		days, warnings, err := read(text, "+-*")
		if err != nil {
			warnings = append(warnings, err)
		}
		for _, problem := range warnings {
			for line := range strings.Lines(problem.Error()) {
				if !strings.HasPrefix(line, CSVFile+":") {
					t.Fatalf("%q does not name the file", line)
				}
			}
		}
		for i, day := range days {
			_, dateErr := puzzle.ParseDate(day.Date.String())
			if dateErr != nil || i > 0 && day.Date.Sub(days[i-1].Date) <= 0 || strings.ContainsAny(day.Title, "\r\n\x00") ||
				len(day.Rack) < tileKind.minCount || len(day.Rack) > tileKind.maxCount || len(day.Targets) < 1 || len(day.Targets) > targetKind.maxCount {
				t.Fatalf("not a playable day: %v", day)
			}
			for _, target := range day.Targets {
				if target.Steps < 1 || target.Steps != len(target.Way) || target.Way[target.Steps-1].Result != solver.Whole(int64(target.Value)) {
					t.Fatalf("no way to %v", target)
				}
			}
		}
	})
}
