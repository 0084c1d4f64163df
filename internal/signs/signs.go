// Package signs holds the table of the four signs of arithmetic. Whatever
// differs from one sign to another is looked up here.
package signs

import (
	"math/big"
	"strings"
)

// A Sign is a row of the table.
type Sign struct {
	Typed     byte   // its name in expressions, flags and JSON
	Symbol    string // how it is printed for a reader
	Spellings string // the characters that a user may type for it
	Inverse   byte   // the sign that undoes it
	Commutes  bool   // the order of its numbers makes no difference
	Additive  bool   // it belongs to a sum, and not to a product

	// Ratio applies the sign to p/q and r/s. The result is not reduced.
	Ratio func(p, q, r, s int64) (numerator, denominator int64)
	// Big applies the sign to numbers of any size, and stores the result in z.
	Big func(z, x, y *big.Rat) *big.Rat
}

// All lists the signs in their usual order.
var All = [...]Sign{
	{
		Typed: '+', Symbol: "+", Spellings: "+", Inverse: '-', Commutes: true, Additive: true,
		Ratio: func(p, q, r, s int64) (int64, int64) { return p*s + r*q, q * s },
		Big:   (*big.Rat).Add,
	},
	{
		Typed: '-', Symbol: "−", Spellings: "-−–", Inverse: '+', Additive: true,
		Ratio: func(p, q, r, s int64) (int64, int64) { return p*s - r*q, q * s },
		Big:   (*big.Rat).Sub,
	},
	{
		Typed: '*', Symbol: "×", Spellings: "*xX×·⋅", Inverse: '/', Commutes: true,
		Ratio: func(p, q, r, s int64) (int64, int64) { return p * r, q * s },
		Big:   (*big.Rat).Mul,
	},
	{
		Typed: '/', Symbol: "÷", Spellings: "/÷:", Inverse: '*',
		Ratio: func(p, q, r, s int64) (int64, int64) { return p * s, q * r },
		Big:   (*big.Rat).Quo,
	},
}

// Typed holds every sign as it is typed, in the order of [All].
var Typed = func() (typed string) {
	for _, sign := range All {
		typed += string(sign.Typed)
	}
	return typed
}()

var byTyped = func() (rows [256]*Sign) {
	for i, sign := range All {
		rows[sign.Typed] = &All[i]
	}
	return rows
}()

// Of returns the sign with a given name, or nil if there is none.
func Of(typed byte) *Sign { return byTyped[typed] }

// Spelled returns the sign that a user means by a character, or nil if there is none.
func Spelled(character rune) *Sign {
	for i, sign := range All {
		if strings.ContainsRune(sign.Spellings, character) {
			return &All[i]
		}
	}
	return nil
}

// Read returns the signs that a text names, as they are typed, each once and in their usual order.
// Spaces and commas may separate them. It also returns the first character that is none of these, or "".
func Read(text string) (typed, unknown string) {
	for _, sign := range All {
		if strings.ContainsAny(text, sign.Spellings) {
			typed += string(sign.Typed)
		}
	}
	for _, character := range text {
		if Spelled(character) == nil && character != ' ' && character != ',' {
			return typed, string(character)
		}
	}
	return typed, ""
}

// Symbols lists the signs that a text names, as they are printed.
func Symbols(text string) (symbols []string) {
	typed, _ := Read(text)
	for _, op := range []byte(typed) {
		symbols = append(symbols, Of(op).Symbol)
	}
	return symbols
}
