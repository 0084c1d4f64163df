package solver

import "slices"

const (
	maxSolutions = 10_000
	formBytes    = 300
)

// A lister finds every distinct expression for a value.
type lister struct {
	*tables
	backward  backwardSearch
	known     map[groupValue][]*form
	dropsIdle bool
	tooLong   bool // a list grew too long to finish
}

func newLister(t *tables) *lister {
	return &lister{tables: t, backward: backwardSearch{tables: t}, known: map[groupValue][]*form{}}
}

// listAll returns the distinct solutions for a value in order, and whether they
// are all there.
func (l *lister) listAll(value Number) (all []*form, complete bool) {
	for size := l.fewest; size <= l.most && len(all) <= maxSolutions && !l.stopped; size++ {
		// Idle steps are kept only in the shortest solutions, where the rules must need them.
		if len(all) > 0 && !l.dropsIdle {
			l.dropsIdle = true
			clear(l.known)
		}
		all = append(all, l.listSize(value, size, maxSolutions-len(all))...)
	}
	numerator, denominator := value.Ratio()
	complete = len(all) <= maxSolutions && !l.tooLong && !l.stopped && !l.limitMayHide(l.most, float64(numerator+denominator))
	return all[:min(len(all), maxSolutions)], complete
}

// listSize returns the distinct solutions of one size in order. It stops early
// once it has more than enough.
func (l *lister) listSize(value Number, size, enough int) []*form {
	found := newFormSet()
	for choice := range l.choices(size) {
		if len(found.forms) > enough {
			break
		}
		for _, f := range l.formsOf(groupValue{choice, value, l.mustSigns}) {
			found.add(f.name(), f)
		}
	}
	slices.SortFunc(found.forms, compareForms)
	return found.forms
}

// formsOf returns each form in which a group makes a value, written in the best way.
func (l *lister) formsOf(want groupValue) []*form {
	g, value := want.group, want.value
	forms, ok := l.known[want]
	if ok || !l.backward.makes(g, value) {
		return forms
	}
	if g.size() == 1 {
		forms = []*form{tileForm(value)}
	} else {
		forms = l.collectForms(want).forms
	}
	if l.dropsIdle {
		forms = slices.DeleteFunc(forms, func(f *form) bool { return !f.isTile() && f.isIdle(l.fractions) })
	}
	l.known[want] = forms
	l.countBytes(groupBytes + len(forms)*(formBytes+16*g.size()))
	return forms
}

func (l *lister) collectForms(want groupValue) *formSet {
	found := newFormSet()
	for e := range l.lastSteps(want) {
		if !l.tick() {
			break
		}
		for _, other := range l.formsOf(e.other) {
			for _, known := range l.formsOf(e.known) {
				if len(found.forms) > maxSolutions || !l.tick() {
					l.tooLong = true
					return found
				}
				left, right := operands(e.move, known, other)
				found.addStep(left, e.op, right, want.value)
			}
		}
	}
	return found
}

// A formSet keeps the best way to write each form, in the order first found.
type formSet struct {
	forms []*form
	at    map[string]int
}

func newFormSet() *formSet { return &formSet{at: map[string]int{}} }

func (s *formSet) add(key string, f *form) {
	if i, ok := s.at[key]; !ok {
		s.at[key] = len(s.forms)
		s.forms = append(s.forms, f)
	} else if compareForms(f, s.forms[i]) < 0 {
		s.forms[i] = f
	}
}

// addStep adds a step in each order that a person might write it.
func (s *formSet) addStep(left *form, op Op, right *form, result Number) {
	if mayWrite(left.expression, op, right.expression) {
		f := joinForms(left, op, right, result)
		s.add(f.key, f)
	}
	if op.sign().Commutes && mayWrite(right.expression, op, left.expression) {
		f := joinForms(right, op, left, result)
		s.add(f.key, f)
	}
}

// count returns how many solutions listAll gives.
func (l *lister) count(value Number) int {
	all, _ := l.listAll(value)
	return len(all)
}
