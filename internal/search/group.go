package search

import (
	"math"
	"slices"
	"strings"
)

// A group is some tiles, with the values made by using all of them.
// Once built it never changes, so goroutines share it freely.
type group struct {
	size    int
	allowed allowedSigns
	splits  []split  // in order of the minor part's size
	bits    Set      // the values; if there is a list, only those up to largestSmall
	beyond  []uint32 // in a group of five, the values that bits has no room for, rising
	product *group   // only in [Rack.Multiplying]: the same tiles, with a last step that multiplies the tile

	*list // nil for five tiles or more
}

// allowedSigns says which signs a step may use.
type allowedSigns struct{ plus, minus, times, divide bool }

func allow(ops string) allowedSigns {
	has := func(op string) bool { return ops == "" || strings.Contains(ops, op) }
	return allowedSigns{plus: has("+"), minus: has("-"), times: has("*"), divide: has("/")}
}

// A split divides a group in two. The minor part has no more tiles than the major.
type split struct{ minor, major *group }

// A list holds every value of a group, in the forms that make combining fast.
type list struct {
	values   []int64 // rising
	large    []int64 // the end of values: those above largestSmall
	mirrored Set     // largestSmall − v for each small v, to subtract them all at once

	// The values that a minor part needs to add or subtract, and to multiply or divide by.
	terms, factors []int64
}

// largestSmall bounds the values that a listed group also keeps as bits. Above
// it they are too sparse for a shift to beat a loop.
const largestSmall = 1023

// steps returns the number of steps it takes to use every tile of the group.
func (g *group) steps() int { return g.size - 1 }

// has reports whether the group makes v.
func (g *group) has(v int64) bool {
	if v < g.bits.room() {
		return g.bits.Has(v)
	}
	return g.hasBeyondBits(v)
}

func (g *group) hasBeyondBits(v int64) (found bool) {
	if g.list != nil {
		_, found = slices.BinarySearch(g.large, v)
	} else if len(g.beyond) > 0 && v <= math.MaxUint32 {
		_, found = slices.BinarySearch(g.beyond, uint32(v))
	}
	return found
}

// bytes estimates the memory that the group takes in a table.
func (g *group) bytes() int {
	const overhead = 200 // the group itself, and its entry in the table
	n := overhead + 16*len(g.splits) + 8*len(g.bits) + 4*len(g.beyond)
	if g.list != nil {
		n += 8 * (len(g.values) + len(g.mirrored) + len(g.terms) + len(g.factors))
	}
	return n
}

func (g *group) listTile(tile int64) {
	small := newSet(largestSmall)
	small.add(tile)
	g.setValues(small, nil)
	g.chooseOperands()
}

// listAll works out every value of the group, up to the ceiling.
func (g *group) listAll(ceiling int64) {
	small := newSet(largestSmall)
	large := make([]int64, 0, 512)
	allowed := g.allowed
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
				if allowed.plus {
					keep(high + low)
				}
				if allowed.minus {
					keep(high - low)
				}
				if allowed.times {
					keep(high * low)
				}
				if quotient, ok := divide(high, low); ok && allowed.divide {
					keep(quotient)
				}
			}
		}
	}
	slices.Sort(large)
	g.setValues(small, slices.Compact(large))
	if 2*g.size <= MaxTiles {
		g.chooseOperands()
	}
}

// chooseOperands leaves out of the terms each value that is itself a sum or a
// difference, and out of the factors each product. A step with such a value can
// be regrouped, as b − (x + y) is (b − x) − y, and then belongs to a split with a
// smaller minor part. Some order of the steps always needs no larger result.
func (g *group) chooseOperands() {
	for _, v := range g.values {
		isSum, isProduct := false, v == 1 // No shortest way multiplies or divides by 1.
		for _, s := range g.splits {
			for _, a := range s.minor.values {
				isSum = isSum || s.major.has(v-a) || g.allowed.minus && (s.major.has(v+a) || s.major.has(a-v))
				quotient, ok := divide(v, a)
				isProduct = isProduct || ok && s.major.has(quotient)
			}
		}
		if !isSum || !g.allowed.plus {
			g.terms = append(g.terms, v)
		}
		if !isProduct {
			g.factors = append(g.factors, v)
		}
	}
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
