package solver

import "slices"

const (
	maxSolutions = 10_000
	formBytes    = 300
)

// A lister finds every distinct expression for a value.
type lister struct {
	*tables
	seeker    seeker
	known     map[making][]*form
	dropsIdle bool
	cut       bool // a list grew too long to finish
}

type making struct {
	group *group
	value Number
}

func newLister(t *tables) *lister {
	return &lister{tables: t, seeker: seeker{tables: t}, known: map[making][]*form{}}
}

// listAll returns the distinct solutions for a value in order, and whether they
// are all there.
func (l *lister) listAll(value Number) (all []*form, complete bool) {
	for size := l.fewest; size <= l.most && len(all) <= maxSolutions && !l.stopped; size++ {
		// An idle part in a shortest solution is there because the rules need it.
		if len(all) > 0 && !l.dropsIdle {
			l.dropsIdle = true
			clear(l.known)
		}
		all = append(all, l.listSize(value, size, maxSolutions-len(all))...)
	}
	numerator, denominator := value.Ratio()
	complete = len(all) <= maxSolutions && !l.cut && !l.stopped && !l.limitMayHide(l.most, float64(numerator+denominator))
	return all[:min(len(all), maxSolutions)], complete
}

// listSize returns the distinct solutions of one size in order, and gives up
// once there are more than enough.
func (l *lister) listSize(value Number, size, enough int) []*form {
	found := newFormSet()
	for _, choice := range l.splitsOf(l.rack, size) {
		if len(found.forms) > enough {
			break
		}
		for _, f := range l.formsOf(choice.part, value) {
			found.add(f.name(), f)
		}
	}
	slices.SortFunc(found.forms, compareForms)
	return found.forms
}

// formsOf returns each form in which a group makes a value, written in the best way.
func (l *lister) formsOf(g *group, value Number) []*form {
	forms, ok := l.known[making{g, value}]
	if ok || !l.makes(g, value) {
		return forms
	}
	if g.size() == 1 {
		forms = []*form{tileForm(value)}
	} else {
		forms = l.gather(g, value).forms
	}
	if l.dropsIdle {
		forms = slices.DeleteFunc(forms, func(f *form) bool { return !f.isTile() && f.isIdle(l.fractions) })
	}
	l.known[making{g, value}] = forms
	l.keep(groupBytes + len(forms)*(formBytes+16*g.size()))
	return forms
}

func (l *lister) gather(g *group, value Number) *formSet {
	found := newFormSet()
	for e := range l.endings(g, value) {
		if !l.tick() {
			break
		}
		for _, other := range l.formsOf(e.rest, e.other) {
			for _, known := range l.formsOf(e.group, e.known) {
				if len(found.forms) > maxSolutions || !l.tick() {
					l.cut = true
					return found
				}
				left, right := operands(e.move, known, other)
				found.addStep(left, e.op, right, value)
			}
		}
	}
	return found
}

func (l *lister) makes(g *group, value Number) bool {
	if g.listed {
		return g.has(value)
	}
	goal := &sighting{value: value}
	l.seeker.goal = goal
	l.seeker.start(g.size())
	l.seeker.seek(g, g.size())
	return goal.seen
}

// A sighting is the goal of learning whether one value can be made.
type sighting struct {
	value Number
	seen  bool
}

func (s *sighting) wanted(int) window {
	if s.seen {
		return nothing
	}
	return only(s.value)
}

func (s *sighting) offer(value Number, _ int, _ func() *expression) {
	s.seen = s.seen || value == s.value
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
	if !commutes(op) || mayLead(left.expression, right.expression) {
		f := joinForms(left, op, right, result)
		s.add(f.key, f)
	}
	if commutes(op) && mayLead(right.expression, left.expression) {
		f := joinForms(right, op, left, result)
		s.add(f.key, f)
	}
}

// polish returns the way that a person is most likely to find, among those of
// the same value and size as e. It looks only as far as is cheap.
func (l *lister) polish(e *expression) *expression {
	const mostTiles, mostGroups = 6, 100
	var forms []*form
	switch {
	case e.size > mostTiles:
	case l.counts[e.size] > mostGroups:
		forms = l.formsOf(l.groupOf(e.tiles()), e.value)
	default:
		forms = l.listSize(e.value, e.size, maxSolutions)
	}
	if len(forms) == 0 {
		return e
	}
	return slices.MinFunc(forms, compareForms).expression
}
