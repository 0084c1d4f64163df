package solver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"numberchain/internal/signs"
)

// Options change the rules, and the way to search. The zero Options are the
// television show's rules, searched by [Auto].
type Options struct {
	Ops       string // the signs allowed, such as "+-"; empty allows all four
	Steps     *int   // take exactly so many steps
	MaxSteps  *int   // take at most so many
	UseAll    bool   // use every tile
	Fractions bool   // let results be fractions
	Method    Method // empty means Auto

	// MustUse lists tiles that a solution has to use, once for each time that they
	// are named. It is a pointer so that Options can be compared with ==.
	MustUse *[]int
	// MustSign holds signs that a solution has to show at least once, such as "/".
	MustSign string
}

// A Method is a way to search. Those that finish agree on values and steps.
type Method string

// The methods.
const (
	// Auto gives Cached up to half the time, and then goes on by Random.
	Auto Method = "auto"
	// Cached is exact and fast: it remembers what small sets of tiles make.
	Cached Method = "cached"
	// Recursive is exact and needs next to no memory: it tries every expression.
	Recursive Method = "recursive"
	// Random copes with many tiles, and never proves its answer.
	Random Method = "random"
)

const (
	maxTiles  = 50
	maxTile   = 1_000_000
	maxTarget = 1_000_000_000
)

// A problem is a rack and its rules, checked.
type problem struct {
	tiles        []int // from the largest to the smallest
	ops          []Op
	fractions    bool
	fewest, most int // the sizes allowed, where an expression's size is its number of tiles
	method       Method
	mustUse      []int
	mustSigns    signSet
}

func (p *problem) allows(op Op) bool { return slices.Contains(p.ops, op) }

// skipsIdle reports whether a step that changes nothing, such as × 1, can be
// skipped. It can unless the rules demand a number of steps, a tile or a sign.
func (p *problem) skipsIdle() bool { return p.fewest == 1 && len(p.mustUse) == 0 }

func newProblem(tiles []int, options Options) (*problem, error) {
	p := &problem{method: cmp.Or(options.Method, Auto)}
	if !slices.Contains([]Method{Auto, Cached, Recursive, Random}, p.method) {
		return nil, fmt.Errorf("unknown method %q; choose auto, cached, recursive or random", p.method)
	}
	if err := cmp.Or(p.setTiles(tiles), p.setOps(options.Ops), p.setSizes(len(tiles), options)); err != nil {
		return nil, err
	}
	if err := p.setRequired(options); err != nil {
		return nil, err
	}
	p.fractions = options.Fractions && p.allows(Divide)
	return p, nil
}

func (p *problem) setTiles(tiles []int) error {
	if len(tiles) == 0 {
		return errors.New("no tiles; give at least one")
	}
	if len(tiles) > maxTiles {
		return fmt.Errorf("%d tiles are too many; the limit is %d", len(tiles), maxTiles)
	}
	for _, tile := range tiles {
		if tile == 0 {
			return errors.New("a tile cannot be zero")
		}
		if tile > maxTile || tile < -maxTile {
			return fmt.Errorf("the tile %d is too large; the limit is 1,000,000", tile)
		}
		p.tiles = append(p.tiles, max(tile, -tile))
	}
	slices.Sort(p.tiles)
	slices.Reverse(p.tiles)
	return nil
}

var signChoices = strings.Join(strings.Split(signs.Typed, ""), " ")

func (p *problem) setOps(text string) (err error) {
	if p.ops, err = readSigns(cmp.Or(text, signs.Typed)); err == nil && len(p.ops) == 0 {
		return fmt.Errorf("no signs; choose from %s", signChoices)
	}
	return err
}

// readSigns returns the signs that a text names, each once and in their usual order.
func readSigns(text string) ([]Op, error) {
	typed, unknown := signs.Read(text)
	if unknown != "" {
		return nil, fmt.Errorf("%q is not a sign; choose from %s", unknown, signChoices)
	}
	return []Op(typed), nil
}

func (p *problem) setSizes(tiles int, o Options) error {
	longest := tiles - 1
	switch {
	case o.Steps != nil && *o.Steps < 0, o.MaxSteps != nil && *o.MaxSteps < 0:
		return errors.New("a number of steps cannot be negative")
	case o.Steps != nil && *o.Steps > longest:
		return fmt.Errorf("too few tiles for exactly %s: they allow at most %d", stepsText(*o.Steps), longest)
	case o.Steps != nil && o.MaxSteps != nil && *o.Steps > *o.MaxSteps:
		return fmt.Errorf("the rules contradict each other: exactly %s, but at most %d", stepsText(*o.Steps), *o.MaxSteps)
	case o.UseAll && o.Steps != nil && *o.Steps != longest:
		return fmt.Errorf("the rules contradict each other: using all the tiles takes %s, not %d", stepsText(longest), *o.Steps)
	case o.UseAll && o.MaxSteps != nil && *o.MaxSteps < longest:
		return fmt.Errorf("the rules contradict each other: using all the tiles takes %s, more than %d", stepsText(longest), *o.MaxSteps)
	case o.UseAll:
		p.fewest, p.most = tiles, tiles
	case o.Steps != nil:
		p.fewest, p.most = *o.Steps+1, *o.Steps+1
	case o.MaxSteps != nil:
		p.fewest, p.most = 1, min(*o.MaxSteps, longest)+1
	default:
		p.fewest, p.most = 1, tiles
	}
	return nil
}

func stepsText(n int) string {
	if n == 1 {
		return "1 step"
	}
	return fmt.Sprintf("%d steps", n)
}

// checkValue refuses a target, or an end of a range, that is out of bounds.
func checkValue(name string, value int) error {
	if value < 1 || value > maxTarget {
		return fmt.Errorf("%s must be from 1 to 1,000,000,000, not %d", name, value)
	}
	return nil
}
