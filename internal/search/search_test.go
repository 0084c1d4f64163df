package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestSearchMatchesPlainRecursion(t *testing.T) {
	t.Parallel()
	for name, limits := range map[string]Limits{
		"the show":    showLimits,
		"a ceiling":   {From: 101, To: 999, LargestTile: 100, MaxSteps: 5, Ceiling: 1000},
		"low ceiling": {From: 1, To: 30, LargestTile: 30, MaxSteps: 5, Ceiling: 30},
		"four steps":  {From: 101, To: 999, LargestTile: 100, MaxSteps: 4, Ceiling: NoCeiling},
		"two steps":   {From: 1, To: 999, LargestTile: 100, MaxSteps: 2, Ceiling: NoCeiling},
		"low range":   {From: 1, To: 64, LargestTile: MaxTile, MaxSteps: 5, Ceiling: NoCeiling},
		"wide range":  {From: 1, To: 5000, LargestTile: MaxTile, MaxSteps: 5, Ceiling: NoCeiling},
		"only ones":   {From: 1, To: 9, LargestTile: 1, MaxSteps: 5, Ceiling: NoCeiling},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(limits.To)))
			table := NewTable(limits)
			for _, size := range []int{1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6} {
				if size == MaxTiles && testing.Short() {
					break
				}
				checkAgainstPlainRecursion(t, table, randomTiles(random, size, int(limits.LargestTile)))
			}
		})
	}
}

func TestEachSetOfSignsMatchesPlainRecursion(t *testing.T) {
	t.Parallel()
	for i, ops := range strings.Fields("+ - * / +- +* +/ -* -/ */ +-* +-/ +*/ -*/") {
		t.Run(ops, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(2, uint64(i)))
			table := NewTable(Limits{From: 1, To: 1500, LargestTile: 100, MaxSteps: 5, Ceiling: NoCeiling, Ops: ops})
			for _, size := range []int{3, 4, 5, 5, 6} {
				checkAgainstPlainRecursion(t, table, randomTiles(random, size, 100))
			}
		})
	}
}

// randomTiles favours small tiles, which bring twins and exact divisions.
func randomTiles(random *rand.Rand, size, largest int) []int {
	tiles := make([]int, size)
	for i := range tiles {
		tiles[i] = 1 + random.IntN(min(10, largest))
		if random.IntN(3) == 0 {
			tiles[i] = 1 + random.IntN(largest)
		}
	}
	return tiles
}

func checkAgainstPlainRecursion(t *testing.T, table *Table, tiles []int) {
	t.Helper()
	ways := plainWays(tiles, table.limits)
	rack := table.Search(tiles)
	within := rack.Within()
	for v := int64(-1); v <= table.limits.To+64; v++ {
		want, wantOK := ways[v]
		if got, ok := rack.Way(v); ok != wantOK || !slices.Equal(got, want) {
			t.Fatalf("%v: Way(%d) = %v, %t; want %v, %t", tiles, v, got, ok, want, wantOK)
		}
		for steps, set := range within {
			if got := set.Has(v); got != (wantOK && len(want) <= steps) {
				t.Fatalf("%v: %d within %d steps is %t, but its shortest way is %v", tiles, v, steps, got, want)
			}
		}
	}
}

func TestWayReadsAsAPersonWouldWriteIt(t *testing.T) {
	t.Parallel()
	table := NewTable(showLimits)
	for _, c := range []struct {
		why   string
		tiles []int
		value int64
		want  string
	}{
		{"the larger tile comes first", []int{75, 4}, 300, "75*4"},
		{"a result comes before a tile", []int{50, 6, 1}, 350, "6+1 7*50"},
		{"a round number is adjusted a tile at a time", []int{25, 8, 4, 3}, 207, "25*8 200+4 204+3"},
		{"the way keeps clear of 1,200", []int{75, 9, 7, 4, 4, 3}, 397, "75+3 9-4 78*5 390+7"},
		{"results stay small", []int{100, 9, 7, 4}, 695, "100*7 9-4 700-5"},
		{"the left number is made first", []int{75, 9, 2, 2}, 511, "75-2 9-2 73*7"},
		{"large numbers serve if they must", []int{100, 75, 8, 4}, 937, "100*75 7500-4 7496/8"},
	} {
		way, _ := table.Search(c.tiles).Way(c.value)
		var steps []string
		for _, s := range way {
			steps = append(steps, fmt.Sprintf("%d%c%d", s.Left, s.Op, s.Right))
		}
		if got := strings.Join(steps, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestLargestTilesDoNotOverflow(t *testing.T) {
	t.Parallel()
	table := NewTable(Limits{From: 1, To: 3000, LargestTile: MaxTile, MaxSteps: 5, Ceiling: NoCeiling})
	checkAgainstPlainRecursion(t, table, []int{MaxTile, MaxTile, 1022, 1021, 1020, 1019})
}

func TestMisuseIsRefused(t *testing.T) {
	table := NewTable(showLimits)
	for name, misuse := range map[string]func(){
		"no tiles":      func() { table.Search(nil) },
		"seven tiles":   func() { table.Search([]int{1, 2, 3, 4, 5, 6, 7}) },
		"a zero":        func() { table.Search([]int{0, 1}) },
		"a large tile":  func() { table.Search([]int{101, 1}) },
		"no range":      func() { NewTable(Limits{From: 9, To: 1, Ceiling: 9}) },
		"a low ceiling": func() { NewTable(Limits{From: 1, To: 9, Ceiling: 8}) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			misuse()
		})
	}
}
