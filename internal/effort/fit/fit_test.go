package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"numberchain/solver"
)

const (
	roundsHeading = "year,tiles,target,solved,working\n"
	handsHeading  = "tiles,seconds,solved_percent\n"
)

func writeFiles(t *testing.T, rounds, hands string) []string {
	paths := []string{filepath.Join(t.TempDir(), "rounds.csv"), filepath.Join(t.TempDir(), "hands.csv")}
	for i, text := range []string{rounds, hands} {
		if err := os.WriteFile(paths[i], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

// madeUpData has players who follow the solver: its rating, which is also returned, and its way.
func madeUpData(t *testing.T) (d data, ofRounds []float64) {
	random, rounds, hands := rand.New(rand.NewPCG(2, 4)), roundsHeading, handsHeading
	small := func() int { return 1 + random.IntN(10) }
	list := func(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }
	for range 40 {
		tiles, target := []int{25 * (1 + random.IntN(4)), small(), small(), small(), small(), small()}, 101+random.IntN(899)
		if rating, _ := solver.Rate(t.Context(), tiles, target, solver.Options{}); rating.Difficulty != nil {
			answer, _ := solver.Solve(t.Context(), tiles, target, solver.Options{})
			rounds += fmt.Sprintf("2000,%s,%d,%t,%s\n", list(tiles), target, *rating.Difficulty < 9, answer.Solutions[0].Expression)
			ofRounds = append(ofRounds, *rating.Difficulty)
		}
	}
	for range 120 {
		tiles := []int{small(), small(), small(), small()}
		if rating, _ := solver.Rate(t.Context(), tiles, 24, solver.Options{UseAll: true, Fractions: true}); rating.Difficulty != nil {
			hands += fmt.Sprintf("%s,%g,%g\n", list(tiles), *rating.Difficulty, 100-*rating.Difficulty)
		}
	}
	paths := writeFiles(t, rounds, hands)
	d, err := readData(paths[0], paths[1])
	if err != nil {
		t.Fatal(err)
	}
	return d, ofRounds
}

func TestTheFitSeesTheWaysThatTheSolverRatesAndShows(t *testing.T) {
	t.Parallel()
	d, ofRounds := madeUpData(t)
	var p predictions
	p.add(inUse(), d)
	ofHands, _ := outcomes(d.hands)
	got := slices.Concat(p.ofRounds, p.ofHands)
	for i, want := range append(ofRounds, ofHands...) {
		if math.Abs(max(0, got[i])-want) > 0.0051 {
			t.Errorf("puzzle %d: got %g, and the solver %g", i, got[i], want)
		}
	}
	// Only a tie between ways can lose anything.
	if p.choices < 15 || p.matched < 0.9*p.choices {
		t.Errorf("%g of %g ways matched", p.matched, p.choices)
	}
}

func TestTheFitLearnsFromPlayersWhoFollowTheModel(t *testing.T) {
	t.Parallel()
	d, _ := madeUpData(t)
	knowsNothing := model{0: 1, roundCurve: 0.5, handCurve: 0.5, sharpness: 1}
	p := crossValidate(knowsNothing, d)
	seconds, _ := outcomes(p.hands)
	if rankCorrelation(p.ofHands, seconds) < 0.85 || areaUnderCurve(p.ofRounds, p.solved) < 0.9 {
		t.Errorf("the measures are only %s", p)
	}
}

func TestOnlyTheOrderWithinASumOrAProductIsIgnored(t *testing.T) {
	for other, isSame := range map[string]bool{
		"2+5*(25-3)*6": true, "(25-3)*(6*5)+2": true, "2+6*(25-3)/5": false, "(25-3)*6*5-2": false, "25-3=22": false,
	} {
		if got := readForm(other).String() == readForm("(25-3)*6*5+2").String(); got != isSame {
			t.Errorf("%s: got %t", other, got)
		}
	}
	if a, b := readForm("9-(4-2)"), readForm("2+9-4"); a.String() != b.String() {
		t.Errorf("%s is not %s", a, b)
	}
}

func TestTheMeasuresShareOutTies(t *testing.T) {
	// The ranks are 1, 2.5, 2.5, 4 and 4, 3, 2, 1.
	values := []float64{10, 20, 20, 90}
	if got, want := rankCorrelation(values, []float64{4, 3, 2, 1}), -4.5/math.Sqrt(4.5*5); math.Abs(got-want) > 1e-12 {
		t.Errorf("got a correlation of %g, want %g", got, want)
	}
	// Of the four pairs of a solved round and a missed one, three are in order and one is tied.
	if got := areaUnderCurve(values, []float64{1, 1, 0, 0}); got != 3.5/4 {
		t.Errorf("got an area of %g", got)
	}
}

func TestABadFileIsNamedWithItsLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ round, hands, want string }{
		{"", "1 2 3 4,5,90\n", "the first line must be"},
		{"", handsHeading + "1 2 3 x,5,90\n", `hands.csv:2: "x" is not a tile`},
		{"", handsHeading + "1 2 3,5,90\n", "hands.csv:2: there must be 4 tiles, not 3"},
		{"", handsHeading + "1 2 3 4,few,90\n", `hands.csv:2: strconv.ParseFloat: parsing "few"`},
		{"2000,1 1 2 2 3 3,999,0,\n", handsHeading, "rounds.csv:2: no steps make the target"},
		{"2000,1 2 3 4 5 6,120,maybe,\n", handsHeading, `rounds.csv:2: strconv.ParseBool: parsing "maybe"`},
		{"", handsHeading + "1 2 3 4,5,90\n", "at least 5 puzzles"},
	} {
		err := run(writeFiles(t, roundsHeading+c.round, c.hands), new(strings.Builder))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
