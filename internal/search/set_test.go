package search

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func drawSet(t *rapid.T, label string) Set {
	return rapid.SliceOfN(rapid.Uint64(), 1, 4).Draw(t, label)
}

func TestAddShifted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, other := drawSet(t, "before"), drawSet(t, "other")
		offset := rapid.Int64Range(-330, 330).Draw(t, "offset")
		after := slices.Clone(before)
		after.addShifted(other, offset)
		for v := range int64(64 * len(after)) {
			if after.Has(v) != (before.Has(v) || other.Has(v-offset)) {
				t.Fatalf("wrong at %d", v)
			}
		}
	})
}

func TestRemoveBetween(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := drawSet(t, "before")
		low, high := rapid.Int64Range(-9, 300).Draw(t, "low"), rapid.Int64Range(-9, 300).Draw(t, "high")
		after := slices.Clone(before)
		after.RemoveBetween(low, high)
		want := slices.DeleteFunc(slices.Collect(before.All()), func(v int64) bool { return low <= v && v <= high })
		if got := slices.Collect(after.All()); !slices.Equal(got, want) || after.Len() != len(want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
