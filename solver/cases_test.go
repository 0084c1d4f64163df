package solver_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"numberchain/solver"
)

// A sharedCase is a line of the file that the JavaScript solver runs too. Its rules
// have the names of their flags. Value is null if there is no expression, Results pairs
// each value with its steps, and Error has words that the message holds.
type sharedCase struct {
	Name string
	puzzle
	Target, From, To int
	Want             struct {
		Value                   json.RawMessage
		Steps                   int
		Exact, Proven, Complete bool
		Expression, Error       string
		Expressions             []string
		Results                 [][2]int
	}
}

func eachCase(t *testing.T, list string, test func(*testing.T, sharedCase)) {
	data, err := os.ReadFile("../tests/cases/solver.json")
	if err != nil {
		t.Fatal(err)
	}
	var lists map[string][]sharedCase
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&lists); err != nil || len(lists[list]) == 0 {
		t.Fatalf("no cases in %q: %v", list, err)
	}
	for _, c := range lists[list] {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func TestSharedSolveCases(t *testing.T) {
	t.Parallel()
	eachCase(t, "solve", func(t *testing.T, c sharedCase) {
		want := outcome{strings.Trim(string(c.Want.Value), `"`), c.Want.Steps}
		if want.value == "null" {
			want = outcome{}
		}
		// Where every tile is used, a valid exact solution is its own proof.
		if !testing.Short() && (!c.UseAll || !c.Want.Exact) {
			if truth := newOracle(c.puzzle, c.Want.Proven).closest(c.Target); want != truth {
				t.Fatalf("the case says %v, and brute force %v", want, truth)
			}
		}
		for _, method := range exactMethods {
			if method == solver.Recursive && len(c.Tiles) > 8 {
				continue
			}
			got, answer := solve(t, c.puzzle, c.Target, method)
			if got != want || answer.Exact != c.Want.Exact || answer.Proven != c.Want.Proven {
				t.Errorf("%s: got %+v", method, answer)
			} else if c.Want.Expression != "" && answer.Solutions[0].Expression != c.Want.Expression {
				t.Errorf("%s: got %s, want %s", method, answer.Solutions[0].Expression, c.Want.Expression)
			}
		}
	})
}

func TestSharedAllCases(t *testing.T) {
	t.Parallel()
	eachCase(t, "all", func(t *testing.T, c sharedCase) {
		answer, err := solver.SolveAll(withoutTimeout(t), c.Tiles, c.Target, c.options(""))
		checkList(t, c.puzzle, c.Target, answer, err)
		var got []string
		for _, s := range answer.Solutions {
			got = append(got, s.Expression)
		}
		if !slices.Equal(got, c.Want.Expressions) || answer.Complete != c.Want.Complete {
			t.Errorf("got %q, complete %t", got, answer.Complete)
		}
	})
}

func TestSharedResultsCases(t *testing.T) {
	t.Parallel()
	eachCase(t, "results", func(t *testing.T, c sharedCase) {
		if truth := newOracle(c.puzzle, c.Want.Proven).results(c.From, c.To); !slices.Equal(c.Want.Results, truth) {
			t.Fatalf("brute force gives %v", truth)
		}
		for _, method := range exactMethods {
			if got, proven := results(t, c.puzzle, c.From, c.To, method); !slices.Equal(got, c.Want.Results) || proven != c.Want.Proven {
				t.Errorf("%s: got %v, proven %t", method, got, proven)
			}
		}
	})
}

func TestSharedBadInput(t *testing.T) {
	t.Parallel()
	eachCase(t, "bad", func(t *testing.T, c sharedCase) {
		var err error
		if c.To != 0 {
			_, err = solver.Results(t.Context(), c.Tiles, c.From, c.To, c.options(""))
		} else {
			_, err = solver.Solve(t.Context(), c.Tiles, c.Target, c.options(""))
		}
		if err == nil || !strings.Contains(err.Error(), c.Want.Error) {
			t.Errorf("got %v, want %q in it", err, c.Want.Error)
		}
	})
}
