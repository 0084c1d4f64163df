package solver_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"numberchain/solver"
)

type checkCase struct {
	Working string
	puzzle
	Target int
	Want   solver.Verdict
}

func checkCases(t testingT) (cases []checkCase) {
	data, err := os.ReadFile("../tests/cases/check.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	return cases
}

func TestSharedCheckCases(t *testing.T) {
	t.Parallel()
	for _, c := range checkCases(t) {
		got, err := solver.Check(c.Working, c.Tiles, c.Target, c.options(""))
		message := got.Message
		if got.Message = ""; err != nil || got != c.Want || got.Valid != (message == "") {
			t.Errorf("%q: got %+v, %q, %v; want %+v", c.Working, got, message, err, c.Want)
		}
	}
}

func TestCheckBoundsTheLengthInCharacters(t *testing.T) {
	for padding, want := range map[int]string{4999: "", 5000: "too_long"} {
		got, err := solver.Check(strings.Repeat("\u00a0", padding)+"7", []int{7}, 7, solver.Options{})
		if err != nil || got.Reason != want {
			t.Errorf("after %d spaces: got %+v, %v", padding, got, err)
		}
	}
}

// checkPassesCheck is applied to every solution in the solver's tests, as an expression, as steps and as both.
func checkPassesCheck(t testingT, p puzzle, s solver.Solution) {
	t.Helper()
	steps := make([]string, len(s.Way))
	for i, step := range s.Way {
		steps[i] = step.String()
	}
	asSteps := strings.Join(steps, "\n")
	for _, working := range []string{s.Expression, asSteps, asSteps + "\n" + s.Expression} {
		got, err := solver.Check(working, p.Tiles, 1, p.options(""))
		if working != "" && (err != nil || !got.Valid || got.Value != s.Value || got.Steps != s.Steps) {
			t.Fatalf("%q is a solution for %s, but Check gives %+v, %v", working, s.Value, got, err)
		}
	}
}

// FuzzCheck tests that the brute force can make whatever passes the check, in as many steps.
func FuzzCheck(f *testing.F) {
	for _, c := range checkCases(f) {
		f.Add(c.Working, c.Fractions)
	}
	tiles := []int{75, 4, 7, 4}
	possible := map[string]bool{}
	for _, fractions := range []bool{false, true} {
		for steps := range tiles {
			newOracle(puzzle{Tiles: tiles, Fractions: fractions}, true).eachDerivation(steps, func(m *derivation) {
				possible[fmt.Sprint(fractions, steps, " ", m.value.RatString())] = true
			})
		}
	}
	f.Fuzz(func(t *testing.T, working string, fractions bool) {
		got, err := solver.Check(working, tiles, 307, solver.Options{Fractions: fractions})
		if err != nil || got.Valid != (got.Reason == "") || got.Valid && !possible[fmt.Sprint(fractions, got.Steps, " ", got.Value)] {
			t.Fatalf("%q: got %+v, %v", working, got, err)
		}
	})
}

func ExampleCheck() {
	for _, working := range []string{"75 x 4 = 300, 300 + 7 = 307", "75 ÷ 4 + 7"} {
		verdict, _ := solver.Check(working, []int{75, 4, 7}, 307, solver.Options{})
		if verdict.Valid {
			fmt.Println(verdict.Value, "in", verdict.Steps, "steps")
		} else {
			fmt.Println(verdict.Reason+":", verdict.Message)
		}
	}
	// Output:
	// 307 in 2 steps
	// not_whole: 75 ÷ 4 is not a whole number.
}

func TestCheckPlacesAFaultWithinItsLine(t *testing.T) {
	got, err := solver.Check("75*4=300\n300^7", []int{75, 4, 7}, 307, solver.Options{})
	if want := `Line 2: "^" is out of place at character 4.`; err != nil || got.Message != want {
		t.Errorf("got %q, %v; want %q", got.Message, err, want)
	}
}
