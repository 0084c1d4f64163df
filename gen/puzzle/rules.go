package puzzle

import (
	"encoding/json"
	"slices"
)

// Rules say which puzzles a site draws, and how they are played and scored.
// Start from a [Level]. docs/draw.md gives the bounds of each field.
type Rules struct {
	// Tiles is the number of tiles in a rack.
	Tiles int `json:"tiles"`
	// Small and Large are the piles that a rack is dealt from. A tile is listed
	// once for each copy. The order of a pile makes no tile more likely, but
	// another order gives each date another puzzle.
	Small []int `json:"small"`
	Large []int `json:"large"`
	// LargeCount is the least and the most large tiles in a rack.
	LargeCount [2]int `json:"large_count"`
	// TargetRange is the least and the most that a target may be.
	TargetRange [2]int `json:"target_range"`
	// Steps holds the fewest steps to each target, from the lowest target to
	// the highest. The numbers may repeat or fall.
	Steps []int `json:"steps"`
	// Ops holds the signs that a step may use, in the order of "+-*/".
	Ops string `json:"ops"`
	// Ceiling is the highest result in the way shown. A player may go higher.
	Ceiling int `json:"ceiling"`
	// Near holds the distances from a target that earn 2 points and 1 point.
	Near [2]int `json:"near"`
	// Table is a times table to practise, or 0 for none. Every rack holds that
	// tile, and every target has a shortest way that multiplies it.
	Table int `json:"table,omitzero"`
}

// MarshalJSON writes an empty pile as [], whether or not it is nil.
func (r Rules) MarshalJSON() ([]byte, error) {
	type fields Rules // It has no methods, so it is encoded in the usual way.
	return json.Marshal(fields(r.clone()))
}

// clone returns rules that share no memory with r, and have no nil list.
func (r Rules) clone() Rules {
	r.Small = append([]int{}, r.Small...)
	r.Large = append([]int{}, r.Large...)
	r.Steps = append([]int{}, r.Steps...)
	return r
}

// tileGap is the distance from a tile within which there is no target, so that
// a tile alone earns no points.
func (r Rules) tileGap() int { return r.Near[1] }

// targetGap is the distance from a target within which there is no other, so
// that no result earns points for two.
func (r Rules) targetGap() int { return 2 * r.Near[1] }

// largestTile returns the largest tile that can be dealt.
func (r Rules) largestTile() int {
	largest := r.Table
	if r.LargeCount[1] > 0 {
		largest = max(largest, slices.Max(r.Large))
	}
	if r.LargeCount[0] < r.Tiles {
		largest = max(largest, slices.Max(r.Small))
	}
	return largest
}
