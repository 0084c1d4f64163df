// Package search finds every value that a rack of up to six tiles can make,
// in how few steps, and how.
//
// It works on groups: sub-multisets of a rack. A group of n tiles makes its
// values in n − 1 steps, by splitting in two and combining a value of each
// part, so the smallest group that holds a value gives its fewest steps. Racks
// have most of their groups in common, and a [Table] works each out once.
//
// The more tiles a group has, the less of it is kept:
//
//	1 to 4  every value, since any may be combined with any other
//	5       only the values that one more tile can bring into range, as bits
//	6       only the values in range, as bits
package search

import (
	"fmt"
	"slices"
	"sync"
)

const (
	// MaxTiles is the size of the largest rack.
	MaxTiles = 6
	// MaxTile is the largest tile. Six of them fit a key, and their product
	// fits an int64.
	MaxTile = 1<<tileBits - 1
	// MaxValue is the highest that a range may reach.
	MaxValue = 1_000_000
	// NoCeiling lets results be of any size.
	NoCeiling = 1 << (MaxTiles * tileBits)
)

// Limits say what a [Table] will be asked. The tighter they are, the less it
// works out: a group of five takes up to To × LargestTile bits.
type Limits struct {
	From, To    int64 // the values of interest, within 1 to MaxValue
	LargestTile int64 // at most MaxTile
	MaxSteps    int   // longer ways are not looked for
	Ceiling     int64 // no result on the way may pass it; at least To and LargestTile
}

// A Table searches racks, and remembers what they have in common. It is safe
// for concurrent use, and its answers do not depend on what it was asked before.
type Table struct {
	limits Limits
	groups sync.Map // from key to *group
}

// NewTable returns an empty table. It panics if the limits contradict each other.
func NewTable(limits Limits) *Table {
	if limits.From < 1 || limits.From > limits.To || limits.To > min(MaxValue, limits.Ceiling) ||
		limits.LargestTile > min(MaxTile, limits.Ceiling) || limits.MaxSteps < 0 {
		panic(fmt.Sprintf("search: impossible limits %+v", limits))
	}
	return &Table{limits: limits}
}

// Search works out all that the tiles can make. It panics unless there are one
// to [MaxTiles] of them, each from 1 to the table's largest tile.
func (t *Table) Search(tiles []int) Rack {
	sorted := slices.Clone(tiles)
	slices.Sort(sorted)
	if n := len(sorted); n == 0 || n > MaxTiles || sorted[0] < 1 || int64(sorted[n-1]) > t.limits.LargestTile {
		panic(fmt.Sprintf("search: tiles %v are outside the limits %+v", tiles, t.limits))
	}
	var k key
	for _, tile := range sorted {
		k = k.with(key(tile))
	}
	return Rack{limits: &t.limits, whole: t.group(k)}
}

// group returns the group of the tiles in k, working it out if it is new.
func (t *Table) group(k key) *group {
	known, ok := t.groups.Load(k)
	if !ok {
		// Two goroutines may both get here. They work out the same thing, and
		// that is rare enough to cost less than making one wait.
		known, _ = t.groups.LoadOrStore(k, t.newGroup(k))
	}
	return known.(*group)
}

func (t *Table) newGroup(k key) *group {
	g := &group{size: k.size()}

	var buffer [maxSplits][2]key
	halves := k.appendSplits(buffer[:0])
	g.splits = make([]split, len(halves))
	for i, half := range halves {
		g.splits[i] = split{minor: t.group(half[0]), major: t.group(half[1])}
	}

	switch {
	case g.steps() > t.limits.MaxSteps:
		// Only its parts are of interest.
	case g.size == 1:
		g.listTile(int64(k))
	case g.size < MaxTiles-1:
		g.listAll(t.limits.Ceiling)
	case g.size == MaxTiles-1:
		g.markBetween(t.limits.lastOperands())
	default:
		g.markRange(t.limits.From, t.limits.To)
	}
	return g
}

// lastOperands returns the bounds on what a group of five has to know: the
// range itself, and whatever a step with the sixth tile can bring into it.
func (l Limits) lastOperands() (from, to int64) {
	if l.MaxSteps < MaxTiles-1 {
		return l.From, l.To
	}
	return 1, min(l.Ceiling, max(l.To*l.LargestTile, l.To+l.LargestTile))
}
