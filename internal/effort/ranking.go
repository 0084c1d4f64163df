package effort

import (
	"cmp"
	"slices"
	"strings"

	"numberchain/internal/signs"
)

// This file orders ways of equal cost. templates/js/solver/ranking.js is the same in JavaScript.

// BreakTie orders two ways of equal cost, so that every program shows the same one.
func BreakTie(a, b []Step) int {
	return slices.CompareFunc(a, b, func(x, y Step) int {
		return cmp.Or(
			cmp.Compare(y.Left.Value, x.Left.Value),
			cmp.Compare(y.Right.Value, x.Right.Value),
			strings.IndexByte(signs.Typed, x.Op)-strings.IndexByte(signs.Typed, y.Op),
			resultFirst(x.Left, y.Left),
			resultFirst(x.Right, y.Right),
		)
	})
}

// MayLead reports whether a may be written before b in a sum or a product. A
// result goes before a tile, so that one step leads into the next. Between two
// tiles or two results, or if either is a fraction, the larger goes first.
func MayLead(a, b Operand) bool {
	if a.IsResult != b.IsResult && isWhole(a.Value) && isWhole(b.Value) {
		return a.IsResult
	}
	return a.Value >= b.Value
}

func resultFirst(a, b Operand) int {
	switch {
	case a.IsResult == b.IsResult:
		return 0
	case a.IsResult:
		return -1
	}
	return 1
}
