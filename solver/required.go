package solver

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"numberchain/internal/signs"
)

// This file holds the two rules that require something of an expression.
//
// Required tiles narrow the groups that are searched. Required signs do not
// change the search, which knows only values. They decide whether a value that
// it has found can be written out: each last step shares the signs between its
// two sides, and each side is asked for a way that shows its share.

// A signSet has a bit for each sign.
type signSet uint

const signSets = 1 << len(signs.All)

func signSetOf(op Op) signSet { return 1 << strings.IndexByte(signs.Typed, byte(op)) }

func (s signSet) has(op Op) bool { return s&signSetOf(op) != 0 }

func (s signSet) count() int { return bits.OnesCount(uint(s)) }

// fits reports whether an expression of some size has a step for each sign.
func (s signSet) fits(size int) bool { return s.count() < size }

// setRequired checks the required tiles and signs against the other rules.
func (p *problem) setRequired(o Options) error {
	if o.MustUse != nil {
		if err := p.setMustUse(*o.MustUse); err != nil {
			return err
		}
	}
	required, err := readSigns(o.MustSign)
	if err != nil {
		return err
	}
	for _, op := range required {
		if !p.allows(op) {
			return fmt.Errorf("the rules contradict each other: the sign %s is required, but not allowed", op)
		}
		p.mustSigns |= signSetOf(op)
	}
	switch longest := p.most - 1; {
	case len(required) >= len(p.tiles):
		return fmt.Errorf("too few tiles for the required signs: they take %s, and the tiles allow at most %d", inSteps(len(required)), len(p.tiles)-1)
	case len(required) > longest:
		return fmt.Errorf("the rules contradict each other: the required signs take %s, more than %d", inSteps(len(required)), longest)
	case len(p.mustUse)-1 > longest:
		return fmt.Errorf("the rules contradict each other: the required tiles take %s, more than %d", inSteps(len(p.mustUse)-1), longest)
	}
	p.fewest = max(p.fewest, len(p.mustUse), len(required)+1)
	return nil
}

func (p *problem) setMustUse(tiles []int) error {
	spare := slices.Clone(p.tiles)
	for _, tile := range tiles {
		tile = max(tile, -tile)
		at := slices.Index(spare, tile)
		switch {
		case at >= 0:
			p.mustUse, spare = append(p.mustUse, tile), slices.Delete(spare, at, at+1)
		case slices.Contains(p.tiles, tile):
			return fmt.Errorf("the tile %d is required more times than it is among the tiles", tile)
		default:
			return fmt.Errorf("the required tile %d is not among the tiles", tile)
		}
	}
	return nil
}

// obeys reports whether there is an expression, with the required tiles and signs.
func (p *problem) obeys(e *expression) bool {
	if e == nil || p.mustSigns != 0 && e.signs()&p.mustSigns != p.mustSigns {
		return false
	}
	return len(p.mustUse) == 0 || p.bagOf(e.tiles()).holds(p.bagOf(p.mustUse))
}

func (e *expression) signs() signSet {
	if e.isTile() {
		return 0
	}
	return e.left.signs() | signSetOf(e.op) | e.right.signs()
}

// choices yields each group of some size that holds the required tiles, until
// the budget runs out.
func (t *tables) choices(size int) iter.Seq[*group] {
	return func(yield func(*group) bool) {
		for _, s := range t.splitsOf(t.spare, size-len(t.required)) {
			choice := s.part
			if t.required != "" {
				choice = t.group(choice.tiles.with(t.required))
			}
			if t.stopped || !yield(choice) {
				return
			}
		}
	}
}

// countChoices returns how many groups choices would yield.
func (t *tables) countChoices(size int) float64 { return t.spareCounts[size-len(t.required)] }

// stillRequired returns the required tiles that have yet to be taken from a
// pool, which is what is left of the rack.
func (t *tables) stillRequired(pool bag) bag {
	if t.required == "" {
		return ""
	}
	return pool.without(t.spare.tiles)
}

// narrowed returns the part of a pool that is worth searching for so many more
// tiles, or nil if they are too few to take the required ones.
func (t *tables) narrowed(pool *group, size int) *group {
	if size == pool.size() {
		return pool
	}
	switch missing := t.stillRequired(pool.tiles); {
	case len(missing) > size:
		return nil
	case len(missing) == size:
		return t.group(missing)
	default:
		return pool
	}
}

// A share is a move, with just those required signs that each operand shows.
type share struct {
	move
	knownSigns, otherSigns signSet
}

// sharesOf returns, for each set of required signs, every share by which an
// expression shows those and no other. No expression comes under two shares.
// Those that ask least of the known operand come first.
func sharesOf(moves []move, required signSet) (shares [signSets][]share) {
	for _, m := range moves {
		for known := range required + 1 {
			for other := range required + 1 {
				if (known|other)&^required == 0 {
					shown := known | other | signSetOf(m.op)&required
					shares[shown] = append(shares[shown], share{m, known, other})
				}
			}
		}
	}
	for _, list := range shares {
		slices.SortStableFunc(list, func(a, b share) int { return cmp.Compare(a.knownSigns.count(), b.knownSigns.count()) })
	}
	return shares
}

// sharesFor returns the shares of some signs that suit a known operand of some size.
func (t *tables) sharesFor(shown signSet, knownSize int) []share {
	shares := t.shares[shown]
	if shown.fits(knownSize) {
		return shares
	}
	return shares[:sort.Search(len(shares), func(i int) bool { return !shares[i].knownSigns.fits(knownSize) })]
}
