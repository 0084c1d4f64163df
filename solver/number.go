package solver

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Number is an exact rational number. Numbers can be compared with ==, and
// the zero Number is 0.
type Number struct {
	// The fraction is in its lowest terms, so that equal values are ==.
	numerator int64
	// Less one, so that the zero value is 0/1 and not 0/0.
	denominatorLessOne int64
}

// Whole returns the whole number n.
func Whole(n int64) Number { return Number{numerator: n} }

// Ratio returns n as a fraction in its lowest terms. The denominator is above
// zero, and is 1 for a whole number.
func (n Number) Ratio() (numerator, denominator int64) {
	return n.numerator, n.denominatorLessOne + 1
}

// String writes n as "24" or "24/5".
func (n Number) String() string {
	numerator, denominator := n.Ratio()
	text := strconv.FormatInt(numerator, 10)
	if denominator == 1 {
		return text
	}
	return text + "/" + strconv.FormatInt(denominator, 10)
}

// MarshalJSON writes a whole number as a JSON number, and any other as a
// string such as "24/5", which no reader will round.
func (n Number) MarshalJSON() ([]byte, error) {
	if _, denominator := n.Ratio(); denominator == 1 {
		return []byte(n.String()), nil
	}
	return strconv.AppendQuote(nil, n.String()), nil
}

// UnmarshalJSON reads what [Number.MarshalJSON] writes.
func (n *Number) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	top, bottom, isFraction := strings.Cut(strings.Trim(string(data), `"`), "/")
	if !isFraction {
		bottom = "1"
	}
	numerator, topErr := strconv.ParseInt(top, 10, 64)
	denominator, bottomErr := strconv.ParseInt(bottom, 10, 64)
	if topErr != nil || bottomErr != nil || denominator < 1 {
		return fmt.Errorf(`%s is neither a whole number nor a fraction such as "24/5"`, data)
	}
	*n = numberOf(big.NewRat(numerator, denominator))
	return nil
}
