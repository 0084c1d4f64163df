package effort

import (
	"math"
	"slices"
)

// The weights of what a target's ways do not show.
const (
	perRepeat   Cost = -55 // A pair catches the eye, and leaves fewer things to try.
	perDoubling Cost = -83 // A high target needs large numbers, but leaves few products worth trying.
)

// TargetTraits count what makes a target easier than its ways, in the order of [TargetWeights].
type TargetTraits [len(TargetWeights)]float64

// TargetWeights are those of a target.
var TargetWeights = [...]Weight{
	{"a tile that repeats another", perRepeat},
	{"doublings of the target above 100", perDoubling},
}

// TargetTraitsOf describes a target and its tiles.
func TargetTraitsOf(tiles []int, target int) TargetTraits {
	var repeats float64
	for i, tile := range tiles {
		if slices.Contains(tiles[:i], tile) {
			repeats++
		}
	}
	// Nothing is known of targets beyond those of the television show.
	return TargetTraits{repeats, math.Log2(float64(min(max(target, 100), 1000)) / 100)}
}

// Difficulty rates a target, given the sum of the chances of all its ways, which must be above 0.
func Difficulty(chance float64, tiles []int, target int) float64 {
	cost := -Unit * math.Log(chance)
	for i, times := range TargetTraitsOf(tiles, target) {
		cost += times * float64(TargetWeights[i].Cost)
	}
	// Rounding hides the last digits, which depend on the order of the sum.
	return max(0, math.Round(cost)/Unit)
}
