package search

import "slices"

// A group is a multiset of tiles, with the values made by using all of them.
// Once built it never changes, so goroutines share it freely.
type group struct {
	size   int
	splits []split // in order of the minor part's size
	bits   Set     // the values; in a listed group, only the small ones

	*list // nil for five tiles or more
}

// A split parts a group in two. The minor part has no more tiles than the major.
type split struct{ minor, major *group }

// A list holds every value of a group, in the forms that make combining fast.
type list struct {
	values   []int64 // rising
	large    []int64 // the end of values: those above largestSmall
	mirrored Set     // largestSmall − v for each small v, to subtract them all at once
}

// largestSmall bounds the values that a listed group also keeps as bits. Above
// it they are too sparse for a shift to beat a loop.
const largestSmall = 1023

// steps returns the number of steps it takes to use every tile of the group.
func (g *group) steps() int { return g.size - 1 }

// has reports whether the group makes v.
func (g *group) has(v int64) bool {
	if v <= largestSmall || g.list == nil {
		return g.bits.Has(v)
	}
	_, found := slices.BinarySearch(g.large, v)
	return found
}

func (g *group) listTile(tile int64) {
	small := newSet(largestSmall)
	small.add(tile)
	g.setValues(small, nil)
}

// listAll works out every value of the group, up to the ceiling.
func (g *group) listAll(ceiling int64) {
	small := newSet(largestSmall)
	large := make([]int64, 0, 512)
	keep := func(v int64) {
		switch {
		case v == 0 || v > ceiling:
		case v <= largestSmall:
			small.add(v)
		default:
			large = append(large, v)
		}
	}
	for _, s := range g.splits {
		for _, a := range s.minor.values {
			for _, b := range s.major.values {
				high, low := max(a, b), min(a, b)
				keep(high + low)
				keep(high - low)
				keep(high * low)
				if high%low == 0 {
					keep(high / low)
				}
			}
		}
	}
	slices.Sort(large)
	g.setValues(small, slices.Compact(large))
}

func (g *group) setValues(small Set, large []int64) {
	count := small.Len()
	values := make([]int64, 0, count+len(large))
	mirrored := newSet(largestSmall)
	for v := range small.All() {
		values = append(values, v)
		mirrored.add(largestSmall - v)
	}
	values = append(values, large...)
	g.bits = small
	g.list = &list{values: values, large: values[count:], mirrored: mirrored}
}
