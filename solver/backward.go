package solver

import (
	"iter"
	"slices"
)

// A goal says what a search is for, and keeps what it finds.
type goal interface {
	// wanted returns the values still worth offering from expressions of a size.
	wanted(size int) window
	// offer shows the goal a value. To keep it, the goal calls build for its expression,
	// and checks it against the rules: it may lack a required tile or sign, or be nil.
	offer(value Number, size int, build func() *expression)
}

// A backwardSearch works backwards from the values that a goal wants. Suppose
// that it wants 950 to 954, and the last step is × 25. Then the other tiles have
// to make 38, which is the same problem with one tile fewer. The search goes on
// until the tiles left are few enough to have a sorted list of their values, so
// the values of the largest groups are never stored.
type backwardSearch struct {
	*tables
	goal  goal
	signs signSet // those that the whole expression must show, if the goal asks for any
	size  int     // of the whole expression
	path  []link  // from the last step of the expression inwards
	// windows[i] is what the tiles left after i links have to make.
	windows [maxTiles]window
	// workers follow the branches, if the search runs on several cores.
	workers *workerPool
}

// A link is a move whose known operand is made by a listed group.
type link struct {
	move
	group *group
	known Number
}

// manyGroups is the most groups of one size that are searched one at a time.
const manyGroups = 1000

// searchCached offers the goal each value that it wants, from expressions of one size.
func (t *tables) searchCached(g goal, size int) {
	s := &backwardSearch{tables: t, goal: g, signs: t.mustSigns}
	s.start(size)
	for pool := range t.pools(size) {
		s.seek(pool, size)
	}
}

// pools yields the groups from which to take the tiles of an expression.
func (t *tables) pools(size int) iter.Seq[*group] {
	if t.countChoices(size) > manyGroups {
		return slices.Values([]*group{t.rack})
	}
	return t.choices(size)
}

func (s *backwardSearch) start(size int) {
	s.size, s.path = size, s.path[:0]
	s.updateWindows()
}

// updateWindows works out every window again. A goal's window narrows as it
// finds better values.
func (s *backwardSearch) updateWindows() {
	s.windows[0] = s.goal.wanted(s.size).legal(s.fractions)
	for i, l := range s.path {
		s.windows[i+1] = nothing
		if !s.windows[i].isEmpty() {
			s.windows[i+1] = l.otherWindow(s.windows[i], only(l.known), s.fractions)
		}
	}
}

func (s *backwardSearch) window() *window { return &s.windows[len(s.path)] }

// push adds a link to the path, and reports whether it did. It refuses a link
// that changes nothing, such as × 1, or that leaves an empty window.
func (s *backwardSearch) push(l link) bool {
	if l.known == Whole(1) && (l.op == Multiply || l.op == Divide && !l.knownFirst) && s.skipsIdle() {
		return false
	}
	other := l.otherWindow(*s.window(), only(l.known), s.fractions)
	if other.isEmpty() {
		return false
	}
	s.path = append(s.path, l)
	*s.window() = other
	return true
}

func (s *backwardSearch) pop() { s.path = s.path[:len(s.path)-1] }

// seek finds each value in the window that some number of tiles from a pool make.
func (s *backwardSearch) seek(pool *group, size int) {
	before := s.work
	if !s.tick() || s.window().isEmpty() {
		return
	}
	highest := s.highestWithSigns(pool.tiles, size)
	switch {
	case s.window().low > highest:
	case size == pool.size():
		s.listIfWorthwhile(pool)
		if pool.listed.Load() {
			s.scanList(pool, highest)
			return
		}
		s.seekBySteps(pool, size, pool.bounds)
		pool.searchWork.Add(s.work - before)
	case len(s.path) > 0 && size <= s.indexedSize():
		s.scanIndex(pool.tiles, size)
	default:
		s.seekBySteps(pool, size, s.bounds(pool.tiles, size))
	}
}

// A branch is some of the steps that could come next: one move, with each of some known operands.
type branch struct {
	move
	part   *group
	knowns []Number
	// So many tiles of the rest have to make the other operand.
	rest *group
	size int
}

// seekBySteps tries each last step. It goes through the values of the side with
// fewer tiles, and searches the other side for what each of them needs.
func (s *backwardSearch) seekBySteps(pool *group, size int, bounds window) {
	isOpen := func() bool { return s.tick() && !s.window().isEmpty() && s.window().meets(bounds) }
	for taken := 1; 2*taken <= size && isOpen(); taken++ {
		for _, choice := range s.splitsOf(pool, taken) {
			rest := s.narrowed(choice.rest, size-taken)
			if rest == nil || size == pool.size() && choice.isMirrorImage() {
				continue
			}
			values, others := s.valuesOf(choice.part), s.boundsWithin(rest, size-taken)
			for _, m := range s.moves {
				if !isOpen() {
					return
				}
				// Most values would leave the rest a number that it cannot reach.
				knowns := m.mirrored().otherWindow(*s.window(), others, s.fractions).within(values)
				switch b := (branch{m, choice.part, knowns, rest, size - taken}); {
				case len(knowns) == 0:
				case s.workers != nil:
					s.workers.dispatch(b)
					s.updateWindows()
				default:
					s.follow(b)
				}
			}
		}
	}
}

func (s *backwardSearch) follow(b branch) {
	for _, known := range b.knowns {
		if !s.tick() || s.window().isEmpty() {
			return
		}
		if s.push(link{b.move, b.part, known}) {
			s.seek(b.rest, b.size)
			s.pop()
		}
	}
}

func (s *backwardSearch) scanList(g *group, highest float64) {
	w := s.window()
	for i := lowerBound(g.values, w.low); i < len(g.values) && g.values[i].float() <= min(w.high, highest) && s.tick(); i++ {
		if w.holds(g.values[i]) {
			s.applyPath(g, g.values[i])
		}
	}
}

func (s *backwardSearch) scanIndex(pool bag, size int) {
	w, x, required := s.window(), s.indexOf(size), s.stillRequired(pool)
	for i := lowerBound(x.values, w.low); i < len(x.values) && x.values[i].float() <= w.high && s.tick(); i++ {
		if w.holds(x.values[i]) && pool.holds(x.groups[i].tiles) && x.groups[i].tiles.holds(required) {
			s.applyPath(x.groups[i], x.values[i])
		}
	}
}

// applyPath applies the steps of the path to a value of the innermost group. If
// every step is legal, it offers the result to the goal.
func (s *backwardSearch) applyPath(g *group, inner Number) {
	value := inner
	for _, l := range slices.Backward(s.path) {
		left, right := operands(l.move, l.known, value)
		var ok bool
		if value, ok = apply(left, l.op, right, s.fractions); !ok {
			return
		}
	}
	s.goal.offer(value, s.size, func() *expression { return s.expressionAlong(s.path, g, inner) })
	if s.goal.wanted(s.size).legal(s.fractions) != s.windows[0] {
		s.updateWindows()
	}
}

// makes reports whether a group makes a value with all of its tiles.
func (s *backwardSearch) makes(g *group, value Number) bool {
	if g.listed.Load() {
		return g.has(value)
	}
	goal := &existsGoal{value: value}
	s.goal = goal
	s.start(g.size())
	s.seek(g, g.size())
	return goal.seen
}

// An existsGoal asks only whether one value can be made.
type existsGoal struct {
	value Number
	seen  bool
}

func (s *existsGoal) wanted(int) window {
	if s.seen {
		return nothing
	}
	return only(s.value)
}

func (s *existsGoal) offer(value Number, _ int, _ func() *expression) {
	s.seen = s.seen || value == s.value
}
