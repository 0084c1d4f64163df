package solver

import "slices"

// An index holds the values of every group of one size, so that a rack with
// many tiles takes one look-up and not one for each group.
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
	if t.indexes[size] != nil {
		return t.indexes[size]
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
	t.indexes[size] = x
	t.keep(len(entries) * entryBytes)
	return x
}
