package search

import (
	"iter"
	"slices"
)

// A Rack is a set of tiles that has been searched.
type Rack struct {
	limits *Limits
	whole  *group
	// If it is not nil, only the groups in it count, each as the one that it maps to.
	narrowed map[*group]*group
}

// Within returns, for each number of steps k from 0 to the most allowed, the
// values in range that can be made in k steps or fewer. So the first set that
// holds a value gives its fewest steps. The sets are the caller's to change.
func (r Rack) Within() []Set {
	within := make([]Set, min(r.limits.MaxSteps, r.whole.steps())+1)
	for steps := range within {
		within[steps] = newSet(r.limits.To)
	}
	for g := range r.groups() {
		if g.steps() >= len(within) {
			break
		}
		set := within[g.steps()]
		set.addAll(g.bits)
		if r.limits.To > largestSmall && g.list != nil {
			set.addUpTo(g.large, r.limits.To)
		}
	}
	for steps, set := range within {
		set.keepBetween(r.limits.From, r.limits.To)
		if steps > 0 {
			set.addAll(within[steps-1])
		}
	}
	return within
}

// groups yields every group of the rack, from the fewest tiles to the most.
func (r Rack) groups() iter.Seq[*group] {
	return func(yield func(*group) bool) {
		visit := func(g *group) bool {
			if r.narrowed != nil {
				g = r.narrowed[g]
			}
			return g == nil || yield(g)
		}
		for _, s := range r.whole.splits {
			if !visit(s.minor) {
				return
			}
		}
		for _, s := range slices.Backward(r.whole.splits) {
			if !visit(s.major) {
				return
			}
		}
		visit(r.whole)
	}
}
