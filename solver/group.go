package solver

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// A bag is a multiset of tiles: it may hold equal ones. Each byte is the position of
// a tile in the problem, in rising order. Equal tiles share the first position.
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

// with returns the tiles of both bags.
func (b bag) with(more bag) bag {
	tiles := []byte(b + more)
	slices.Sort(tiles)
	return bag(tiles)
}

// without returns what is left of b when the tiles that it shares with part are taken away.
func (b bag) without(part bag) bag {
	rest := make([]byte, 0, maxTiles)
	for i := range len(b) {
		for part != "" && part[0] < b[i] {
			part = part[1:]
		}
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
	bounds window                    // every value of the group lies within it
	splits atomic.Pointer[[][]split] // indexed by the size of the part, and filled in when needed
	listed atomic.Bool               // whether values has been worked out, and so may be read
	values []Number                  // all that the group makes with every one of its tiles, rising

	searchWork atomic.Int64 // the work spent on searching it so far
	listAfter  atomic.Int64 // how much searchWork it takes before listing is considered
}

// A split takes a part out of a group.
type split struct{ part, rest *group }

func (g *group) size() int { return len(g.tiles) }

// isMirrorImage reports whether s has two parts of equal size, and is the mirror
// image of another split.
func (s split) isMirrorImage() bool {
	return s.part.size() == s.rest.size() && s.part.tiles > s.rest.tiles
}

// What the tables count against the budget, in bytes.
const (
	groupBytes  = 200
	sliceBytes  = 24
	splitBytes  = 16
	numberBytes = 16
)

// A cache is the part of the tables that grows, which all the cores of a search share.
type cache struct {
	groupsMutex sync.Mutex // guards groups, and any change to a group's splits
	groups      map[bag]*group
	listMutex   sync.Mutex // guards the two scratch lists, so that more cores need no more room
	scratch     []Number
	wholes      []int64
	indexMutex  sync.Mutex
	indexes     [maxIndexed + 1]atomic.Pointer[index]
}

// The tables remember what one search has worked out about a problem.
type tables struct {
	*problem
	*cache
	budget
	moves  []move
	rack   *group
	counts []float64 // how many groups there are of each size

	required       bag       // the tiles that must be used
	optional       *group    // the rest of the rack
	optionalCounts []float64 // how many groups it has of each size
	signedMoves    [signSets][]signedMove
	reconstructed  map[groupValue]*expression // only kept if signs are required
}

func newTables(ctx context.Context, p *problem) *tables {
	t := &tables{problem: p, cache: &cache{groups: map[bag]*group{}}, budget: newBudget(ctx), moves: movesOf(p)}
	t.rack = t.groupOf(p.tiles)
	t.counts = countGroups(t.rack.tiles)
	t.required = p.bagOf(p.mustUse)
	t.optional = t.group(t.rack.tiles.without(t.required))
	t.optionalCounts = countGroups(t.optional.tiles)
	t.signedMoves, t.reconstructed = signedMovesOf(t.moves, p.mustSigns), map[groupValue]*expression{}
	return t
}

// countGroups returns how many distinct groups the tiles have of each size.
func countGroups(tiles bag) []float64 {
	counts := make([]float64, len(tiles)+1)
	counts[0] = 1
	for len(tiles) > 0 {
		copies := 1
		for copies < len(tiles) && tiles[copies] == tiles[0] {
			copies++
		}
		for size := len(counts) - 1; size > 0; size-- {
			for taken := 1; taken <= min(copies, size); taken++ {
				counts[size] += counts[size-taken]
			}
		}
		tiles = tiles[copies:]
	}
	return counts
}

func (t *tables) groupOf(tiles []int) *group { return t.group(t.bagOf(tiles)) }

func (p *problem) bagOf(tiles []int) bag {
	positions := make([]byte, len(tiles))
	for i, tile := range tiles {
		positions[i] = byte(slices.Index(p.tiles, tile))
	}
	slices.Sort(positions)
	return bag(positions)
}

func (t *tables) group(tiles bag) *group {
	t.groupsMutex.Lock()
	defer t.groupsMutex.Unlock()
	g := t.groups[tiles]
	if g == nil {
		g = &group{tiles: tiles, bounds: t.bounds(tiles, len(tiles))}
		if len(tiles) == 1 {
			g.values = []Number{Whole(int64(t.tiles[tiles[0]]))}
			g.listed.Store(true)
		}
		t.groups[tiles] = g
		t.countBytes(groupBytes + len(tiles))
	}
	return g
}

// splitsOf returns each distinct way to take a part of some size out of a
// group, larger tiles first. It returns none if the budget runs out.
func (t *tables) splitsOf(g *group, size int) []split {
	if known := g.splits.Load(); known != nil && size < len(*known) && (*known)[size] != nil {
		return (*known)[size]
	}
	var splits []split
	var choose func(part []byte, from int)
	choose = func(part []byte, from int) {
		if len(part) == size {
			splits = append(splits, split{t.group(bag(part)), t.group(g.tiles.without(bag(part)))})
			t.countBytes(splitBytes)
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
	t.keepSplits(g, size, slices.Clone(splits))
	return splits
}

// keepSplits changes a copy of a group's splits, since other cores may be reading them.
func (t *tables) keepSplits(g *group, size int, splits []split) {
	t.groupsMutex.Lock()
	defer t.groupsMutex.Unlock()
	known := *cmp.Or(g.splits.Load(), new([][]split))
	bySize := make([][]split, max(len(known), size+1))
	copy(bySize, known)
	bySize[size] = splits
	g.splits.Store(&bySize)
	t.countBytes((len(bySize) - len(known)) * 2 * sliceBytes)
}

// splitsInTwo yields each distinct way to split a group in two, until the budget
// runs out. The part is never larger than the rest, and the smallest come first.
func (t *tables) splitsInTwo(g *group) iter.Seq[split] {
	return func(yield func(split) bool) {
		for size := 1; 2*size <= g.size(); size++ {
			for _, s := range t.splitsOf(g, size) {
				if !s.isMirrorImage() && !yield(s) {
					return
				}
			}
		}
	}
}
