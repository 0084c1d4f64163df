package census

import (
	"cmp"
	"slices"

	"numberchain/internal/search"
)

// A tally adds up racks, in any order.
type tally struct {
	Totals
	scope   Scope
	racks   []RackCount // only if the hardest are wanted
	targets []TargetCount
}

func newTally(scope Scope) *tally {
	t := &tally{scope: scope}
	for target := scope.From; target <= scope.To; target++ {
		t.targets = append(t.targets, TargetCount{Target: target})
	}
	return t
}

func (t *tally) add(rack []int, within []search.Set) {
	solvable := 0
	for steps, set := range within {
		count := set.Len()
		t.BySteps[steps] += count - solvable
		solvable = count
	}
	t.Racks++
	t.Problems += len(t.targets)
	t.Solvable += solvable
	if solvable == len(t.targets) {
		t.PerfectRacks++
	}
	if t.scope.Hardest > 0 {
		t.racks = append(t.racks, RackCount{rack, solvable})
		for target := range within[len(within)-1].All() {
			t.targets[int(target)-t.scope.From].Solvable++
		}
	}
}

// census lists the hardest first. Of two that are equally hard, the lower comes first.
func (t *tally) census() Census {
	if t.scope.Hardest <= 0 {
		return Census{Totals: t.Totals}
	}
	slices.SortFunc(t.racks, func(a, b RackCount) int {
		return cmp.Or(a.Solvable-b.Solvable, slices.Compare(a.Tiles, b.Tiles))
	})
	slices.SortFunc(t.targets, func(a, b TargetCount) int { return cmp.Or(a.Solvable-b.Solvable, a.Target-b.Target) })
	return Census{t.Totals, t.racks[:min(t.scope.Hardest, len(t.racks))], t.targets[:min(t.scope.Hardest, len(t.targets))]}
}
