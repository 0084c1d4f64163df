package solver

import (
	"slices"

	"numberchain/internal/search"
)

// fitsShowTable reports whether the table of the daily draw can list the
// results. It knows only the show's rules, and takes well under a millisecond.
func (p *problem) fitsShowTable(to int) bool {
	const mostBits = 1 << 22 // for each group of five
	return p.method != Recursive && len(p.ops) == len(allSigns) && !p.fractions && p.fewest == 1 &&
		len(p.tiles) <= search.MaxTiles && p.tiles[0] <= search.MaxTile && to <= min(search.MaxValue, mostBits/p.tiles[0])
}

func surveyByShowTable(p *problem, from, to int) Survey {
	rack := &showRack{search.NewTable(search.Limits{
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

// A showRack works out a way only when it is asked for.
type showRack struct{ search.Rack }

func (r *showRack) wayTo(value int) *expression {
	var made []*expression
	take := func(operand int64) *expression {
		for i, e := range made {
			if e.value == Whole(operand) {
				made = slices.Delete(made, i, i+1)
				return e
			}
		}
		return leaf(Whole(operand))
	}
	way, _ := r.Way(int64(value))
	for _, step := range way {
		e := join(take(step.Left), Op(step.Op), take(step.Right), Whole(step.Result))
		made = append(made, e)
	}
	return take(int64(value))
}
