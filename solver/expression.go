package solver

// An expression is a tile, or a step on two smaller expressions.
type expression struct {
	value       Number
	op          Op // zero for a tile
	left, right *expression
	size        int // how many tiles it uses
}

// expressionBytes is about what an expression takes for each of its tiles.
const expressionBytes = 96

func leaf(tile Number) *expression { return &expression{value: tile, size: 1} }

// join makes a step, and turns a sum or a product the way a person writes it.
func join(left *expression, op Op, right *expression, result Number) *expression {
	if commutes(op) && !mayLead(left, right) {
		left, right = right, left
	}
	return &expression{value: result, op: op, left: left, right: right, size: left.size + right.size}
}

func commutes(op Op) bool { return op == Add || op == Multiply }

// mayLead reports whether a may be written before b in a sum or a product. A
// whole result goes before a tile, so that a chain reads on, and otherwise the
// larger number is first.
func mayLead(a, b *expression) bool {
	if a.isTile() != b.isTile() && a.value.isWhole() && b.value.isWhole() {
		return b.isTile()
	}
	return compareNumbers(a.value, b.value) >= 0
}

func (e *expression) isTile() bool    { return e.size == 1 }
func (e *expression) isSum() bool     { return e.op == Add || e.op == Subtract }
func (e *expression) isProduct() bool { return e.op == Multiply || e.op == Divide }

func (e *expression) tiles() []int {
	if e.isTile() {
		return []int{int(e.value.numerator)}
	}
	return append(e.left.tiles(), e.right.tiles()...)
}

// trimmed leaves out each step that gives back one of its own operands.
func (e *expression) trimmed() *expression {
	switch {
	case e.isTile():
		return e
	case e.value == e.left.value:
		return e.left.trimmed()
	case e.value == e.right.value:
		return e.right.trimmed()
	default:
		return join(e.left.trimmed(), e.op, e.right.trimmed(), e.value)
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
func (e *expression) String() string {
	if e.isTile() {
		return e.value.String()
	}
	left, right := e.left.String(), e.right.String()
	if e.isProduct() && e.left.isSum() {
		left = "(" + left + ")"
	}
	if e.op != Add && e.right.isSum() || e.op == Divide && e.right.isProduct() {
		right = "(" + right + ")"
	}
	return left + " " + e.op.String() + " " + right
}

func (e *expression) solution() Solution {
	steps := e.size - 1
	return Solution{Value: e.value, Expression: e.String(), Steps: steps, Way: e.appendWay(make([]Step, 0, steps))}
}
