package search

// markBetween works out the values of a group of five that lie between two bounds.
func (g *group) markBetween(from, to int64) {
	g.bits = newSet(to)
	for _, s := range g.splits {
		g.bits.addCombined(s, from, to)
	}
	g.bits.keepBetween(from, to)
}

// markRange works out the values in range of a group of six. No larger group
// is built on it, so it may take in those that need fewer tiles, and it starts
// with them: the fewer are missing, the less there is to try.
func (g *group) markRange(from, to int64) {
	g.bits = newSet(to)
	var lone []split // a tile and the other five
	for i, s := range g.splits {
		g.bits.addAll(s.minor.bits)
		g.bits.addAll(s.major.bits)
		if s.minor.size == 1 {
			tile := s.minor.values[0]
			g.bits.addShifted(s.major.bits, tile)
			g.bits.addShifted(s.major.bits, -tile)
			lone = g.splits[:i+1]
		} else {
			g.bits.addCombined(s, from, to)
		}
	}
	// A group of five has thousands of values and few are still missing here,
	// so the other steps with a lone tile are tried backwards.
	for v := range g.bits.missing(from, to).All() {
		for _, s := range lone {
			tile, five := s.minor.values[0], s.major.bits
			if five.Has(v*tile) || v%tile == 0 && five.Has(v/tile) ||
				v <= tile && (five.Has(tile-v) || tile%v == 0 && five.Has(tile/v)) {
				g.bits.add(v)
				break
			}
		}
	}
	g.bits.keepBetween(from, to)
}

// addCombined adds each result between from and to of a step that joins the
// two listed parts of a split. It may add results outside those bounds too,
// and leave out one that a part makes alone.
func (s Set) addCombined(parts split, from, to int64) {
	for _, a := range parts.minor.values {
		s.addSumsAndDifferences(a, parts.major, to)
		if a == 1 {
			continue // No shortest way multiplies or divides by 1.
		}
		s.addProducts(a, parts.major.values, to)
		s.addQuotients(a, parts.major.values, from, to)
	}
}

func (s Set) addSumsAndDifferences(a int64, g *group, to int64) {
	s.addShifted(g.bits, a)                  // b + a
	s.addShifted(g.bits, -a)                 // b − a
	s.addShifted(g.mirrored, a-largestSmall) // a − b
	for _, b := range g.large {
		if b-a > to {
			break
		}
		if a+b <= to {
			s.add(a + b)
		}
		if difference := max(a-b, b-a); difference <= to {
			s.add(difference)
		}
	}
}

func (s Set) addProducts(a int64, rising []int64, to int64) {
	for _, b := range rising {
		if a*b > to {
			break
		}
		s.add(a * b)
	}
}

// addQuotients divides only where the result could be in bounds, since
// division is by far the slowest step.
func (s Set) addQuotients(a int64, rising []int64, from, to int64) {
	for _, b := range rising {
		if b*from > a {
			break
		}
		if a <= b*to && a%b == 0 {
			s.add(a / b)
		}
	}
	for i := len(rising) - 1; i >= 0 && rising[i] >= a*from; i-- {
		if b := rising[i]; b <= a*to && b%a == 0 {
			s.add(b / a)
		}
	}
}
