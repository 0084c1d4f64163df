package solver

import (
	"strconv"

	"numberchain/internal/effort"
)

// An expression is a tile, or a step on two smaller expressions.
type expression struct {
	value       Number
	op          Op // zero for a tile
	left, right *expression
	size        int // how many tiles it uses
}

func leaf(tile Number) *expression { return &expression{value: tile, size: 1} }

// join makes a step, and turns a sum or a product the way a person writes it.
func join(left *expression, op Op, right *expression, result Number) *expression {
	if !mayWrite(left, op, right) {
		left, right = right, left
	}
	return &expression{value: result, op: op, left: left, right: right, size: left.size + right.size}
}

// mayWrite reports whether a step may be written with its numbers in this order.
func mayWrite(left *expression, op Op, right *expression) bool {
	return !op.sign().Commutes || effort.MayLead(left.asOperand(), right.asOperand())
}

func (e *expression) isTile() bool    { return e.size == 1 }
func (e *expression) isSum() bool     { return !e.isTile() && e.op.sign().Additive }
func (e *expression) isProduct() bool { return !e.isTile() && !e.op.sign().Additive }

func (e *expression) tiles() []int {
	if e.isTile() {
		return []int{int(e.value.numerator)}
	}
	return append(e.left.tiles(), e.right.tiles()...)
}

// withoutIdleSteps leaves out each step that gives back one of its own operands.
func (e *expression) withoutIdleSteps() *expression {
	switch {
	case e.isTile():
		return e
	case e.value == e.left.value:
		return e.left.withoutIdleSteps()
	case e.value == e.right.value:
		return e.right.withoutIdleSteps()
	default:
		return join(e.left.withoutIdleSteps(), e.op, e.right.withoutIdleSteps(), e.value)
	}
}

// appendWay appends the steps of the left number, then of the right, then its own.
func (e *expression) appendWay(way []Step) []Step {
	if e.isTile() {
		return way
	}
	way = e.right.appendWay(e.left.appendWay(way))
	return append(way, Step{e.left.value, e.op, e.right.value, e.value})
}

// String writes the expression with only the brackets that its value needs.
func (e *expression) String() string { return string(e.appendText(make([]byte, 0, 64), false)) }

func (e *expression) appendText(text []byte, inBrackets bool) []byte {
	switch {
	case e.isTile():
		return strconv.AppendInt(text, e.value.numerator, 10)
	case inBrackets:
		return append(e.appendText(append(text, '('), false), ')')
	}
	// A sum needs brackets in a product, and so does either kind after its own inverse sign.
	text = e.left.appendText(text, e.isProduct() && e.left.isSum())
	text = append(text, ' ', byte(e.op), ' ')
	return e.right.appendText(text, e.isProduct() && e.right.isSum() || !e.op.sign().Commutes && e.flattens(e.right))
}

func (e *expression) solution() Solution {
	steps := e.size - 1
	return Solution{Value: e.value, Expression: e.String(), Steps: steps, Way: e.appendWay(make([]Step, 0, steps))}
}
