package solver

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sort"

	"numberchain/internal/signs"
)

// This file holds the two rules that require something of an expression.
//
// Required tiles narrow the groups that are searched. Required signs do not
// change the search, which knows only values. They decide whether a value that
// it has found has an expression that counts: each last step divides the signs
// between its two sides, and each side is asked for a way that uses its own.

// A signSet has a bit for each sign.
type signSet uint

const signSets = 1 << len(signs.All)

var signBits = func() (byOp [256]signSet) {
	for i, sign := range signs.All {
		byOp[sign.Typed] = 1 << i
	}
	return byOp
}()

func signSetOf(op Op) signSet { return signBits[op] }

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
		return fmt.Errorf("too few tiles for the required signs: they take %s, and the tiles allow at most %d", stepsText(len(required)), len(p.tiles)-1)
	case len(required) > longest:
		return fmt.Errorf("the rules contradict each other: the required signs take %s, more than %d", stepsText(len(required)), longest)
	case len(p.mustUse)-1 > longest:
		return fmt.Errorf("the rules contradict each other: the required tiles take %s, more than %d", stepsText(len(p.mustUse)-1), longest)
	}
	p.fewest = max(p.fewest, len(p.mustUse), len(required)+1)
	return nil
}

func (p *problem) setMustUse(tiles []int) error {
	unclaimed := slices.Clone(p.tiles)
	for _, tile := range tiles {
		tile = max(tile, -tile)
		at := slices.Index(unclaimed, tile)
		switch {
		case at >= 0:
			p.mustUse, unclaimed = append(p.mustUse, tile), slices.Delete(unclaimed, at, at+1)
		case slices.Contains(p.tiles, tile):
			return fmt.Errorf("the tile %d is required more times than it is among the tiles", tile)
		default:
			return fmt.Errorf("the required tile %d is not among the tiles", tile)
		}
	}
	return nil
}

// meetsRequirements reports whether there is an expression, with the required tiles and signs.
func (p *problem) meetsRequirements(e *expression) bool {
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
		for _, s := range t.splitsOf(t.optional, size-len(t.required)) {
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
func (t *tables) countChoices(size int) float64 { return t.optionalCounts[size-len(t.required)] }

// stillRequired returns the required tiles that have yet to be taken from a
// pool, which is what is left of the rack.
func (t *tables) stillRequired(pool bag) bag {
	if t.required == "" {
		return ""
	}
	return pool.without(t.optional.tiles)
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

// A signedMove is a move, with the required signs that each operand uses.
type signedMove struct {
	move
	knownSigns, otherSigns signSet
}

// signedMovesOf returns, for each set of required signs, every last step of an
// expression that uses those and no other. No expression comes under two of them.
// Those that ask least of the known operand come first.
func signedMovesOf(moves []move, required signSet) (signed [signSets][]signedMove) {
	for _, m := range moves {
		for known := range required + 1 {
			for other := range required + 1 {
				if (known|other)&^required == 0 {
					shown := known | other | signSetOf(m.op)&required
					signed[shown] = append(signed[shown], signedMove{m, known, other})
				}
			}
		}
	}
	for _, list := range signed {
		slices.SortStableFunc(list, func(a, b signedMove) int { return cmp.Compare(a.knownSigns.count(), b.knownSigns.count()) })
	}
	return signed
}

// signedMovesFor returns the last steps for some signs that suit a known operand of some size.
func (t *tables) signedMovesFor(shown signSet, knownSize int) []signedMove {
	signed := t.signedMoves[shown]
	if shown.fits(knownSize) {
		return signed
	}
	return signed[:sort.Search(len(signed), func(i int) bool { return !signed[i].knownSigns.fits(knownSize) })]
}
