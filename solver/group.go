package solver

import (
	"context"
	"iter"
	"slices"
)

// A bag is a multiset of tiles. Each byte is a position in the problem's tiles,
// the first one where several are equal, and the bytes rise.
type bag string

// holds reports whether every tile of part is in b.
func (b bag) holds(part bag) bool {
	matched := 0
	for i := 0; i < len(b) && matched < len(part) && b[i] <= part[matched]; i++ {
		if b[i] == part[matched] {
			matched++
		}
	}
	return matched == len(part)
}

// without returns what is left of b when a part of it is taken away.
func (b bag) without(part bag) bag {
	rest := make([]byte, 0, maxTiles)
	for i := range len(b) {
		if part != "" && b[i] == part[0] {
			part = part[1:]
		} else {
			rest = append(rest, b[i])
		}
	}
	return bag(rest)
}

// A group is a bag, with what has been worked out about it.
type group struct {
	tiles  bag
	bounds window    // holds every value
	splits [][]split // by the size of the part, each once it has been needed
	listed bool
	values []Number // once listed, all that it makes with every tile, rising

	spent, price int64 // the work of searching it so far, and the work that is worth a list
}

// A split takes a part out of a group.
type split struct{ part, rest *group }

func (g *group) size() int { return len(g.tiles) }

// repeats reports whether s is a split in halves that also comes up the other
// way round.
func (s split) repeats() bool {
	return s.part.size() == s.rest.size() && s.part.tiles > s.rest.tiles
}

// What the tables count against the budget, in bytes.
const (
	groupBytes  = 200
	sliceBytes  = 24
	splitBytes  = 16
	numberBytes = 16
)

// The tables remember what one search has worked out about a problem.
type tables struct {
	*problem
	budget
	moves   []move
	rack    *group
	counts  []float64 // how many groups there are of each size
	groups  map[bag]*group
	indexes [maxIndexed + 1]*index
	scratch []Number
}

func newTables(ctx context.Context, p *problem) *tables {
	t := &tables{problem: p, budget: budget{ctx: ctx}, moves: movesOf(p), groups: map[bag]*group{}}
	t.rack = t.groupOf(p.tiles)
	t.counts = countGroups(p.tiles)
	return t
}

// countGroups returns the number of sub-multisets of each size.
func countGroups(tiles []int) []float64 {
	counts := make([]float64, len(tiles)+1)
	counts[0] = 1
	for len(tiles) > 0 {
		twins := 1
		for twins < len(tiles) && tiles[twins] == tiles[0] {
			twins++
		}
		for size := len(counts) - 1; size > 0; size-- {
			for taken := 1; taken <= min(twins, size); taken++ {
				counts[size] += counts[size-taken]
			}
		}
		tiles = tiles[twins:]
	}
	return counts
}

func (t *tables) groupOf(tiles []int) *group {
	positions := make([]byte, len(tiles))
	for i, tile := range tiles {
		positions[i] = byte(slices.Index(t.tiles, tile))
	}
	slices.Sort(positions)
	return t.group(bag(positions))
}

func (t *tables) group(tiles bag) *group {
	g := t.groups[tiles]
	if g == nil {
		g = &group{tiles: tiles, bounds: t.bounds(tiles, len(tiles))}
		if len(tiles) == 1 {
			g.listed, g.values = true, []Number{Whole(int64(t.tiles[tiles[0]]))}
		}
		t.groups[tiles] = g
		t.keep(groupBytes + len(tiles))
	}
	return g
}

// splitsOf returns each distinct way to take a part of some size out of a
// group, larger tiles first. It returns none if the budget runs out.
func (t *tables) splitsOf(g *group, size int) []split {
	if size < len(g.splits) && g.splits[size] != nil {
		return g.splits[size]
	}
	var splits []split
	var choose func(part []byte, from int)
	choose = func(part []byte, from int) {
		if len(part) == size {
			splits = append(splits, split{t.group(bag(part)), t.group(g.tiles.without(bag(part)))})
			t.keep(splitBytes)
			return
		}
		for i := from; i+size-len(part) <= g.size() && t.tick(); i++ {
			if i == from || g.tiles[i] != g.tiles[i-1] {
				choose(append(part, g.tiles[i]), i+1)
			}
		}
	}
	choose(make([]byte, 0, size), 0)
	if t.stopped {
		return nil
	}
	for len(g.splits) <= size {
		g.splits = append(g.splits, nil)
		t.keep(2 * sliceBytes)
	}
	g.splits[size] = slices.Clone(splits)
	return g.splits[size]
}

// halvings yields each distinct way to part a group in two, the smaller part
// first and in order of its size, until the budget runs out.
func (t *tables) halvings(g *group) iter.Seq[split] {
	return func(yield func(split) bool) {
		for size := 1; 2*size <= g.size(); size++ {
			for _, s := range t.splitsOf(g, size) {
				if !s.repeats() && !yield(s) {
					return
				}
			}
		}
	}
}
