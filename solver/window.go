package solver

import "math"

// A window holds the values from low to high inclusive. With fractions it is
// always rounded outwards: it only says where to look, and exact arithmetic
// decides what was found.
type window struct{ low, high float64 }

// tolerance is more than the relative error of a few roundings.
const tolerance = 1e-15

var (
	everything = window{1.0 / limit, limit - 1}
	nothing    = window{limit, 0}
)

func only(n Number) window { return window{n.float(), n.float()} }

func spanOf(rising []Number) window { return window{rising[0].float(), rising[len(rising)-1].float()} }

func (w window) isEmpty() bool { return w.low > w.high }

func (w window) holds(n Number) bool { return w.low <= n.float() && n.float() <= w.high }

func (w window) meets(other window) bool { return w.low <= other.high && other.low <= w.high }

func (w window) widened() window { return window{w.low * (1 - tolerance), w.high * (1 + tolerance)} }

// legal trims the window to the values that a step may leave.
func (w window) legal(fractions bool) window {
	if w.low < everything.low {
		w.low = everything.low
	}
	if w.high > everything.high {
		w.high = everything.high
	}
	if fractions {
		return w.widened()
	}
	return window{math.Ceil(w.low), math.Floor(w.high)}
}

// within returns those of some rising values that the window holds, and perhaps some just above it.
func (w window) within(rising []Number) []Number {
	if len(rising) == 0 || w.isEmpty() || !w.meets(spanOf(rising)) {
		return nil
	}
	rising = rising[lowerBound(rising, w.low):]
	return rising[:lowerBound(rising, w.widened().high)]
}

// lowerBound returns the position of the first of some rising values that is
// not below low.
func lowerBound(rising []Number, low float64) int {
	from, to := 0, len(rising)
	for from < to {
		if middle := int(uint(from+to) / 2); rising[middle].float() < low {
			from = middle + 1
		} else {
			to = middle
		}
	}
	return from
}

// A move is a step seen from its result: one operand is known, and the other
// is still to be made.
type move struct {
	op         Op
	knownFirst bool
}

// In everyMove multiplying comes first, since it leaves the smallest number to be made.
var everyMove = [...]move{{Multiply, false}, {Add, false}, {Subtract, false}, {Subtract, true}, {Divide, false}, {Divide, true}}

// movesOf returns the moves that the signs allow.
func movesOf(p *problem) (moves []move) {
	for _, m := range everyMove {
		if p.allows(m.op) {
			moves = append(moves, m)
		}
	}
	return moves
}

// operands returns the two sides of a move in the order that they are written.
func operands[T any](m move, known, other T) (left, right T) {
	if m.knownFirst {
		return known, other
	}
	return other, known
}

// mirrored returns the same step, with the other operand as the known one.
func (m move) mirrored() move { return move{m.op, !m.knownFirst} }

// otherWindow returns the window that the other operand must be in, for the
// result to be in w when the known one is in k.
func (m move) otherWindow(w, k window, fractions bool) window {
	if fractions {
		k = k.widened()
	}
	// The six moves are written out, because calling through the table of signs
	// makes BenchmarkSolve about 3% slower.
	switch {
	case m.op == Add:
		w = window{w.low - k.high, w.high - k.low}
	case m.op == Multiply:
		w = window{w.low / k.high, w.high / k.low}
	case m.op == Subtract && m.knownFirst:
		w = window{k.low - w.high, k.high - w.low}
	case m.op == Subtract:
		w = window{w.low + k.low, w.high + k.high}
	case m.op == Divide && m.knownFirst:
		w = window{k.low / w.high, k.high / w.low}
	case m.op == Divide:
		w = window{w.low * k.low, w.high * k.high}
	}
	return w.legal(fractions)
}

// other returns the one operand that gives exactly the result, if it is legal.
func (m move) other(result, known Number, fractions bool) (Number, bool) {
	if m.knownFirst {
		return apply(known, m.op, result, fractions)
	}
	return apply(result, Op(m.op.sign().Inverse), known, fractions)
}
