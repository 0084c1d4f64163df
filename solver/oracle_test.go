package solver_test

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// This file is a brute force that shares nothing with the solver: it takes
// every legal step on every pair of values, in numbers of any size.

// A puzzle is tiles and rules, as the case file gives them.
type puzzle struct {
	Tiles     []int  `json:"tiles"`
	Ops       string `json:"ops"`
	Steps     *int   `json:"steps"`
	MaxSteps  *int   `json:"max-steps"`
	UseAll    bool   `json:"use-all"`
	Fractions bool   `json:"fractions"`
	MustUse   []int  `json:"must-use"`
	MustSign  string `json:"must-sign"`
}

var typedSigns = strings.NewReplacer("x", "*", "×", "*", "÷", "/", ":", "/", "−", "-")

// hasRequiredTiles reports whether some tiles hold every copy that must be used.
func (p puzzle) hasRequiredTiles(tiles []int) bool {
	copies := map[int]int{}
	for _, tile := range tiles {
		copies[tile]++
	}
	for _, tile := range p.MustUse {
		if copies[max(tile, -tile)]--; copies[max(tile, -tile)] < 0 {
			return false
		}
	}
	return true
}

// requiredAmong returns the required signs that a text holds, in a fixed order.
func (p puzzle) requiredAmong(text string) (shown string) {
	if p.MustSign == "" {
		return ""
	}
	required := typedSigns.Replace(p.MustSign)
	for _, sign := range "+-*/" {
		if strings.ContainsRune(required, sign) && strings.ContainsRune(text, sign) {
			shown += string(sign)
		}
	}
	return shown
}

func (p puzzle) hasRequiredSigns(text string) bool {
	return p.requiredAmong(text) == p.requiredAmong("+-*/")
}

func (p puzzle) allowsSteps(steps int) bool {
	return (p.Steps == nil || steps == *p.Steps) && (p.MaxSteps == nil || steps <= *p.MaxSteps) &&
		(!p.UseAll || steps == len(p.Tiles)-1)
}

func (p puzzle) allowsSign(op byte) bool {
	signs := typedSigns.Replace(p.Ops)
	return signs == "" || strings.IndexByte(signs, op) >= 0
}

func (p puzzle) positiveTiles() (tiles []int) {
	for _, tile := range p.Tiles {
		tiles = append(tiles, max(tile, -tile))
	}
	slices.Sort(tiles)
	return tiles
}

func (p puzzle) allowsResult(v *big.Rat) bool { return v.Sign() > 0 && (p.Fractions || v.IsInt()) }

func belowLimit(v *big.Rat) bool { return v.Num().BitLen() <= 53 && v.Denom().BitLen() <= 53 }

func rat(n int) *big.Rat { return big.NewRat(int64(n), 1) }

func calculate(a *big.Rat, op byte, b *big.Rat) *big.Rat {
	switch result := new(big.Rat); op {
	case '+':
		return result.Add(a, b)
	case '-':
		return result.Sub(a, b)
	case '*':
		return result.Mul(a, b)
	default:
		return result.Quo(a, b)
	}
}

// A derivation is a value, with every last step that gives it from one set of tiles.
// Ways that show different required signs are different derivations.
type derivation struct {
	value *big.Rat
	tiles string
	signs string
	steps []lastStep
}

type lastStep struct {
	left  *derivation
	op    byte
	right *derivation
}

type oracle struct {
	puzzle
	unlimited bool // results may pass 2^53
	made      map[string]map[string]*derivation
}

func newOracle(p puzzle, unlimited bool) *oracle {
	return &oracle{p, unlimited, map[string]map[string]*derivation{}}
}

// eachChoice visits each distinct way to choose some of the sorted tiles.
func eachChoice(tiles []int, count int, chosen, rest []int, visit func(chosen, rest []int)) {
	if len(chosen) == count {
		visit(chosen, slices.Concat(rest, tiles))
		return
	}
	for i, tile := range tiles {
		if i == 0 || tile != tiles[i-1] {
			eachChoice(tiles[i+1:], count, append(slices.Clip(chosen), tile), slices.Concat(rest, tiles[:i]), visit)
		}
	}
}

