package solver

import (
	"cmp"
	"slices"
	"strings"
)

// A form is an expression with its sums and products flattened, so that order
// and grouping no longer show. docs/solver.md defines it.
type form struct {
	*expression
	// The terms added and subtracted, or the factors multiplied and divided by.
	direct, inverse []*form
	key             string // equal for equal forms

	// The totals over its steps that rank it. Since each is a sum, the best way
	// to write a form is built from the best ways to write its parts.
	awkward int     // results that are fractions, or above 1,000
	joins   int     // steps that take two earlier results
	bulk    float64 // the sum of the results
}

const largestModestResult = 1000

func tileForm(tile Number) *form { return &form{expression: leaf(tile), key: tile.String()} }

func joinForms(left *form, op Op, right *form, result Number) *form {
	f := &form{
		expression: &expression{value: result, op: op, left: left.expression, right: right.expression, size: left.size + right.size},
		awkward:    left.awkward + right.awkward,
		joins:      left.joins + right.joins,
		bulk:       left.bulk + right.bulk + result.float(),
	}
	if !result.isWhole() || result.float() > largestModestResult {
		f.awkward++
	}
	if !left.isTile() && !right.isTile() {
		f.joins++
	}
	f.absorb(left, false)
	f.absorb(right, !commutes(op))
	f.key = f.spell(f.direct, f.inverse)
	return f
}

// absorb takes in an operand: as one term, or term by term if it is of the same kind.
func (f *form) absorb(operand *form, inverted bool) {
	direct, inverse := []*form{operand}, []*form(nil)
	if !operand.isTile() && operand.isSum() == f.isSum() {
		direct, inverse = operand.direct, operand.inverse
	}
	if inverted {
		direct, inverse = inverse, direct
	}
	f.direct, f.inverse = append(f.direct, direct...), append(f.inverse, inverse...)
}

func (f *form) spell(direct, inverse []*form) string {
	names := func(terms []*form) string {
		names := make([]string, len(terms))
		for i, term := range terms {
			names[i] = term.name()
		}
		slices.Sort(names)
		return strings.Join(names, " ")
	}
	if f.isSum() {
		return "(" + names(direct) + "-" + names(inverse) + ")"
	}
	return "(" + names(direct) + "/" + names(inverse) + ")"
}

// name is the key of a form that is not to be absorbed. A quotient of two equal
// numbers is the same step either way up.
func (f *form) name() string {
	if f.isProduct() && f.value == Whole(1) {
		return min(f.key, f.spell(f.inverse, f.direct))
	}
	return f.key
}

// isIdle reports whether some of the terms or factors cancel, each counted once
// or twice. Once covers × 1 and + 5 − 5; twice covers 10 − 5 and 9 ÷ 3, which
// give back a number that was there already.
func (f *form) isIdle(fractions bool) bool {
	op, neutral := Multiply, Whole(1)
	if f.isSum() {
		if len(f.inverse) == 0 {
			return false
		}
		op, neutral = Add, Whole(0)
	}
	balances, inverse := 0, totals(f.inverse, op, neutral, fractions)
	for total, ways := range totals(f.direct, op, neutral, fractions) {
		balances += ways * inverse[total]
	}
	// Taking none always balances. So does taking all, once or twice, in a
	// product that is there to make a 1.
	if f.value == neutral {
		return balances > 3
	}
	return balances > 1
}

// totals counts the ways to reach each total, taking each term up to twice.
func totals(terms []*form, op Op, neutral Number, fractions bool) map[Number]int {
	const plenty = 4 // More than isIdle needs to tell apart.
	counts := map[Number]int{neutral: 1}
	for _, term := range terms {
		next := make(map[Number]int, 3*len(counts))
		for total, ways := range counts {
			for times, ok := 0, true; times <= 2 && ok; times++ {
				next[total] = min(next[total]+ways, plenty)
				total, ok = apply(total, op, term.value, fractions)
			}
		}
		counts = next
	}
	return counts
}

// compareForms puts first the way that a person is most likely to find.
func compareForms(a, b *form) int {
	if order := cmp.Or(a.size-b.size, a.awkward-b.awkward, a.joins-b.joins, cmp.Compare(a.bulk, b.bulk)); order != 0 {
		return order
	}
	if order := slices.CompareFunc(a.appendWay(nil), b.appendWay(nil), compareSteps); order != 0 {
		return order
	}
	return strings.Compare(a.String(), b.String())
}

func compareSteps(a, b Step) int {
	return cmp.Or(
		compareNumbers(b.Left, a.Left),
		compareNumbers(b.Right, a.Right),
		strings.Index(allSigns, a.Op.String())-strings.Index(allSigns, b.Op.String()),
	)
}
