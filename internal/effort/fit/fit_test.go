package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"numberchain/internal/effort"
	"numberchain/solver"
)

const header = "tiles,seconds,solved_percent\n"

func writeCSV(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "hands.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// madeUpHands have times that follow the solver's rating exactly.
func madeUpHands(t *testing.T) []hand {
	random, text := rand.New(rand.NewPCG(2, 4)), header
	for range 120 {
		tiles := []int{1 + random.IntN(13), 1 + random.IntN(13), 1 + random.IntN(6), 1 + random.IntN(6)}
		rating, err := solver.Rate(t.Context(), tiles, target, rules)
		if err != nil {
			t.Fatal(err)
		}
		if d := rating.Difficulty; d != nil {
			text += fmt.Sprintf("%s,%g,%g\n", strings.Trim(fmt.Sprint(tiles), "[]"), *d, 100-*d)
		}
	}
	hands, err := readHands(writeCSV(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return hands
}

func TestTheFitSeesTheWaysThatTheSolverRates(t *testing.T) {
	t.Parallel()
	// Multiplying by 1 has no trait, so it costs only what every step does.
	threeSteps := 3 * effort.Of(effort.Step{Left: effort.Operand{Value: 2}, Op: '*', Right: effort.Operand{Value: 1}, Result: 2})
	for _, h := range madeUpHands(t) {
		var chance float64
		for _, traits := range h.ways {
			cost := threeSteps
			for i, times := range traits {
				cost += times * effort.Weights[i].Cost
			}
			chance += cost.Chance()
		}
		if got := -math.Log(chance); math.Abs(got-h.seconds) > 0.0051 {
			t.Errorf("%v: got %g, and the solver %g", h.tiles, got, h.seconds)
		}
	}
}

func TestTheFitLearnsTimesThatFollowTheModel(t *testing.T) {
	t.Parallel()
	hands := madeUpHands(t)
	seconds, _ := outcomes(hands)
	if got := rankCorrelation(crossValidate(hands), seconds); got < 0.97 {
		t.Errorf("the rank correlation is only %g", got)
	}
}

func TestEqualValuesShareARank(t *testing.T) {
	// The ranks are 1, 2.5, 2.5, 4 and 4, 3, 2, 1.
	got := rankCorrelation([]float64{10, 20, 20, 90}, []float64{4, 3, 2, 1})
	if want := -4.5 / math.Sqrt(4.5*5); math.Abs(got-want) > 1e-12 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestABadFileIsNamedWithItsLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1 2 3 4,5,90\n":            "the first line must be",
		header + "1 2 3 x,5,90\n":   `hands.csv:2: "x" is not a tile`,
		header + "1 2 3,5,90\n":     "hands.csv:2: a hand has 4 tiles, not 3",
		header + "1 2 3 4,few,90\n": `hands.csv:2: strconv.ParseFloat: parsing "few"`,
		header + "1 1 1 1,5,90\n":   "hands.csv:2: the hand has no solution",
		header + "1 2 3 4,5,90\n":   "at least 10 are needed",
	} {
		if err := run([]string{writeCSV(t, text)}, new(strings.Builder)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
