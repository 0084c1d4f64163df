package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

// A Survey lists the whole values in a range that some tiles can make.
type Survey struct {
	// Results are in rising order.
	Results []Result `json:"results"`
	// Proven says that no value is missing, and none has a shorter way.
	Proven bool `json:"proven"`
}

// A Result is a value that can be made, and its fewest steps.
type Result struct {
	Value int `json:"value"`
	Steps int `json:"steps"`
	ways  wayFinder
}

// A wayFinder returns an expression for a value that is known to have one.
type wayFinder interface{ wayTo(value int) *expression }

// Solution returns a way to the value in that many steps. Only a Result that
// came from [Results] has one.
func (r Result) Solution() Solution {
	if r.ways == nil {
		return Solution{}
	}
	return r.ways.wayTo(r.Value).solution()
}

// Results finds every whole value in a range that the tiles can make, with its
// fewest steps. The range includes both ends, and has the bounds of a target of
// [Solve]. Any method but [Random] will do.
func Results(ctx context.Context, tiles []int, from, to int, options Options) (Survey, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkValue("the start of the range", from), checkValue("the end of the range", to)); err != nil {
		return Survey{}, err
	}
	if from > to {
		return Survey{}, fmt.Errorf("the range from %d to %d is empty", from, to)
	}
	if p.method == Random {
		return Survey{}, errors.New("a random search cannot list results; choose auto, cached or recursive")
	}
	if p.fitsShowTable(to) {
		return surveyByShowTable(p, from, to), nil
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()
	return survey(newTables(ctx, p), from, to), nil
}
