package solver

import "fmt"

// A Step takes two numbers and leaves one in their place.
type Step struct {
	Left   Number `json:"left"`
	Op     Op     `json:"op"`
	Right  Number `json:"right"`
	Result Number `json:"result"`
}

// String writes the step for a reader, as in "75 × 4 = 300".
func (s Step) String() string {
	right := s.Right.String()
	if s.Op == Divide && !s.Right.isWhole() {
		right = "(" + right + ")" // or 8 ÷ 1/3 would read as two divisions
	}
	return s.Left.String() + " " + s.Op.Symbol() + " " + right + " = " + s.Result.String()
}

// An Op is the sign of a step. Its value is the character that is typed for it.
type Op byte

// The four signs.
const (
	Add      Op = '+'
	Subtract Op = '-'
	Multiply Op = '*'
	Divide   Op = '/'
)

// String returns the sign as it is typed: +, -, * or /.
func (op Op) String() string { return string(rune(op)) }

// Symbol returns the sign as it is printed: +, −, × or ÷.
func (op Op) Symbol() string {
	switch op {
	case Subtract:
		return "−"
	case Multiply:
		return "×"
	case Divide:
		return "÷"
	default:
		return op.String()
	}
}

// MarshalText writes the sign as it is typed.
func (op Op) MarshalText() ([]byte, error) {
	switch op {
	case Add, Subtract, Multiply, Divide:
		return []byte{byte(op)}, nil
	default:
		return nil, fmt.Errorf("%q is not a sign", op.String())
	}
}

// UnmarshalText reads a sign as it is typed.
func (op *Op) UnmarshalText(text []byte) error {
	switch string(text) {
	case "+", "-", "*", "/":
		*op = Op(text[0])
		return nil
	default:
		return fmt.Errorf("%q is not a sign", text)
	}
}
