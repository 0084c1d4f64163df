package search

import "math/bits"

// A key identifies a group. Its tiles are packed in order of size, with the
// largest in the lowest bits. The key of one tile is its value.
type key uint64

const (
	tileBits  = 10
	maxSplits = 1<<(MaxTiles-1) - 1
)

// with adds a tile that is no smaller than any in k.
func (k key) with(tile key) key { return k<<tileBits | tile }

func (k key) size() int { return (bits.Len64(uint64(k)) + tileBits - 1) / tileBits }

// tile returns the i-th largest tile, counting from 0.
func (k key) tile(i int) key { return k >> (i * tileBits) & MaxTile }

// appendSplits appends each distinct way to split k in two. The part with fewer
// tiles comes first, and the splits are in order of its size.
func (k key) appendSplits(splits [][2]key) [][2]key {
	size := k.size()
	var repeated uint // the tiles that equal the one before
	for i := 1; i < size; i++ {
		if k.tile(i) == k.tile(i-1) {
			repeated |= 1 << i
		}
	}
	for count := 1; 2*count <= size; count++ {
		for chosen := uint(1); chosen < 1<<size; chosen++ {
			// Of equal tiles only the first ones are chosen, so that no split comes up twice.
			if bits.OnesCount(chosen) != count || chosen&repeated&^(chosen<<1) != 0 {
				continue
			}
			// Parts of equal size come up in both orders, and one order is enough.
			if minor, major := k.part(chosen); minor <= major {
				splits = append(splits, [2]key{minor, major})
			}
		}
	}
	return splits
}

// part separates the tiles whose bits are set in chosen from the rest.
func (k key) part(chosen uint) (taken, rest key) {
	for i := k.size() - 1; i >= 0; i-- {
		if chosen>>i&1 != 0 {
			taken = taken.with(k.tile(i))
		} else {
			rest = rest.with(k.tile(i))
		}
	}
	return taken, rest
}
