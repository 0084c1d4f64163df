package search

import (
	"iter"
	"math/bits"
)

// A Set holds whole numbers from zero up to some bound, as one bit for each.
type Set []uint64

// newSet returns an empty set with room for the values up to largest.
func newSet(largest int64) Set { return make(Set, largest/64+1) }

// room returns the least value that is too large for the set.
func (s Set) room() int64 { return int64(len(s)) * 64 }

// Has reports whether v is in the set.
func (s Set) Has(v int64) bool {
	word := uint64(v) / 64
	return word < uint64(len(s)) && s[word]>>(uint64(v)%64)&1 != 0
}

// Len returns the number of values in the set.
func (s Set) Len() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the values in rising order.
func (s Set) All() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(int64(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Remove takes the values of other out of s.
func (s Set) Remove(other Set) {
	for i := range min(len(s), len(other)) {
		s[i] &^= other[i]
	}
}

// RemoveBetween takes out the values from low to high inclusive.
func (s Set) RemoveBetween(low, high int64) {
	low, high = max(low, 0), min(high, s.room()-1)
	for low <= high {
		last := min(high, low|63)
		s[low/64] &^= ^uint64(0) >> (63 - (last - low)) << (low % 64)
		low = last + 1
	}
}

// keepBetween takes out all but the values from low to high inclusive.
func (s Set) keepBetween(low, high int64) {
	s.RemoveBetween(0, low-1)
	s.RemoveBetween(high+1, NoCeiling)
}

func (s Set) add(v int64) { s[uint64(v)/64] |= 1 << (uint64(v) % 64) }

// addAll adds the values of other that s has room for.
func (s Set) addAll(other Set) {
	for i := range min(len(s), len(other)) {
		s[i] |= other[i]
	}
}

// addUpTo adds the values of a rising list that do not pass high.
func (s Set) addUpTo(rising []int64, high int64) {
	for _, v := range rising {
		if v > high {
			break
		}
		s.add(v)
	}
}

// addShifted adds v + offset for each v in other, where s has room for it.
// The offset may be negative.
func (s Set) addShifted(other Set, offset int64) {
	words, shift := offset>>6, uint(offset&63)
	if words >= int64(len(s)) || -words > int64(len(other)) {
		return
	}
	// Each word of other lands across two of s: carry is what spills over.
	var carry uint64
	if words < 0 {
		carry = other[-words-1] >> (64 - shift)
		other = other[-words:]
	} else {
		s = s[words:]
	}
	other = other[:min(len(s), len(other))]
	for i, word := range other {
		s[i] |= word<<shift | carry
		carry = word >> 1 >> (63 - shift) // Two shifts below 64 compile to faster code than one that may be 64.
	}
	if len(other) < len(s) {
		s[len(other)] |= carry
	}
}

// addShiftedFrom is like addShifted, but may leave out the sums below least.
func (s Set) addShiftedFrom(other Set, offset, least int64) {
	s[least>>6:].addShifted(other, offset-least&^63)
}

// appendMissing appends the values from low to high inclusive that s lacks, in rising order.
func (s Set) appendMissing(missing []int64, low, high int64) []int64 {
	for i, word := range s {
		for word = ^word; word != 0; word &= word - 1 {
			if v := int64(i*64 + bits.TrailingZeros64(word)); low <= v && v <= high {
				missing = append(missing, v)
			}
		}
	}
	return missing
}
