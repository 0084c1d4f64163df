package solver

import (
	"math/big"
	"slices"
)

// The stepRules decide which numbers and steps an expression may use.
type stepRules interface {
	take(n *big.Rat, written string) *fault
	hasResult(n *big.Rat) bool
	step(a *big.Rat, op Op, b *big.Rat) (*big.Rat, *fault)
}

// anyArithmetic allows everything that has a value. It evaluates the result that working claims.
type anyArithmetic struct{ made []*big.Rat }

func (*anyArithmetic) take(*big.Rat, string) *fault { return nil }
func (*anyArithmetic) hasResult(*big.Rat) bool      { return false }

func (rules *anyArithmetic) step(a *big.Rat, op Op, b *big.Rat) (*big.Rat, *fault) {
	if op == Divide && b.Sign() == 0 {
		return nil, &fault{}
	}
	result := op.sign().Big(new(big.Rat), a, b)
	rules.made = append(rules.made, result)
	return result, nil
}

// evaluate works out a side: brackets first, then × and ÷, then + and −, each from the left.
func evaluate(s side, rules stepRules) (*big.Rat, *fault) {
	e := evaluation{rules: rules, rest: s, isOneStep: len(s) == fractionTokens}
	return e.sum()
}

// equals reports whether s has a value, by any arithmetic.
func (s side) equals(value *big.Rat) bool {
	claimed, f := evaluate(s, &anyArithmetic{})
	return f == nil && isEqual(claimed, value)
}

// stepResults lists what each step of s makes, up to any division by zero.
func (s side) stepResults() []*big.Rat {
	var rules anyArithmetic
	_, _ = evaluate(s, &rules)
	return rules.made
}

// simplifies reports whether s is shorter than source, and has only numbers
// that source meets on the way to its result, as 307 ÷ 1 has after 307 ÷ (3 − 2).
func (s side) simplifies(source side) bool {
	if len(s) >= len(source) {
		return false
	}
	made := source.stepResults()
	met := append(source.numbers(), made[:max(len(made)-1, 0)]...)
	return !slices.ContainsFunc(s.numbers(), func(n *big.Rat) bool { return indexOfEqual(met, n) < 0 })
}

type evaluation struct {
	rules     stepRules
	rest      side
	isOneStep bool
}

func (e *evaluation) next() token {
	t := e.rest[0]
	e.rest = e.rest[1:]
	return t
}

func (e *evaluation) sum() (*big.Rat, *fault)     { return e.run(true, e.product) }
func (e *evaluation) product() (*big.Rat, *fault) { return e.run(false, e.operand) }

// run works through the terms of a sum, or the factors of a product.
func (e *evaluation) run(additive bool, part func() (*big.Rat, *fault)) (*big.Rat, *fault) {
	value, f := part()
	for f == nil && len(e.rest) > 0 && e.rest[0].kind == signToken && e.rest[0].op.sign().Additive == additive {
		op := e.next().op
		var right *big.Rat
		if right, f = part(); f == nil {
			value, f = e.rules.step(value, op, right)
		}
	}
	return value, f
}

func (e *evaluation) operand() (*big.Rat, *fault) {
	// After a line that made 8/3, that is one number. Alone on a line, it is a division again.
	if n := e.rest.leadingFraction(); n != nil && !e.isOneStep && e.rules.hasResult(n) {
		e.rest = e.rest[fractionTokens:]
		return n, e.rules.take(n, n.RatString())
	}
	t := e.next()
	if t.kind == numberToken {
		return t.number, e.rules.take(t.number, t.text)
	}
	value, f := e.sum()
	if f == nil {
		e.next() // the closing bracket
	}
	return value, f
}

const fractionTokens = 3

// leadingFraction returns the fraction that s starts with, if it is written as
// the solver writes one: in lowest terms, with a slash and no spaces.
func (s side) leadingFraction() *big.Rat {
	if len(s) < fractionTokens || s[0].kind != numberToken || s[1].op != Divide || s[2].kind != numberToken || s[2].number.Sign() == 0 {
		return nil
	}
	n := new(big.Rat).Quo(s[0].number, s[2].number)
	if n.RatString() != s[:fractionTokens].String() {
		return nil
	}
	return n
}

// complexity is 1 for a whole number, 2 for a fraction, and 3 for anything else.
func (s side) complexity() int {
	if len(s) == fractionTokens && s.leadingFraction() != nil {
		return 2
	}
	return min(len(s), 3)
}
