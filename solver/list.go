package solver

import "slices"

const (
	maxSolutions = 10_000
	formBytes    = 100
)

// A lister finds every distinct expression for a value.
type lister struct {
	*graph
	// One set for each size is enough, since a node's parts are smaller than it.
	sets    [maxTiles + 1]formSet
	tooLong bool // a list grew too long to finish
}

// listAll returns the distinct solutions for a value in order, and whether they
// are all there.
func (l *lister) listAll(value Number) (all []*form, complete bool) {
	l.tooLong = false
	for size := l.fewest; size <= l.most && len(all) <= maxSolutions && !l.stopped; size++ {
		// Idle steps are kept only in the shortest solutions, where the rules must need them.
		rule, shorter := keepIdle, len(all)
		if shorter > 0 {
			rule = dropIdle
		}
		for n := range l.roots(value, size) {
			forms := l.formsOf(n, rule)
			for i := range forms {
				all = append(all, &forms[i])
			}
			if len(all) > maxSolutions {
				break
			}
		}
		slices.SortFunc(all[shorter:], func(a, b *form) int { return compareWays(&a.way, &b.way) })
		if value == Whole(1) {
			all = withDistinctNames(all)
		}
	}
	numerator, denominator := value.Ratio()
	complete = len(all) <= maxSolutions && !l.tooLong && !l.stopped && !l.limitMayHide(l.most, float64(numerator+denominator))
	return all[:min(len(all), maxSolutions)], complete
}

// withDistinctNames keeps the first form of each name.
func withDistinctNames(forms []*form) []*form {
	seen := map[uint64]bool{}
	return slices.DeleteFunc(forms, func(f *form) bool {
		repeated := seen[f.name()]
		seen[f.name()] = true
		return repeated
	})
}

// formsOf returns each form of a node, written in the best way.
func (l *lister) formsOf(n *node, rule idleRule) []form {
	return n.noted().forms[rule].get(func() []form {
		if n.size() == 1 {
			return []form{tileForm(n.value)}
		}
		forms := l.collectForms(n, rule)
		if rule == dropIdle {
			forms = slices.DeleteFunc(forms, func(f form) bool { return f.isIdle(l.fractions) })
		}
		l.countBytes(len(forms) * formBytes)
		return slices.Clone(forms)
	})
}

// collectForms returns a list that lasts until the next call for a node of the same size.
func (l *lister) collectForms(n *node, rule idleRule) []form {
	found := &l.sets[n.size()]
	*found = formSet{forms: found.forms[:0]}
	for e := range l.edgesOf(n) {
		lefts, rights, cost := l.formsOf(e.left, rule), l.formsOf(e.right, rule), e.cost(n.value)
		for i := range lefts {
			for j := range rights {
				if len(found.forms) > maxSolutions || !l.tick() {
					l.tooLong = true
					return found.forms
				}
				found.add(joinForms(&lefts[i], e.op, &rights[j], n.value, cost))
			}
		}
	}
	return found.forms
}

// A formSet keeps the best way to write each form.
type formSet struct {
	forms []form
	at    map[uint64]int // by key, once the forms are too many to scan
}

func (s *formSet) add(f form) {
	if i, ok := s.find(f.key); !ok {
		s.forms = append(s.forms, f)
	} else if compareWays(&f.way, &s.forms[i].way) < 0 {
		s.forms[i] = f
	}
}

func (s *formSet) find(key uint64) (int, bool) {
	const maxScanned = 64
	if len(s.forms) <= maxScanned {
		for i := range s.forms {
			if s.forms[i].key == key {
				return i, true
			}
		}
		return 0, false
	}
	if s.at == nil {
		s.at = map[uint64]int{}
	}
	for i := len(s.at); i < len(s.forms); i++ {
		s.at[s.forms[i].key] = i
	}
	i, ok := s.at[key]
	return i, ok
}

func solutionsOf(forms []*form) []Solution {
	solutions := make([]Solution, len(forms))
	for i, f := range forms {
		solutions[i] = f.solution()
	}
	return solutions
}
