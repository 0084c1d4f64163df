package solver

import (
	"hash/maphash"
	"slices"

	"numberchain/internal/effort"
)

// A form is a way with its sums and products flattened, so that order and
// grouping make no difference: a − (b − c) and c + a − b have the same form.
// docs/solver.md defines it.
type form struct {
	way
	// The sums of the names of the terms added and subtracted, or of the factors
	// multiplied and divided by. A sum is the same in any order.
	direct, inverse uint64
	// The key is equal for equal forms. It is a hash, which two of a list's 10,000
	// forms share by accident less than once in 10^11 lists.
	key uint64
}

var formSeed = maphash.MakeSeed()

func tileForm(tile Number) form {
	return form{way: tileWay(tile), key: maphash.Comparable(formSeed, tile)}
}

func joinForms(left *form, op Op, right *form, result Number, cost effort.Cost) form {
	f := form{way: joinWays(&left.way, op, &right.way, result, cost)}
	f.addOperand(left, false)
	f.addOperand(right, !op.sign().Commutes)
	f.key = f.keyOf(f.direct, f.inverse)
	return f
}

// addOperand adds an operand to the terms of f.
func (f *form) addOperand(operand *form, inverted bool) {
	direct, inverse := operand.direct, operand.inverse
	if !f.flattens(&operand.expression) {
		direct, inverse = operand.name(), 0
	}
	if inverted {
		direct, inverse = inverse, direct
	}
	f.direct += direct
	f.inverse += inverse
}

// flattens reports whether an operand counts term by term, as a sum within a sum
// does, and a product within a product.
func (e *expression) flattens(operand *expression) bool {
	return !operand.isTile() && operand.isSum() == e.isSum()
}

func (f *form) keyOf(direct, inverse uint64) uint64 {
	parts := [3]uint64{direct, inverse}
	if f.isSum() {
		parts[2] = 1
	}
	return maphash.Comparable(formSeed, parts)
}

// name identifies a form as a term of another, or as a whole solution. It is
// the key, except that a product equal to 1 has the same name either way up.
func (f *form) name() uint64 {
	if f.value == Whole(1) && f.isProduct() {
		return min(f.key, f.keyOf(f.inverse, f.direct))
	}
	return f.key
}

// appendTerms appends the values that a sum adds or that a product multiplies,
// or else those that it subtracts or divides by.
func (e *expression) appendTerms(terms []Number, direct bool) []Number {
	for _, operand := range [2]*expression{e.left, e.right} {
		if e.flattens(operand) {
			terms = operand.appendTerms(terms, direct)
		} else if direct {
			terms = append(terms, operand.value)
		}
		direct = direct == e.op.sign().Commutes // − and ÷ invert their right side.
	}
	return terms
}

// isIdle reports whether some of the terms or factors cancel, each counted once
// or twice. Counting once finds × 1 and + 5 − 5. Counting twice finds 10 − 5 and
// 9 ÷ 3, which only give back the 5 or the 3.
func (e *expression) isIdle(fractions bool) bool {
	if !e.flattens(e.left) && !e.flattens(e.right) && !fractions {
		// Most forms have two terms. Those are idle just if the step gives back one of them.
		return e.value == e.left.value || e.value == e.right.value
	}
	// These save allocating for a short sum or product.
	var terms [8]Number
	var directTotals, inverseTotals [27]Number

	op, neutral, inverseTerms := Multiply, Whole(1), e.appendTerms(terms[:0], false)
	if e.isSum() {
		if len(inverseTerms) == 0 {
			return false
		}
		op, neutral = Add, Whole(0)
	}
	inverse := totals(append(inverseTotals[:0], neutral), op, inverseTerms, fractions)
	direct := totals(append(directTotals[:0], neutral), op, e.appendTerms(terms[:0], true), fractions)
	balances := 0
	for _, total := range direct {
		for len(inverse) > 0 && compareNumbers(inverse[0], total) < 0 {
			inverse = inverse[1:]
		}
		for i := 0; i < len(inverse) && inverse[i] == total; i++ {
			balances++
		}
	}
	// The two sides always balance if no term is taken. In a product equal to 1
	// they also balance if every factor is taken once, or every factor twice.
	if e.value == neutral {
		return balances > 3
	}
	return balances > 1
}

// totals extends a list of totals by taking each term up to twice. They are in
// rising order, and repeat for each way to reach them.
func totals(list []Number, op Op, terms []Number, fractions bool) []Number {
	const maxRepeats = 4 // More than isIdle needs to tell apart.
	for _, term := range terms {
		for _, total := range list {
			if once, ok := apply(total, op, term, fractions); ok {
				list = append(list, once)
				if twice, ok := apply(once, op, term, fractions); ok {
					list = append(list, twice)
				}
			}
		}
		slices.SortFunc(list, compareNumbers)
		kept := list[:0]
		for _, total := range list {
			if len(kept) < maxRepeats || kept[len(kept)-maxRepeats] != total {
				kept = append(kept, total)
			}
		}
		list = kept
	}
	return list
}
