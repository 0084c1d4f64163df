package solver

import "slices"

const (
	// maxPairs bounds the length of a list. Sorting cannot be interrupted, so a
	// longer one could overrun the deadline.
	maxPairs = 600_000
	// ticksPerPair is what listing costs for each pair of operands, in look-ups.
	ticksPerPair = 4
)

// valuesOf returns every value of a group, and lists them first if need be. It
// returns nil if the budget runs out.
func (t *tables) valuesOf(g *group) []Number {
	if !g.listed.Load() && !t.stopped {
		if t.countPairs(g) > maxPairs {
			t.countBytes(maxBytes) // This stops the search, as if memory had run out.
		}
		t.listMutex.Lock()
		t.list(g)
		t.listMutex.Unlock()
	}
	if !g.listed.Load() {
		return nil
	}
	return g.values
}

// list works out every value of a group. The caller has counted its pairs, and holds t.listMutex.
func (t *tables) list(g *group) {
	if g.listed.Load() || t.stopped {
		return
	}
	found := t.scratch[:0]
	for s := range t.splitsInTwo(g) {
		for _, a := range s.part.values {
			for _, b := range s.rest.values {
				if !t.tick() {
					return
				}
				found = t.appendResults(found, a, b)
			}
		}
	}
	if t.stopped {
		return
	}
	t.scratch = found
	g.values = slices.Clone(t.distinct(found))
	g.listed.Store(true)
	t.countBytes(cap(g.values) * numberBytes)
}

// distinct sorts numbers in place, and drops the repeats.
func (t *tables) distinct(numbers []Number) []Number {
	if t.fractions {
		slices.SortFunc(numbers, compareNumbers)
		return slices.Compact(numbers)
	}
	// Plain integers sort in less than half the time.
	t.wholes = t.wholes[:0]
	for _, n := range numbers {
		t.wholes = append(t.wholes, n.numerator)
	}
	slices.Sort(t.wholes)
	numbers = numbers[:0]
	for _, n := range slices.Compact(t.wholes) {
		numbers = append(numbers, Whole(n))
	}
	return numbers
}

// countPairs lists the parts of a group, and counts the pairs of numbers that
// its last step can take.
func (t *tables) countPairs(g *group) (pairs int64) {
	for s := range t.splitsInTwo(g) {
		pairs += int64(len(t.valuesOf(s.part))) * int64(len(t.valuesOf(s.rest)))
	}
	return pairs
}

// appendResults appends the result of each legal step on two numbers.
func (p *problem) appendResults(results []Number, a, b Number) []Number {
	if compareNumbers(a, b) < 0 {
		a, b = b, a
	}
	for _, op := range p.ops {
		if result, ok := apply(a, op, b, p.fractions); ok {
			results = append(results, result)
		}
	}
	if p.fractions {
		if result, ok := apply(b, Divide, a, true); ok {
			results = append(results, result)
		}
	}
	return results
}

// listIfWorthwhile lists a group once the searches of it have cost as much as
// listing would. That way the total is never much more than the better of the
// two choices. It leaves half the memory for the lists that a search must have.
func (t *tables) listIfWorthwhile(g *group) {
	if g.listed.Load() {
		return
	}
	work := g.searchWork.Load()
	if work <= g.listAfter.Load() {
		return
	}
	g.listAfter.Store(2 * work)
	for _, s := range t.splitsOf(g, 1) {
		if !s.rest.listed.Load() {
			return
		}
	}
	pairs := t.countPairs(g)
	switch {
	case pairs > maxPairs || t.bytes.Load() > maxBytes/2:
		// There is no room for the list.
	case work < pairs*ticksPerPair:
		g.listAfter.Store(pairs * ticksPerPair)
	case t.listMutex.TryLock(): // Searching on beats waiting for another core's list.
		t.list(g)
		t.listMutex.Unlock()
	}
}

// has reports whether a listed group makes a value.
func (g *group) has(value Number) bool {
	// Two fractions may round to the same float64, so there can be several to look at.
	for i := lowerBound(g.values, value.float()); i < len(g.values) && g.values[i].float() == value.float(); i++ {
		if g.values[i] == value {
			return true
		}
	}
	return false
}

// An index holds the values of every group of one size. With many tiles, one
// look-up in it replaces a look-up in each of thousands of groups.
type index struct {
	values []Number // rising
	groups []*group // which group makes each
}

const (
	maxIndexed = 4
	entryBytes = numberBytes + 8
)

// indexedSize returns the largest size whose index is quick to build.
func (t *tables) indexedSize() int {
	if len(t.counts) > maxIndexed && t.counts[maxIndexed] <= 2000 {
		return maxIndexed
	}
	return maxIndexed - 1
}

// indexOf builds an index if need be. It is empty if the budget runs out.
func (t *tables) indexOf(size int) *index {
	if x := t.indexes[size].Load(); x != nil {
		return x
	}
	t.indexMutex.Lock()
	defer t.indexMutex.Unlock()
	if x := t.indexes[size].Load(); x != nil {
		return x
	}
	type entry struct {
		value Number
		group *group
	}
	var entries []entry
	for _, s := range t.splitsOf(t.rack, size) {
		for _, value := range t.valuesOf(s.part) {
			entries = append(entries, entry{value, s.part})
		}
	}
	if t.stopped {
		return &index{}
	}
	slices.SortFunc(entries, func(a, b entry) int { return compareNumbers(a.value, b.value) })
	x := &index{make([]Number, len(entries)), make([]*group, len(entries))}
	for i, e := range entries {
		x.values[i], x.groups[i] = e.value, e.group
	}
	t.indexes[size].Store(x)
	t.countBytes(len(entries) * entryBytes)
	return x
}
