package solver

// bounds returns a window around every value that some number of tiles from a
// pool can make.
func (p *problem) bounds(pool bag, size int) window {
	low, high := 0.0, p.highestOfNone()
	for i := range size {
		high = p.highestWith(high, p.tiles[pool[i]])
		// A 1 adds nothing to a product.
		if tile := p.tiles[pool[len(pool)-1-i]]; tile > 1 || !p.allows(Multiply) {
			low += float64(tile)
		}
	}
	if p.allows(Subtract) || p.allows(Divide) {
		low = 0
	}
	return window{low, high}
}

func (p *problem) canMultiply() bool { return p.fractions || p.allows(Multiply) }

func (p *problem) highestOfNone() float64 {
	if p.canMultiply() {
		return 1
	}
	return 0
}

// highestWith adds a tile to a bound on the values, numerators and denominators
// that some tiles can make.
func (p *problem) highestWith(highest float64, tile int) float64 {
	switch {
	case p.fractions:
		// No step leaves a numerator plus denominator above the product of those of its operands.
		return highest * float64(tile+1)
	case p.canMultiply():
		// From 2 up, no sum beats a product.
		return highest * float64(max(tile, 2))
	default:
		return highest + float64(tile)
	}
}

// limitMayHide reports whether an expression of at most some size might pass
// the limit on the way, and still end in a value that is wanted: one whose
// numerator plus denominator is at most height. No search tries such an
// expression, so none can rule it out.
//
// It parts the largest tiles in every way between those that climb past the
// limit and those that bring the result back.
func (p *problem) limitMayHide(size int, height float64) bool {
	if size < p.fewest || !p.mayPassLimit(size) {
		return false
	}
	if !p.allows(Subtract) && !p.allows(Divide) {
		return height >= limit
	}
	var try func(next, climbers int, peak, descent float64, twinDescends bool) bool
	try = func(next, climbers int, peak, descent float64, twinDescends bool) bool {
		if next == size {
			return peak >= limit && p.mayComeBack(p.lowestPeak(size, climbers, peak), descent, height)
		}
		tile := p.tiles[next]
		// Of equal tiles, the climbers are taken first.
		mayClimb := !twinDescends || tile != p.tiles[next-1]
		return mayClimb && try(next+1, climbers+1, p.highestWith(peak, tile), descent, false) ||
			try(next+1, climbers, peak, descent*float64(tile+1), true)
	}
	return try(0, 0, p.highestOfNone(), 1, false)
}

func (p *problem) mayPassLimit(size int) bool {
	highest := p.highestOfNone()
	for _, tile := range p.tiles[:size] {
		highest = p.highestWith(highest, tile)
	}
	return highest >= limit
}

// lowestPeak returns the least that the climbers can make past the limit. Three
// tiles get there only as their product, which counts if no others could stand in.
func (p *problem) lowestPeak(size, climbers int, highest float64) float64 {
	if climbers == 3 && size == len(p.tiles) && !p.fractions {
		return highest
	}
	return limit
}

// mayComeBack reports whether tiles can bring a peak down to a height. Their
// descent, the product of each plus one, is the most they can divide or take away.
func (p *problem) mayComeBack(peak, descent, height float64) bool {
	if p.allows(Divide) {
		return peak*(1-slack) <= height*descent
	}
	return peak*(1-slack) <= height+descent
}
