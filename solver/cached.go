package solver

import "slices"

// A goal says what a search is for, and keeps what it finds.
type goal interface {
	// wanted returns the values still worth offering from expressions of a size.
	wanted(size int) window
	// offer shows the goal a value. It calls build if it keeps the value.
	offer(value Number, size int, build func() *expression)
}

// A seeker works backwards from what a goal wants. A value of a few tiles and a
// move leave a window for the other tiles to reach, and so on down, until those
// left are few enough to have a list. So the largest groups are never stored.
type seeker struct {
	*tables
	goal goal
	size int    // of the whole expression
	path []link // from the last step of the expression inwards
	// windows[i] is what the tiles left after i links have to make.
	windows [maxTiles]window
}

// manyGroups is the most groups of one size that are searched one at a time.
const manyGroups = 1000

// searchCached offers the goal all that it wants from expressions of one size.
func (t *tables) searchCached(g goal, size int) {
	s := &seeker{tables: t, goal: g}
	s.start(size)
	if t.counts[size] > manyGroups {
		s.seek(t.rack, size)
		return
	}
	for _, choice := range t.splitsOf(t.rack, size) {
		s.seek(choice.part, size)
	}
}

func (s *seeker) start(size int) {
	s.size, s.path = size, s.path[:0]
	s.aim()
}

// aim works out every window again, since a goal wants less as it finds more.
func (s *seeker) aim() {
	s.windows[0] = s.goal.wanted(s.size).legal(s.fractions)
	for i, l := range s.path {
		s.windows[i+1] = nothing
		if !s.windows[i].isEmpty() {
			s.windows[i+1] = l.otherWindow(s.windows[i], l.known, s.fractions)
		}
	}
}

func (s *seeker) window() *window { return &s.windows[len(s.path)] }

// push adds a link to the path, unless it leaves nothing to look for.
func (s *seeker) push(l link) bool {
	if l.known == Whole(1) && (l.op == Multiply || l.op == Divide && !l.knownFirst) && s.skipsIdle() {
		return false
	}
	other := l.otherWindow(*s.window(), l.known, s.fractions)
	if other.isEmpty() {
		return false
	}
	s.path = append(s.path, l)
	*s.window() = other
	return true
}

func (s *seeker) pop() { s.path = s.path[:len(s.path)-1] }

// seek finds each value in the window that some number of tiles from a pool make.
func (s *seeker) seek(pool *group, size int) {
	before := s.work
	if !s.tick() || s.window().isEmpty() {
		return
	}
	switch {
	case size == pool.size():
		s.listIfWorthwhile(pool)
		if pool.listed {
			s.scanList(pool)
			return
		}
		s.seekBySteps(pool, size, pool.bounds)
		pool.spent += s.work - before
	case len(s.path) > 0 && size <= s.indexedSize():
		s.scanIndex(pool.tiles, size)
	default:
		s.seekBySteps(pool, size, s.bounds(pool.tiles, size))
	}
}

// seekBySteps tries each last step, taking the smaller side as known.
func (s *seeker) seekBySteps(pool *group, size int, bounds window) {
	isOpen := func() bool { return !s.stopped && !s.window().isEmpty() && s.window().meets(bounds) }
	for taken := 1; 2*taken <= size && isOpen(); taken++ {
		for _, choice := range s.splitsOf(pool, taken) {
			if size == pool.size() && choice.repeats() {
				continue
			}
			for _, known := range s.valuesOf(choice.part) {
				for _, m := range s.moves {
					if !s.tick() || !isOpen() {
						return
					}
					if s.push(link{m, choice.part, known}) {
						s.seek(choice.rest, size-taken)
						s.pop()
					}
				}
			}
		}
	}
}

func (s *seeker) scanList(g *group) {
	w := s.window()
	for i := firstFrom(g.values, w.low); i < len(g.values) && g.values[i].float() <= w.high && s.tick(); i++ {
		if w.holds(g.values[i]) {
			s.found(g, g.values[i])
		}
	}
}

func (s *seeker) scanIndex(pool bag, size int) {
	w, x := s.window(), s.indexOf(size)
	for i := firstFrom(x.values, w.low); i < len(x.values) && x.values[i].float() <= w.high && s.tick(); i++ {
		if w.holds(x.values[i]) && pool.holds(x.groups[i].tiles) {
			s.found(x.groups[i], x.values[i])
		}
	}
}

// found takes a value out along the path, and offers the result if every step is legal.
func (s *seeker) found(g *group, inner Number) {
	value := inner
	for _, l := range slices.Backward(s.path) {
		left, right := operands(l.move, l.known, value)
		var ok bool
		if value, ok = apply(left, l.op, right, s.fractions); !ok {
			return
		}
	}
	s.goal.offer(value, s.size, func() *expression {
		e := s.express(g, inner)
		for _, l := range slices.Backward(s.path) {
			e = s.extend(e, l)
		}
		return e
	})
	if s.goal.wanted(s.size).legal(s.fractions) != s.windows[0] {
		s.aim()
	}
}
