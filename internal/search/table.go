// Package search finds every value that a rack of up to six tiles can make,
// in how few steps, and how.
//
// It works on groups. A group is some of a rack's tiles, in no order.
// A group of n tiles makes its values in n − 1 steps, by splitting in two and
// combining a value of each part. So the smallest group that holds a value
// gives its fewest steps. Racks have most of their groups in common, and a
// [Table] works each out once.
//
// The more tiles a group has, the less of it is kept:
//
//	1 to 4  every value, since any may be combined with any other
//	5       only the values that one more tile can bring into range, mostly as bits
//	6       only the values in range, as bits
package search

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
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

	// Up to here a group of five makes so many values that bits hold them best.
	maxDenseValue = 10_000
)

// Limits say what a [Table] will be asked. The tighter they are, the less it
// works out: a group of five needs up to To × LargestTile bits.
type Limits struct {
	From, To    int64  // the values of interest, within 1 to MaxValue
	LargestTile int64  // at most MaxTile
	MaxSteps    int    // longer ways are not looked for
	Ceiling     int64  // no result on the way may pass it; at least To and LargestTile
	Ops         string // the signs that a step may use, out of "+-*/"; empty means all four
}

// A Table searches racks, and remembers what they have in common. It is safe
// for concurrent use, and its answers do not depend on what it was asked before.
type Table struct {
	limits  Limits
	allowed allowedSigns
	mutex   sync.RWMutex // guards groups
	groups  map[key]*group
	bytes   atomic.Int64
}

// NewTable returns an empty table. It panics if the limits contradict each other.
func NewTable(limits Limits) *Table {
	if limits.From < 1 || limits.From > limits.To || limits.To > min(MaxValue, limits.Ceiling) ||
		limits.LargestTile > min(MaxTile, limits.Ceiling) || limits.MaxSteps < 0 {
		panic(fmt.Sprintf("search: impossible limits %+v", limits))
	}
	return &Table{limits: limits, allowed: allow(limits.Ops), groups: map[key]*group{}}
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
	// The whole rack is no part of another, so the table does not keep it.
	return Rack{limits: &t.limits, whole: t.newGroup(k)}
}

// Bytes estimates the memory that the table holds. A table forgets nothing, so
// a caller with very many different racks should replace it when it is large.
func (t *Table) Bytes() int64 { return t.bytes.Load() }

// group returns the group of the tiles in k, working it out if it is new.
func (t *Table) group(k key) *group {
	t.mutex.RLock()
	known := t.groups[k]
	t.mutex.RUnlock()
	if known != nil {
		return known
	}
	// Two goroutines may both get here. They work out the same thing, and
	// that is rare enough to cost less than making one wait.
	g := t.newGroup(k)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if known := t.groups[k]; known != nil {
		return known
	}
	t.groups[k] = g
	t.bytes.Add(int64(g.bytes()))
	return g
}

// splitsOf returns the splits of the tiles in k, working out any part that is new.
func (t *Table) splitsOf(k key) []split {
	var buffer [maxSplits][2]key
	halves := k.appendSplits(buffer[:0])
	splits := make([]split, len(halves))

	// Nearly every part is known, so look them all up under one lock.
	t.mutex.RLock()
	for i, half := range halves {
		splits[i] = split{minor: t.groups[half[0]], major: t.groups[half[1]]}
	}
	t.mutex.RUnlock()

	for i, half := range halves {
		if splits[i].minor == nil || splits[i].major == nil {
			splits[i] = split{minor: t.group(half[0]), major: t.group(half[1])}
		}
	}
	return splits
}

func (t *Table) newGroup(k key) *group {
	g := &group{size: k.size(), allowed: t.allowed, splits: t.splitsOf(k)}
	switch {
	case g.steps() > t.limits.MaxSteps:
		// The group takes too many steps, so only its parts are needed.
	case g.size == 1:
		g.listTile(int64(k))
	case g.size < MaxTiles-1:
		g.listAll(t.limits.Ceiling)
	case g.size == MaxTiles-1:
		from, to := t.limits.lastOperands()
		g.markBetween(from, to, max(t.limits.To+t.limits.LargestTile, maxDenseValue))
	default:
		g.markRange(t.limits.From, t.limits.To)
	}
	return g
}

// lastOperands returns the bounds on the values that a group of five has to keep:
// those in range, and those that a step with the sixth tile can bring into range.
func (l Limits) lastOperands() (from, to int64) {
	if l.MaxSteps < MaxTiles-1 {
		return l.From, l.To
	}
	return 1, min(l.Ceiling, max(l.To*l.LargestTile, l.To+l.LargestTile))
}
