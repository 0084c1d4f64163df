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
	x, y := a.numerator, b.numerator
	switch op {
	case Add:
		return Whole(x + y), x+y < limit
	case Subtract:
		return Whole(x - y), x > y
	case Multiply:
		return Whole(x * y), float64(x)*float64(y) < limit
	default:
		return Whole(x / y), x%y == 0
	}
}

func applyToFractions(a Number, op Op, b Number) (Number, bool) {
	p, q := a.Ratio()
	r, s := b.Ratio()
	if float64(p+q)*float64(r+s) >= limit {
		return applyToLongFractions(a.rat(), op, b.rat())
	}
	var numerator, denominator int64
	switch op {
	case Add:
		numerator, denominator = p*s+r*q, q*s
	case Subtract:
		numerator, denominator = p*s-r*q, q*s
	case Multiply:
		numerator, denominator = p*r, q*s
	default:
		numerator, denominator = p*s, q*r
	}
	if numerator <= 0 {
		return Number{}, false
	}
	common := gcd(numerator, denominator)
	return Number{numerator / common, denominator/common - 1}, true
}

// applyToLongFractions is for terms that may pass the limit, and come back
// under it only when they are reduced.
func applyToLongFractions(a *big.Rat, op Op, b *big.Rat) (Number, bool) {
	switch op {
	case Add:
		a.Add(a, b)
	case Subtract:
		a.Sub(a, b)
	case Multiply:
		a.Mul(a, b)
	default:
		a.Quo(a, b)
	}
	if a.Sign() <= 0 || a.Num().BitLen() > 53 || a.Denom().BitLen() > 53 {
		return Number{}, false
	}
	return Number{a.Num().Int64(), a.Denom().Int64() - 1}, true
}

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
