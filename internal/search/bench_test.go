package search

import "testing"

// showLimits are the television show's: its tiles, and three-digit targets.
var showLimits = Limits{From: 101, To: 999, LargestTile: 100, MaxSteps: 5, Ceiling: NoCeiling}

func BenchmarkWay(b *testing.B) {
	rack := NewTable(showLimits).Search([]int{25, 50, 75, 100, 3, 6})
	for b.Loop() {
		rack.Way(952)
	}
}
