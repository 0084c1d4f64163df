package puzzle

import (
	"slices"
	"strings"

	"numberchain/internal/signs"
)

// Rules pass the trial if a tenth of some fixed racks have a set of targets. A
// browser must be able to draw any later day, and would wait too long otherwise.
const (
	trialRacks  = 200
	trialNeeded = trialRacks / 10
)

// A remedy is offered if it passes this shorter trial, which asks for a larger share.
const (
	remedyRacks  = 40
	remedyNeeded = remedyRacks / 5
)

// racksWithSets deals the trial's first racks, and counts those that have a set
// of targets. It stops as soon as it has enough.
func (r Rules) racksWithSets(racks, enough int) int {
	solver := newRackSolver(r)
	random := unseeded
	var sets targetSets
	count := 0
	for i := 0; i < racks && count < enough; i++ {
		sets.count(solver.solve(r.deal(&random)).candidates, r.TargetRange[1], r.targetGap())
		if sets.total() > 0 {
			count++
		}
	}
	return count
}

// A remedy is a way to loosen one key.
type remedy struct {
	key    string
	advice string
	apply  func(*Rules)
}

var remedies = []remedy{
	{"ceiling", "raise ceiling", func(r *Rules) { r.Ceiling = maxCeiling }},
	{"near", "lower the second number of near", func(r *Rules) { r.Near = [2]int{} }},
	{"steps", "put steps in rising order", func(r *Rules) { slices.Sort(r.Steps) }},
	{"steps", "lower the numbers in steps", func(r *Rules) { r.addToSteps(-1) }},
	{"steps", "raise the numbers in steps", func(r *Rules) { r.addToSteps(1) }},
	{"target_range", "lower the first number of target_range", func(r *Rules) { r.TargetRange[0] = 1 }},
	{"target_range", "raise the second number of target_range", func(r *Rules) {
		r.TargetRange[1] = min(4*r.TargetRange[1], maxTarget)
		r.Ceiling = max(r.Ceiling, r.TargetRange[1])
	}},
	{"ops", "allow more signs in ops", func(r *Rules) { r.Ops = signs.Typed }},
	{"table", "do without table", func(r *Rules) { r.Table = 0 }},
	{"small", "put a wider mix of numbers in small", func(r *Rules) { r.Small = oneToTenTwice }},
	{"steps", "list fewer targets in steps", func(r *Rules) { r.Steps = r.Steps[len(r.Steps)/2:] }},
}

func (r *Rules) addToSteps(change int) {
	for i, steps := range r.Steps {
		r.Steps[i] = min(max(steps+change, 1), r.Tiles-1)
	}
}

func (m remedy) helps(rules Rules) bool {
	loosened := rules.clone()
	m.apply(&loosened)
	return len(loosened.keysDifferentFrom(rules)) > 0 && loosened.validate() == nil &&
		loosened.racksWithSets(remedyRacks, remedyNeeded) == remedyNeeded
}

// checkTrial needs rules that are within bounds. Its error lists the remedies that help.
func (r Rules) checkTrial() *RuleError {
	changed := r.changedKeys()
	if len(changed) == 0 {
		return nil // The tests check that the built-in levels pass.
	}
	count := r.racksWithSets(trialRacks, trialNeeded)
	if count == trialNeeded {
		return nil
	}

	// The keys that the owner has changed are the likeliest cause, so they go first.
	var likely, others []remedy
	for _, m := range remedies {
		switch {
		case !m.helps(r):
		case slices.Contains(changed, m.key):
			likely = append(likely, m)
		default:
			others = append(others, m)
		}
	}
	key, advice := changed[0], "no one change is enough, so start from a level and change one key at a time"
	if helpful := slices.Concat(likely, others); len(helpful) > 0 {
		key, advice = helpful[0].key, adviceFrom(helpful)
	}
	return ruleError(key, "leaves too few racks with a puzzle (%d of the %d tried, and %d are needed): %s", count, trialRacks, trialNeeded, advice)
}

func adviceFrom(helpful []remedy) string {
	const maxOffered = 3
	var advice []string
	for _, m := range helpful[:min(len(helpful), maxOffered)] {
		advice = append(advice, m.advice)
	}
	return strings.Join(advice, ", or ")
}
