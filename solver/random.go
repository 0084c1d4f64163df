package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A diver searches like a seeker, but follows one random path at a time and
// leaves only the last few tiles to an exact search.
type diver struct {
	seeker
	best   *closest
	random *rand.Rand
}

// searchRandom improves on the best so far, until that seems unlikely. No
// expression smaller than some size can do better.
func searchRandom(ctx context.Context, best *closest, smallest int) {
	// Whole numbers come first, since a divisor that has to fit guides the search best.
	whole := *best.problem
	whole.fractions = false
	diveRepeatedly(ctx, &whole, best, smallest)
	if best.fractions {
		diveRepeatedly(ctx, best.problem, best, smallest)
	}
}

func diveRepeatedly(ctx context.Context, p *problem, best *closest, smallest int) {
	// The seed is fixed, so that a search that is not cut short can be repeated.
	d := &diver{best: best, random: rand.New(rand.NewPCG(1, 2))}
	for fruitless := int64(0); fruitless < d.patience() && ctx.Err() == nil; {
		if d.tables == nil || d.stopped { // Memory has run out, and nothing in it is needed.
			d.seeker = seeker{tables: newTables(ctx, p), goal: best}
		}
		largest := best.most
		if best.isExact() {
			largest = best.found.size - 1
		}
		if largest < smallest {
			return
		}
		found, work := best.found, d.work
		size := d.drawSize(smallest, largest)
		if found == nil {
			d.climb(size)
		}
		d.dive(size)
		fruitless += d.work - work
		if best.found != found {
			fruitless = 0
		}
	}
}

// patience returns how much work may pass without a gain. More tiles leave more
// to try, and a step saved is worth less than a value closer.
func (d *diver) patience() int64 {
	tiles := int64(min(len(d.best.tiles), 16))
	if d.best.isExact() {
		return 2_000 * tiles * tiles * tiles
	}
	return 15_000 * tiles * tiles * tiles
}

// drawSize favours short expressions, which are cheaper to try and better to find.
func (d *diver) drawSize(smallest, largest int) int {
	choices := largest - smallest + 1
	return smallest + min(d.random.IntN(choices), d.random.IntN(choices))
}

// climb chains random tiles forwards, each by the step that lands nearest the
// target. That is seldom close, but gives the dives something to beat.
func (d *diver) climb(size int) {
	distance := func(e *expression) float64 { return math.Abs(e.value.float() - d.best.target.float()) }
	var chain *expression
	for _, i := range d.random.Perm(len(d.tiles))[:size] {
		tile := leaf(Whole(int64(d.tiles[i])))
		if chain == nil {
			chain = tile
			continue
		}
		var next *expression
		for _, m := range d.moves {
			left, right := operands(m, tile, chain)
			if result, ok := apply(left.value, m.op, right.value, d.fractions); ok && d.tick() {
				if step := join(left, m.op, right, result); next == nil || distance(step) < distance(next) {
					next = step
				}
			}
		}
		if chain = next; chain == nil {
			return
		}
	}
	d.best.offer(chain.value, size, func() *expression { return chain })
}

// dive tries one path for an expression of some size.
func (d *diver) dive(size int) {
	d.start(size)
	pool, tail := d.rack.tiles, d.indexedSize()
	if size == len(pool) {
		tail = 5
	}
	for size > tail {
		l, ok := d.drawLink(pool, size-tail)
		if !ok || !d.push(l) {
			return
		}
		pool, size = pool.without(l.group.tiles), size-l.group.size()
	}
	if d.tick() && size < len(pool) {
		d.scanIndex(pool, size)
	} else {
		d.seek(d.group(pool), size)
	}
}

// drawLink draws a few links of at most some size, and returns the one that
// leaves the smallest number to be made, since small numbers are made most easily.
func (d *diver) drawLink(pool bag, room int) (best link, ok bool) {
	lowest := math.Inf(1)
	// Unless the quotient is known, what is found seldom divides evenly.
	divides := d.fractions || d.window().low == d.window().high || len(d.ops) == 1 || d.random.IntN(len(pool)) == 0
	consider := func(g *group, known Number) {
		for _, m := range d.moves {
			if m.op == Divide && !divides {
				continue
			}
			other := m.otherWindow(*d.window(), known, d.fractions)
			// A tiny fraction is as hard to make as a large number.
			if difficulty := max(other.high, 1/other.high); d.tick() && !other.isEmpty() && difficulty < lowest {
				best, ok, lowest = link{m, g, known}, true, difficulty
			}
		}
	}
	for range 1 + d.random.IntN(8) {
		g := d.drawGroup(pool, min(room, []int{1, 1, 1, 2, 2, 3}[d.random.IntN(6)]))
		if values := d.valuesOf(g); d.tick() && len(values) > 0 {
			consider(g, values[d.random.IntN(len(values))])
		}
	}
	// Large tiles seldom divide a target, so also try a value that lies near it.
	if x := d.indexOf(min(room, 3)); d.random.IntN(4) == 0 {
		const spread = 64
		i := firstFrom(x.values, d.window().low) + d.random.IntN(spread) - spread/2
		if i >= 0 && i < len(x.values) && pool.holds(x.groups[i].tiles) {
			consider(x.groups[i], x.values[i])
		}
	}
	return best, ok
}

func (d *diver) drawGroup(pool bag, size int) *group {
	tiles := append(make([]byte, 0, maxTiles), pool...)
	for i := range size {
		j := i + d.random.IntN(len(tiles)-i)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	slices.Sort(tiles[:size])
	return d.group(bag(tiles[:size]))
}
