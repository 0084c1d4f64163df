package solver

import (
	"cmp"
	"math/big"
)

// limit bounds every numerator and denominator. Below it a float64 holds each
// whole number exactly, so Go and JavaScript agree.
const limit = 1 << 53

// apply returns the result of a step, and whether the step is legal.
func apply(a Number, op Op, b Number, fractions bool) (Number, bool) {
	if fractions {
		return applyToFractions(a, op, b)
	}
	// The signs are written out for whole numbers, because calling through the
	// table makes the recursive method about 6% slower.
	x, y := a.numerator, b.numerator
	switch op {
	case Add:
		return Whole(x + y), x+y < limit
	case Subtract:
		return Whole(x - y), x > y
	case Multiply:
		return Whole(x * y), float64(x)*float64(y) < limit
	case Divide:
		return Whole(x / y), x%y == 0
	}
	panic("solver: a step has no sign")
}

func applyToFractions(a Number, op Op, b Number) (Number, bool) {
	p, q := a.Ratio()
	r, s := b.Ratio()
	if float64(p+q)*float64(r+s) >= limit {
		return applyToLongFractions(a.rat(), op, b.rat())
	}
	numerator, denominator := op.sign().Ratio(p, q, r, s)
	if numerator <= 0 {
		return Number{}, false
	}
	common := gcd(numerator, denominator)
	return Number{numerator / common, denominator/common - 1}, true
}

// applyToLongFractions is for a numerator or a denominator that may pass the
// limit before the fraction is reduced.
func applyToLongFractions(a *big.Rat, op Op, b *big.Rat) (Number, bool) {
	op.sign().Big(a, a, b)
	if a.Sign() <= 0 || !isBelowLimit(a) {
		return Number{}, false
	}
	return numberOf(a), true
}

func isBelowLimit(r *big.Rat) bool { return r.Num().BitLen() <= 53 && r.Denom().BitLen() <= 53 }

// numberOf converts a fraction whose terms fit an int64.
func numberOf(r *big.Rat) Number { return Number{r.Num().Int64(), r.Denom().Int64() - 1} }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (n Number) isWhole() bool { return n.denominatorLessOne == 0 }

func (n Number) rat() *big.Rat { return big.NewRat(n.Ratio()) }

// float returns the nearest float64, which for a whole number is exact.
func (n Number) float() float64 {
	if n.isWhole() {
		return float64(n.numerator)
	}
	return float64(n.numerator) / float64(n.denominatorLessOne+1)
}

func compareNumbers(a, b Number) int {
	if a.denominatorLessOne == b.denominatorLessOne {
		return cmp.Compare(a.numerator, b.numerator)
	}
	// Rounding can make two numbers equal, but never swaps them.
	if order := cmp.Compare(a.float(), b.float()); order != 0 {
		return order
	}
	return a.rat().Cmp(b.rat())
}
