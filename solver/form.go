package solver

import (
	"slices"
	"strings"
)

// A form is an expression with its sums and products flattened, so that order
// and grouping make no difference: a − (b − c) and c + a − b have the same form.
// docs/solver.md defines it.
type form struct {
	rankedWay
	// The terms added and subtracted, or the factors multiplied and divided by.
	direct, inverse []*form
	key             string // equal for equal forms
}

func tileForm(tile Number) *form {
	return &form{rankedWay: rankedWay{expression: leaf(tile)}, key: tile.String()}
}

func joinForms(left *form, op Op, right *form, result Number) *form {
	f := &form{rankedWay: joinRanked(left.rankedWay, op, right.rankedWay, result)}
	f.addOperand(left, false)
	f.addOperand(right, !op.sign().Commutes)
	f.key = f.keyOf(f.direct, f.inverse)
	return f
}

// addOperand adds an operand to the terms of f. A sum within a sum, or a product
// within a product, is added term by term.
func (f *form) addOperand(operand *form, inverted bool) {
	direct, inverse := []*form{operand}, []*form(nil)
	if !operand.isTile() && operand.isSum() == f.isSum() {
		direct, inverse = operand.direct, operand.inverse
	}
	if inverted {
		direct, inverse = inverse, direct
	}
	f.direct, f.inverse = append(f.direct, direct...), append(f.inverse, inverse...)
}

func (f *form) keyOf(direct, inverse []*form) string {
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

// name identifies a form as a term of another, or as a whole solution. It is
// the key, except that a product equal to 1 has the same name either way up.
func (f *form) name() string {
	if f.isProduct() && f.value == Whole(1) {
		return min(f.key, f.keyOf(f.inverse, f.direct))
	}
	return f.key
}

// isIdle reports whether some of the terms or factors cancel, each counted once
// or twice. Counting once finds × 1 and + 5 − 5. Counting twice finds 10 − 5 and
// 9 ÷ 3, which only give back the 5 or the 3.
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
	// The two sides always balance if no term is taken. In a product equal to 1
	// they also balance if every factor is taken once, or every factor twice.
	if f.value == neutral {
		return balances > 3
	}
	return balances > 1
}

// totals counts the ways to reach each total, taking each term up to twice.
func totals(terms []*form, op Op, neutral Number, fractions bool) map[Number]int {
	const maxCount = 4 // More than isIdle needs to tell apart.
	counts := map[Number]int{neutral: 1}
	for _, term := range terms {
		next := make(map[Number]int, 3*len(counts))
		for total, ways := range counts {
			for times, ok := 0, true; times <= 2 && ok; times++ {
				next[total] = min(next[total]+ways, maxCount)
				total, ok = apply(total, op, term.value, fractions)
			}
		}
		counts = next
	}
	return counts
}

// compareForms orders two forms with as many steps.
func compareForms(a, b *form) int { return compareWays(a.rankedWay, b.rankedWay) }