func (o *oracle) derivations(tiles []int) map[string]*derivation {
	if known, ok := o.made[fmt.Sprint(tiles)]; ok {
		return known
	}
	found := map[string]*derivation{}
	if len(tiles) == 1 {
		found[rat(tiles[0]).RatString()] = &derivation{value: rat(tiles[0])}
	}
	for count := 1; count < len(tiles); count++ {
		eachChoice(tiles, count, nil, nil, func(chosen, rest []int) {
			rights := o.derivations(rest)
			for _, left := range o.derivations(chosen) {
				for _, right := range rights {
					o.addSteps(found, left, right)
				}
			}
		})
	}
	name := fmt.Sprint(tiles)
	for _, m := range found {
		m.tiles = name
	}
	o.made[name] = found
	return found
}

func (o *oracle) addSteps(found map[string]*derivation, left, right *derivation) {
	rising := left.value.Cmp(right.value) < 0
	for _, op := range []byte("+-*/") {
		if !o.allowsSign(op) || rising && (op != '/' || !o.Fractions) {
			continue
		}
		if v := calculate(left.value, op, right.value); o.allowsResult(v) && (o.unlimited || belowLimit(v)) {
			signs := o.requiredAmong(left.signs + string(op) + right.signs)
			key := v.RatString() + signs
			if found[key] == nil {
				found[key] = &derivation{value: v, signs: signs}
			}
			found[key].steps = append(found[key].steps, lastStep{left, op, right})
		}
	}
}

// eachDerivation visits all that the rules allow in some number of steps.
func (o *oracle) eachDerivation(steps int, visit func(*derivation)) {
	if o.allowsSteps(steps) {
		eachChoice(o.positiveTiles(), steps+1, nil, nil, func(chosen, _ []int) {
			if !o.hasRequiredTiles(chosen) {
				return
			}
			for _, m := range o.derivations(chosen) {
				if o.hasRequiredSigns(m.signs) {
					visit(m)
				}
			}
		})
	}
}

// An outcome is a value and its steps. The zero outcome stands for no expression.
type outcome struct {
	value string
	steps int
}

func (o *oracle) closest(target int) (best outcome) {
	var value, distance *big.Rat
	for steps := 0; steps < len(o.Tiles) && (distance == nil || distance.Sign() > 0); steps++ {
		o.eachDerivation(steps, func(m *derivation) {
			d := calculate(m.value, '-', rat(target))
			if d.Abs(d); value == nil || cmp.Or(d.Cmp(distance), steps-best.steps, m.value.Cmp(value)) < 0 {
				best, value, distance = outcome{m.value.RatString(), steps}, m.value, d
			}
		})
	}
	return best
}

// results returns pairs of a value and its fewest steps.
func (o *oracle) results(from, to int) [][2]int {
	results, seen := [][2]int{}, map[int]bool{}
	for steps := 0; steps < len(o.Tiles) && len(results) <= to-from; steps++ {
		o.eachDerivation(steps, func(m *derivation) {
			if v := int(m.value.Num().Int64()); m.value.IsInt() && belowLimit(m.value) && from <= v && v <= to && !seen[v] {
				seen[v] = true
				results = append(results, [2]int{v, steps})
			}
		})
	}
	slices.SortFunc(results, func(a, b [2]int) int { return a[0] - b[0] })
	return results
}

// distinct returns the sorted names of the distinct solutions for an outcome.
func (o *oracle) distinct(best outcome) (names []string) {
	for steps := best.steps; steps < len(o.Tiles); steps++ {
		o.eachDerivation(steps, func(m *derivation) {
			if m.value.RatString() != best.value {
				return
			}
			for _, t := range m.trees() {
				if steps == best.steps || !t.hasIdlePart() {
					names = append(names, t.name())
				}
			}
		})
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (m *derivation) trees() (trees []*tree) {
	if len(m.steps) == 0 {
		return []*tree{{value: m.value}}
	}
	for _, step := range m.steps {
		rights := step.right.trees()
		for _, left := range step.left.trees() {
			for _, right := range rights {
				trees = append(trees, &tree{m.value, step.op, left, right})
			}
		}
	}
	return trees
}
