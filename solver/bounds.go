package solver

// bounds returns a window around every value that some number of tiles from a
// pool can make.
func (p *problem) bounds(pool bag, size int) window {
	low, high := 0.0, p.highestWithNoTiles()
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

// boundsWithin is like bounds, but for a group, whose list may say more.
func (p *problem) boundsWithin(pool *group, size int) window {
	switch {
	case size < pool.size():
		return p.bounds(pool.tiles, size).legal(p.fractions)
	case pool.listed.Load() && len(pool.values) > 0:
		return spanOf(pool.values)
	}
	return pool.bounds.legal(p.fractions)
}

// highestWithSigns bounds what some tiles from a pool can make, if they are to show
// the required signs that the path lacks. Without it, a search for a large target
// would meet many products near it, only to find that none has the signs.
func (s *backwardSearch) highestWithSigns(pool bag, size int) float64 {
	missing := s.signs &^ signSetOf(Multiply)
	if missing == 0 || s.fractions { // Dividing by a fraction can raise a result.
		return limit
	}
	inKnowns := 0 // how many of the signs the known operands might show
	for _, l := range s.path {
		missing &^= signSetOf(l.op)
		steps := l.group.size() - 1
		for steps > 0 && l.known.float() > s.highestWithout(steps, l.group.tiles, s.signs) {
			steps--
		}
		inKnowns += steps
	}
	return s.highestWithout(max(missing.count()-inKnowns, 0), pool[:size], missing)
}

// highestWithout bounds a whole number from some tiles, if so many of its steps
// show different signs from a set, other than ×. Each of those costs the product a
// tile, since a − b and a ÷ b are at most a, and a + b is at most twice the larger.
func (p *problem) highestWithout(steps int, tiles bag, signs signSet) float64 {
	if steps >= len(tiles) {
		return 0
	}
	highest := 1.0
	if steps > 0 && signs.has(Add) {
		highest = 2
	}
	for i := range len(tiles) - steps {
		highest *= float64(max(p.tiles[tiles[i]], 2))
	}
	return highest
}

func (p *problem) canMultiply() bool { return p.fractions || p.allows(Multiply) }

func (p *problem) highestWithNoTiles() float64 {
	if p.canMultiply() {
		return 1
	}
	return 0
}

// highestWith takes an upper bound on the values, numerators and denominators
// that some tiles can make, and returns the bound with one more tile.
func (p *problem) highestWith(highest float64, tile int) float64 {
	switch {
	case p.fractions:
		// Add the numerator and the denominator of each number. For a result, that
		// total is at most the product of the totals of its two operands.
		return highest * float64(tile+1)
	case p.canMultiply():
		// For numbers from 2 up, a product is at least as large as the sum.
		return highest * float64(max(tile, 2))
	default:
		return highest + float64(tile)
	}
}

// limitMayHide answers the question: could a result above 2^53 hide a better
// answer? No search takes such a step, so none can rule that out.
//
// A better answer has at most size tiles, and its numerator plus denominator is
// at most height. Some of its tiles would have to raise a result to 2^53, and
// the rest bring it down again. So this tries each way to share out the largest
// tiles between the two jobs. For example, three tiles of 1,000,000 make 10^18,
// and a fourth brings that down only to 10^12, which is above every target.
func (p *problem) limitMayHide(size int, height float64) bool {
	if size < p.fewest || !p.mayPassLimit(size) {
		return false
	}
	if !p.allows(Subtract) && !p.allows(Divide) {
		return height >= limit
	}
	var try func(next, raisers int, peak, reduction float64, previousReduces bool) bool
	try = func(next, raisers int, peak, reduction float64, previousReduces bool) bool {
		if next == size {
			return peak >= limit && p.mayComeBack(p.lowestPeak(size, raisers, peak), reduction, height)
		}
		tile := p.tiles[next]
		// Among equal tiles those that raise come first, so that no sharing is tried twice.
		mayRaise := !previousReduces || tile != p.tiles[next-1]
		return mayRaise && try(next+1, raisers+1, p.highestWith(peak, tile), reduction, false) ||
			try(next+1, raisers, peak, reduction*float64(tile+1), true)
	}
	return try(0, 0, p.highestWithNoTiles(), 1, false)
}

func (p *problem) mayPassLimit(size int) bool {
	highest := p.highestWithNoTiles()
	for _, tile := range p.tiles[:size] {
		highest = p.highestWith(highest, tile)
	}
	return highest >= limit
}

// lowestPeak returns the smallest result past the limit that the raising tiles
// can make. Three tiles pass it only as their product. That product is known if
// every tile is in play, since no smaller tile can then take the place of one.
func (p *problem) lowestPeak(size, raisers int, highest float64) float64 {
	if raisers == 3 && size == len(p.tiles) && !p.fractions {
		return highest
	}
	return limit
}

// mayComeBack reports whether some tiles can bring a peak down to a height. Their
// reduction is the product of each tile plus one: they cannot make a larger
// number to divide by, or to subtract.
func (p *problem) mayComeBack(peak, reduction, height float64) bool {
	if p.allows(Divide) {
		return peak*(1-tolerance) <= height*reduction
	}
	return peak*(1-tolerance) <= height+reduction
}
