package puzzle

import (
	"slices"
	"sort"
	"sync"

	"numberchain/internal/search"
)

// targetSets numbers the sets of targets that qualify for a rack, so that one
// can be drawn evenly without listing the millions there are.
type targetSets struct {
	gap int // a target is more than this above the one before
	// Element [i][v] counts the ways to choose target i and those after it,
	// with target i at v or above. A count is less than 10,000⁴.
	counts [][]uint64
}

// setsPool saves allocating the counts again for each day.
var setsPool = sync.Pool{New: func() any { return new(targetSets) }}

// count fills in s, from the last target back to the first.
func (s *targetSets) count(candidates []search.Set, highest, gap int) {
	s.gap = gap
	s.counts = resized(s.counts, len(candidates))
	var next []uint64
	for i, values := range slices.Backward(candidates) {
		counts := resized(s.counts[i], highest+gap+2)
		sumCompletions(counts, values, next, gap)
		s.counts[i], next = counts, counts
	}
}

// sumCompletions fills in one target's counts from the next target's, which are
// nil after the last.
func sumCompletions(counts []uint64, candidates search.Set, next []uint64, gap int) {
	clear(counts)
	for v := range candidates.All() {
		counts[v] = 1
		if next != nil {
			counts[v] = next[int(v)+gap+1]
		}
	}
	var atOrAbove uint64
	for v := len(counts) - 1; v >= 0; v-- {
		atOrAbove += counts[v]
		counts[v] = atOrAbove
	}
}

// resized returns a slice of length n, in the same memory if there is room.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (s *targetSets) total() uint64 { return s.counts[0][0] }

// at returns the set at an index below the total, with the sets in order of
// their first target, then their second, and so on.
func (s *targetSets) at(index uint64) []int {
	targets := make([]int, len(s.counts))
	lowest := 0
	for i, counts := range s.counts {
		passed := func(v int) uint64 { return counts[lowest] - counts[v] } // sets with target i below v
		targets[i] = lowest + sort.Search(len(counts)-lowest-1, func(n int) bool { return passed(lowest+n+1) > index })
		index -= passed(targets[i])
		lowest = targets[i] + s.gap + 1
	}
	return targets
}
