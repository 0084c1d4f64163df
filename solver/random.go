package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A randomSearch works backwards like a backwardSearch, but follows one random
// path at a time. Only the last few tiles of each path are searched in full.
type randomSearch struct {
	backwardSearch
	best   *closestGoal
	random *rand.Rand
}

// searchRandom improves on the best so far, until more gain seems unlikely. The
// caller has ruled out expressions of fewer than smallest tiles.
func searchRandom(ctx context.Context, best *closestGoal, smallest int) {
	// Whole numbers are tried first. Few of them divide a target evenly, and that
	// steers the search towards good steps.
	whole := *best.problem
	whole.fractions = false
	tryPaths(ctx, &whole, best, smallest)
	if best.fractions {
		tryPaths(ctx, best.problem, best, smallest)
	}
}

func tryPaths(ctx context.Context, p *problem, best *closestGoal, smallest int) {
	// The seed is fixed, so that a search that is not cut short can be repeated.
	r := &randomSearch{best: best, random: rand.New(rand.NewPCG(1, 2))}
	for workWithoutGain := int64(0); workWithoutGain < r.maxWorkWithoutGain() && ctx.Err() == nil; {
		if r.tables == nil || r.stopped { // If memory has run out, start again with empty tables.
			r.backwardSearch = backwardSearch{tables: newTables(ctx, p), goal: best}
		}
		largest := best.most
		if best.isExact() {
			largest = best.found.size - 1
		}
		if largest < smallest {
			return
		}
		found, work := best.found, r.work
		size := r.drawSize(smallest, largest)
		if found == nil {
			r.chainForwards(size)
		}
		r.tryPath(size)
		workWithoutGain += r.work - work
		if best.found != found {
			workWithoutGain = 0
		}
	}
}

// maxWorkWithoutGain returns how much work may pass without a gain before the search gives
// up. It is more with more tiles, and less once only a shorter way can be gained.
func (r *randomSearch) maxWorkWithoutGain() int64 {
	tiles := int64(min(len(r.best.tiles), 16))
	if r.best.isExact() {
		return 2_000 * tiles * tiles * tiles
	}
	return 15_000 * tiles * tiles * tiles
}

// drawSize favours short expressions, which are cheaper to try and better to find.
func (r *randomSearch) drawSize(smallest, largest int) int {
	choices := largest - smallest + 1
	return smallest + min(r.random.IntN(choices), r.random.IntN(choices))
}

// chainForwards chains random tiles forwards, each by the step that lands
// nearest the target. That is seldom close, but gives the random paths something
// to beat.
func (r *randomSearch) chainForwards(size int) {
	distance := func(e *expression) float64 { return math.Abs(e.value.float() - r.best.target.float()) }
	var chain *expression
	for _, i := range r.random.Perm(len(r.tiles))[:size] {
		tile := leaf(Whole(int64(r.tiles[i])))
		if chain == nil {
			chain = tile
			continue
		}
		var next *expression
		for _, m := range r.moves {
			left, right := operands(m, tile, chain)
			if result, ok := apply(left.value, m.op, right.value, r.fractions); ok && r.tick() {
				if step := join(left, m.op, right, result); next == nil || distance(step) < distance(next) {
					next = step
				}
			}
		}
		if chain = next; chain == nil {
			return
		}
	}
	r.best.offer(chain.value, size, func() *expression { return chain })
}

// tryPath tries one random path for an expression of some size.
func (r *randomSearch) tryPath(size int) {
	r.start(size)
	pool, searchedInFull := r.rack.tiles, r.indexedSize()
	if r.required != "" { // Few paths through the whole rack would take them all.
		pool = r.required.with(r.drawGroup(r.optional.tiles, size-len(r.required)).tiles)
	}
	if size == len(pool) {
		searchedInFull = 5
	}
	for size > searchedInFull {
		l, ok := r.drawLink(pool, size-searchedInFull)
		if !ok || !r.push(l) {
			return
		}
		pool, size = pool.without(l.group.tiles), size-l.group.size()
	}
	if r.tick() && size < len(pool) {
		r.scanIndex(pool, size)
	} else {
		r.seek(r.group(pool), size)
	}
}

// drawLink draws a few links of at most room tiles. It returns the one that leaves
// the smallest number to be made, since small numbers are the easiest to make.
func (r *randomSearch) drawLink(pool bag, room int) (best link, ok bool) {
	lowest := math.Inf(1)
	// A division seldom comes out whole unless its result is fixed, so it is mostly skipped.
	divides := r.fractions || r.window().low == r.window().high || len(r.ops) == 1 || r.random.IntN(len(pool)) == 0
	consider := func(g *group, known Number) {
		for _, m := range r.moves {
			if m.op == Divide && !divides {
				continue
			}
			other := m.otherWindow(*r.window(), only(known), r.fractions)
			// A tiny fraction is as hard to make as a large number.
			if difficulty := max(other.high, 1/other.high); r.tick() && !other.isEmpty() && difficulty < lowest {
				best, ok, lowest = link{m, g, known}, true, difficulty
			}
		}
	}
	for range 1 + r.random.IntN(8) {
		g := r.drawGroup(pool, min(room, []int{1, 1, 1, 2, 2, 3}[r.random.IntN(6)]))
		if values := r.valuesOf(g); r.tick() && len(values) > 0 {
			consider(g, values[r.random.IntN(len(values))])
		}
	}
	// Large tiles seldom divide a target, so also try a value that lies near it.
	if x := r.indexOf(min(room, 3)); r.random.IntN(4) == 0 {
		const spread = 64
		i := lowerBound(x.values, r.window().low) + r.random.IntN(spread) - spread/2
		if i >= 0 && i < len(x.values) && pool.holds(x.groups[i].tiles) {
			consider(x.groups[i], x.values[i])
		}
	}
	return best, ok
}

func (r *randomSearch) drawGroup(pool bag, size int) *group {
	tiles := append(make([]byte, 0, maxTiles), pool...)
	for i := range size {
		j := i + r.random.IntN(len(tiles)-i)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	slices.Sort(tiles[:size])
	return r.group(bag(tiles[:size]))
}
