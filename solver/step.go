package solver

import (
	"fmt"

	"numberchain/internal/signs"
)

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
	if sign := op.sign(); sign != nil {
		return sign.Symbol
	}
	return op.String()
}

// MarshalText writes the sign as it is typed.
func (op Op) MarshalText() ([]byte, error) {
	if op.sign() == nil {
		return nil, fmt.Errorf("%q is not a sign", op.String())
	}
	return []byte{byte(op)}, nil
}

// UnmarshalText reads a sign as it is typed.
func (op *Op) UnmarshalText(text []byte) error {
	if len(text) != 1 || Op(text[0]).sign() == nil {
		return fmt.Errorf("%q is not a sign", text)
	}
	*op = Op(text[0])
	return nil
}

// sign returns the row for op in the table of signs, or nil if op is not a sign.
func (op Op) sign() *signs.Sign { return signs.Of(byte(op)) }
