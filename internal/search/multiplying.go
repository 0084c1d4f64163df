package search

import "slices"

// Multiplying returns the rack with only those ways that multiply a tile of the given value.
func (r Rack) Multiplying(tile int64) Rack {
	narrowed := map[*group]*group{}
	for g := range r.groups() {
		if g.steps() > r.limits.MaxSteps {
			break
		}
		ceiling := r.limits.Ceiling
		if g == r.whole {
			ceiling = r.limits.To // No larger group is built on it.
		}
		if n := g.multiplying(tile, ceiling, narrowed); n != nil {
			narrowed[g] = n
		}
	}
	r.narrowed = narrowed
	return r
}

// multiplying narrows g to the ways that multiply the tile, given its parts so narrowed.
// Such a way does it in one of its two parts, or in its last step. It returns nil if there can be none.
func (g *group) multiplying(tile, ceiling int64, narrowed map[*group]*group) *group {
	n := &group{size: g.size, allowed: g.allowed}
	for _, s := range g.splits {
		if minor := narrowed[s.minor]; minor != nil {
			n.splits = append(n.splits, split{minor, s.major})
		}
		if major := narrowed[s.major]; major != nil {
			n.splits = append(n.splits, split{s.minor, major})
		}
		if s.major.isTile(tile) {
			s = split{s.major, s.minor}
		}
		if s.minor.isTile(tile) && g.allowed.times {
			n.product = &group{size: g.size, allowed: allowedSigns{times: true}, splits: []split{s}}
		}
	}
	if n.product == nil {
		return nil
	}
	n.listAll(ceiling)
	n.listProducts(tile, n.product.splits[0].major, ceiling)
	return n
}

func (g *group) isTile(tile int64) bool { return g.size == 1 && g.values[0] == tile }

// listProducts adds to g's values the tile times each value of the rest, up to the ceiling.
func (g *group) listProducts(tile int64, rest *group, ceiling int64) {
	factors := slices.Collect(rest.bits.All())
	if rest.list != nil {
		factors = rest.values
	}
	large := slices.Clone(g.large)
	for _, factor := range factors {
		switch v := tile * factor; {
		case v > ceiling:
		case v <= largestSmall:
			g.bits.add(v)
		default:
			large = append(large, v)
		}
	}
	slices.Sort(large)
	g.setValues(g.bits, slices.Compact(large))
}
