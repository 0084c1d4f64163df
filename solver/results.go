package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"numberchain/internal/search"
	"numberchain/internal/signs"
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

// Solution returns a way to the value in that many steps. For up to six tiles it
// is the way that [Solve] gives, unless the search was cut short. Only a Result
// that came from [Results] has one.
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
	if p.fitsBitsetTable(to) {
		return surveyByBitsetTable(p, from, to), nil
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()
	return survey(newTables(ctx, p), from, to), nil
}

// fitsBitsetTable reports whether the bitset table of package search can list
// the results. It is much faster than the general search, but knows only the
// television show's rules.
func (p *problem) fitsBitsetTable(to int) bool {
	// A group of five takes as many bits as the end of the range times the largest tile.
	const maxBits = 1 << 22
	return p.method != Recursive && len(p.ops) == len(signs.All) && !p.fractions && p.skipsIdle() &&
		len(p.tiles) <= search.MaxTiles && p.tiles[0] <= search.MaxTile && to <= min(search.MaxValue, maxBits/p.tiles[0])
}

func surveyByBitsetTable(p *problem, from, to int) Survey {
	rack := &bitsetRack{search.NewTable(search.Limits{
		From: int64(from), To: int64(to), LargestTile: int64(p.tiles[0]), MaxSteps: p.most - 1, Ceiling: limit - 1,
	}).Search(p.tiles)}
	within := rack.Within()
	reached := within[len(within)-1]
	results := make([]Result, 0, reached.Len())
	for value := range reached.All() {
		steps := slices.IndexFunc(within, func(s search.Set) bool { return s.Has(value) })
		results = append(results, Result{int(value), steps, rack})
	}
	return Survey{Results: results, Proven: true}
}

// A bitsetRack is a rack in the bitset table. It works out a way only when asked.
type bitsetRack struct{ search.Rack }

func (r *bitsetRack) wayTo(value int) *expression {
	way, _ := r.Way(int64(value))
	// A step follows the steps of its right number, which follow those of its left.
	// So the expression is read from the end of the way.
	var take func(value int64, isResult bool) *expression
	take = func(value int64, isResult bool) *expression {
		if !isResult {
			return leaf(Whole(value))
		}
		step := way[len(way)-1]
		way = way[:len(way)-1]
		right := take(step.Right, step.RightIsResult)
		return join(take(step.Left, step.LeftIsResult), Op(step.Op), right, Whole(value))
	}
	return take(int64(value), len(way) > 0)
}
