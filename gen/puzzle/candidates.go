package puzzle

import (
	"slices"
	"sync"
	"sync/atomic"

	"numberchain/internal/search"
)

// A rackSolver finds the candidates of racks under one set of rules. It is safe
// for concurrent use.
type rackSolver struct {
	rules    Rules
	maxBytes int64 // a memo that grows past this is replaced by an empty one
	memo     atomic.Pointer[memo]
}

// maxMemoBytes holds every rack of any built-in level. Longer piles can give
// millions of racks, which cannot all be kept.
const maxMemoBytes = 64 << 20

// A memo holds the work done so far.
type memo struct {
	belowCeiling *search.Table // ways with no result above the ceiling
	shortcuts    *search.Table // ways through any numbers, which might be shorter
	racks        sync.Map      // from [maxTiles]int to *solvedRack; a long run of dates repeats most racks
	rackBytes    atomic.Int64
}

// A solvedRack is all that the draw needs to know about a rack.
type solvedRack struct {
	ways       search.Rack
	candidates []search.Set // for each target, the values that qualify on their own
}

func newRackSolver(rules Rules) *rackSolver {
	s := &rackSolver{rules: rules, maxBytes: maxMemoBytes}
	s.memo.Store(newMemo(rules))
	return s
}

func newMemo(rules Rules) *memo {
	limits := search.Limits{
		From:        int64(rules.TargetRange[0]),
		To:          int64(rules.TargetRange[1]),
		LargestTile: int64(rules.largestTile()),
		MaxSteps:    slices.Max(rules.Steps),
		Ceiling:     int64(rules.Ceiling),
		Ops:         rules.Ops,
	}
	shorter := limits
	shorter.MaxSteps--
	shorter.Ceiling = search.NoCeiling
	return &memo{belowCeiling: search.NewTable(limits), shortcuts: search.NewTable(shorter)}
}

// bytes estimates the memory that the memo holds.
func (m *memo) bytes() int64 {
	return m.belowCeiling.Bytes() + m.shortcuts.Bytes() + m.rackBytes.Load()
}

// waysShown narrows a rack's ways to those that practise the times table, if there is one.
func (r Rules) waysShown(ways search.Rack) search.Rack {
	if r.Table == 0 {
		return ways
	}
	return ways.Multiplying(int64(r.Table))
}

func (s *rackSolver) solve(tiles []int) *solvedRack {
	m := s.memo.Load()
	var key [maxTiles]int
	copy(key[:], tiles)
	if known, ok := m.racks.Load(key); ok {
		return known.(*solvedRack)
	}
	rack := &solvedRack{ways: m.belowCeiling.Search(tiles), candidates: make([]search.Set, len(s.rules.Steps))}
	within, unlimited := s.rules.waysShown(rack.ways).Within(), m.shortcuts.Search(tiles).Within()
	for i, steps := range s.rules.Steps {
		values := within[steps]
		values.Remove(unlimited[steps-1])
		for _, tile := range tiles {
			values.RemoveBetween(int64(tile-s.rules.tileGap()), int64(tile+s.rules.tileGap()))
		}
		rack.candidates[i] = values
	}

	const overhead = 1000 // the solvedRack itself, its rack's splits, and its entry in the map
	m.racks.Store(key, rack)
	m.rackBytes.Add(int64(overhead + 8*len(within[0])*(1+len(rack.candidates))))
	if m.bytes() > s.maxBytes {
		s.memo.CompareAndSwap(m, newMemo(s.rules))
	}
	return rack
}
