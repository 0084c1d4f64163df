package search

import "sync"

// setPool reuses the large sets in which groups of five are worked out.
var setPool = sync.Pool{New: func() any { return new(Set) }}

// markBetween works out the values of a group of five that lie between two bounds.
// It keeps those up to dense as bits, and lists the rest, which are far apart.
func (g *group) markBetween(from, to, dense int64) {
	scratch := setPool.Get().(*Set)
	defer setPool.Put(scratch)
	*scratch = append((*scratch)[:0], make(Set, to/64+1)...)
	all := *scratch
	for _, s := range g.splits {
		all.addCombined(s, g.allowed, from, to)
	}
	all.keepBetween(from, to)

	g.bits = newSet(min(to, dense))
	far := all[copy(g.bits, all):]
	g.beyond = make([]uint32, 0, far.Len())
	for v := range far.All() {
		g.beyond = append(g.beyond, uint32(g.bits.room()+v))
	}
}

// markRange works out the values in range of a group of six. No larger group is
// built on it, so it does no harm to include values that need fewer tiles.
//
// The cheapest steps come first, since each value found leaves less to look for.
func (g *group) markRange(from, to int64) {
	g.bits = newSet(to)
	singles := 0 // how many splits are into one tile and the other five
	for ; g.splits[singles].minor.size == 1; singles++ {
		tile, five := g.splits[singles].minor.values[0], g.splits[singles].major
		g.bits.addAll(five.bits)
		if g.allowed.plus {
			g.bits.addShifted(five.bits, tile)
		}
		if g.allowed.minus {
			g.bits.addShifted(five.bits, -tile)
		}
	}
	// A group of five has thousands of values, and few values are still missing.
	// So for the other steps with a single tile, work backwards from each missing one.
	missing := g.bits.appendMissing(make([]int64, 0, 1024), from, to)
	for _, s := range g.splits[:singles] {
		g.addByLastTile(missing, s.minor.values[0], s.major)
	}
	// By now only high values are missing from most racks, and the rest need not be made again.
	for _, s := range g.splits[singles:] {
		for len(missing) > 0 && g.bits.Has(missing[0]) {
			missing = missing[1:]
		}
		if len(missing) > 0 {
			g.bits.addCombined(s, g.allowed, missing[0], to)
		}
	}
	g.bits.keepBetween(from, to)
}

// addByLastTile adds each of a rising list of values that a tile makes with a
// value of the other five, except by adding the tile or by subtracting it.
func (g *group) addByLastTile(wanted []int64, tile int64, five *group) {
	allowed, near, far := g.allowed, five.bits, five.beyond
	for _, v := range wanted {
		if v > tile {
			break
		}
		if divisor, ok := divide(tile, v); ok && allowed.divide && near.Has(divisor) || allowed.minus && near.Has(tile-v) {
			g.bits.add(v)
		}
	}
	if tile == 1 {
		return // No shortest way multiplies or divides by 1.
	}
	if allowed.times {
		for _, v := range wanted {
			if factor, ok := divide(v, tile); ok && near.Has(factor) {
				g.bits.add(v)
			}
		}
	}
	if allowed.divide {
		for _, v := range wanted {
			dividend := v * tile
			if dividend < near.room() {
				if near.Has(dividend) {
					g.bits.add(v)
				}
				continue
			}
			for len(far) > 0 && int64(far[0]) < dividend {
				far = far[1:]
			}
			if len(far) == 0 {
				break
			}
			if int64(far[0]) == dividend {
				g.bits.add(v)
			}
		}
	}
}

// addCombined adds each result between from and to of a step that takes a value
// from each part of a split. It may also add results outside those bounds. It
// may leave out a value that needs fewer tiles, or that a split with a smaller
// minor part makes too.
//
// Each sign has a loop of its own, since sums and differences are made 64 at a
// time by shifting bits.
func (s Set) addCombined(parts split, allowed allowedSigns, from, to int64) {
	minor, major := parts.minor, parts.major
	for _, a := range minor.terms {
		if allowed.plus && a < to {
			s.addSums(a, major, from, to)
		}
		if allowed.minus {
			s.addDifferences(a, major, from, to)
		}
	}
	for _, a := range minor.factors {
		if allowed.times {
			s.addProducts(a, major.values, from, to)
		}
		if allowed.divide {
			s.addQuotientsBy(a, major.values, from, to)
		}
	}
	if allowed.divide {
		for _, a := range minor.values {
			s.addQuotientsOf(a, major.values, from, to)
		}
	}
}

func (s Set) addSums(a int64, g *group, from, to int64) {
	s.addShiftedFrom(g.bits, a, from)
	for _, b := range g.large {
		if a+b > to {
			break
		}
		s.add(a + b)
	}
}

func (s Set) addDifferences(a int64, g *group, from, to int64) {
	s.addShiftedFrom(g.bits, -a, from) // b − a
	if a > from {
		s.addShiftedFrom(g.mirrored, a-largestSmall, from) // a − b
	}
	for _, b := range g.large {
		if b-a > to {
			break
		}
		if difference := max(a-b, b-a); difference <= to {
			s.add(difference)
		}
	}
}

func (s Set) addProducts(a int64, rising []int64, from, to int64) {
	for _, b := range rising {
		if a*b > to {
			break
		}
		if a*b >= from {
			s.add(a * b)
		}
	}
}

// addQuotientsBy adds each b ÷ a that is whole and in bounds.
func (s Set) addQuotientsBy(a int64, rising []int64, from, to int64) {
	for i := len(rising) - 1; i >= 0 && rising[i] >= a*from; i-- {
		if quotient, ok := divide(rising[i], a); ok && quotient <= to {
			s.add(quotient)
		}
	}
}

// addQuotientsOf adds each a ÷ b that is whole and in bounds.
func (s Set) addQuotientsOf(a int64, rising []int64, from, to int64) {
	for _, b := range rising {
		if b*from > a {
			break
		}
		if quotient, ok := divide(a, b); ok && quotient <= to {
			s.add(quotient)
		}
	}
}

// divide returns a ÷ b, and whether that is whole. Many processors divide floats
// several times as fast as whole numbers, and a float64 holds any value of five
// tiles exactly.
func divide(a, b int64) (quotient int64, isWhole bool) {
	quotient = int64(float64(a) / float64(b))
	return quotient, quotient*b == a
}
