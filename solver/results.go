package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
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

// A wayFinder returns an expression for a result that it has found.
type wayFinder interface{ wayTo(Result) *expression }

// Solution returns a way to the value in that many steps. For up to six tiles it
// is the way that [Solve] gives, unless the search was cut short. Only a Result
// that came from [Results] or [Catalog.Survey] has one.
func (r Result) Solution() Solution {
	if r.ways == nil {
		return Solution{}
	}
	return r.ways.wayTo(r).solution()
}

// Results finds every whole value in a range that the tiles can make, with its
// fewest steps. The range includes both ends, and has the bounds of a target of
// [Solve]. Any method but [Random] will do.
func Results(ctx context.Context, tiles []int, from, to int, options Options) (Survey, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkRange(from, to)); err != nil {
		return Survey{}, err
	}
	if p.method == Random {
		return Survey{}, errors.New("a random search cannot list results; choose auto, cached or recursive")
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()
	if len(tiles) > maxSweptTiles || p.method == Recursive {
		return searchRange(newTables(ctx, p), from, to), nil
	}
	return newCatalog(ctx, p, from, to, shortestWays).Survey(), nil
}

func checkRange(from, to int) error {
	err := cmp.Or(checkValue("the start of the range", from), checkValue("the end of the range", to))
	if err == nil && from > to {
		return fmt.Errorf("the range from %d to %d is empty", from, to)
	}
	return err
}

// surveyOf sorts the results of a search that went from the fewest tiles to the most, and says whether they are proven.
func (p *problem) surveyOf(results []Result, from, to int, finished bool) Survey {
	slices.SortFunc(results, func(a, b Result) int { return a.Value - b.Value })
	sizeInDoubt := p.most
	if len(results) == to-from+1 {
		// Once every value is found, a result above 2^53 could hide only a shorter way.
		finished, sizeInDoubt = true, slices.MaxFunc(results, func(a, b Result) int { return a.Steps - b.Steps }).Steps
	}
	return Survey{results, finished && !p.limitMayHide(sizeInDoubt, float64(to+1))}
}
