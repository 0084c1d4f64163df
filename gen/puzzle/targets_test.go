package puzzle

import (
	"slices"
	"testing"

	"numberchain/internal/search"
)

// A draw is even if each set that qualifies has exactly one index.
func TestTargetSetsAreNumberedInOrder(t *testing.T) {
	values := [][]int{
		{101, 102, 130, 500, 997},
		{121, 122, 123, 151, 520, 521},
		{110, 143, 144, 542, 978, 979},
		{164, 165, 563, 998, 999},
	}
	candidates := make([]search.Set, len(values))
	for i := range values {
		candidates[i] = make(search.Set, 16)
		for _, v := range values[i] {
			candidates[i][v/64] |= 1 << (v % 64)
		}
	}

	var want [][4]int
	for _, a := range values[0] {
		for _, b := range values[1] {
			for _, c := range values[2] {
				for _, d := range values[3] {
					if b-a > 20 && c-b > 20 && d-c > 20 {
						want = append(want, [...]int{a, b, c, d})
					}
				}
			}
		}
	}

	var sets targetSets
	sets.count(candidates, 999, 20)
	var got [][4]int
	for index := range sets.total() {
		got = append(got, [4]int(sets.at(index)))
	}
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
