// Package effort says how hard a person finds a step. That rates a target, and
// decides which of several equally short ways is shown. docs/difficulty.md gives
// the method, and templates/js/solver/effort.js is the same in JavaScript.
//
// The searches build the best way out of the best ways to its parts, and skip
// a step that costs too much already. So the model must keep to three rules:
// a way costs the sum of its steps, that sum is exact, and no cost is negative.
package effort

import (
	"math"
	"math/bits"
)

// An Operand is one of the two numbers that a step takes.
type Operand struct {
	Value    float64 // the nearest float64, which is never whole for a fraction
	IsResult bool    // an earlier step made it; otherwise it is a tile
}

// A Step is a step as it is written.
type Step struct {
	Left, Right Operand
	Op          byte
	Result      float64
}

// A Cost says how hard a step or a way is to find, and is 0 for a tile. With
// [Unit] more, it is e times less likely to be found.
type Cost int32

// Unit is the cost that makes one point of difficulty.
const Unit = 100

// Chance returns how likely a step or a way of this cost is to be found, relative to others.
func (c Cost) Chance() float64 { return math.Exp(-float64(c) / Unit) }

// The weights. All but perStep are fitted to players' times by the program in fit/.
const (
	// Every step is one choice among a dozen or so. The data cannot give this
	// weight, since every way in it has three steps.
	perStep Cost = 250

	perDigit     Cost = 30   // A larger result is harder to foresee and to keep in mind.
	perRoundness Cost = -26  // A round one is easier.
	fraction     Cost = 268  // Few people think of leaving the whole numbers.
	division     Cost = 45   // Dividing is the last sign that people try.
	beyondTables Cost = 63   // The product has to be worked out, and not recalled.
	byOne        Cost = -104 // Adding or taking away 1 is only counting.
	equalNumbers Cost = -83  // A pair catches the eye.
	twoResults   Cost = -59  // People like to make two parts, and then join them.
)

// Traits count what makes a step harder or easier, in the order of [Weights].
type Traits [len(Weights)]Cost

// Weights name each trait, and give what it costs.
var Weights = [...]struct {
	Name string
	Cost Cost
}{
	{"binary digits of the result", perDigit},
	{"roundness of the result", perRoundness},
	{"a fraction", fraction},
	{"a division", division},
	{"beyond the times tables", beyondTables},
	{"adding or taking away 1", byOne},
	{"equal numbers", equalNumbers},
	{"two results", twoResults},
}

// TraitsOf describes a step.
func TraitsOf(step Step) Traits {
	left, right := step.Left.Value, step.Right.Value
	isSum := step.Op == '+' || step.Op == '-'
	// Multiplying or dividing by 1 leaves nothing new to keep in mind.
	isNew := isSum || step.Result != left && (step.Op == '/' || step.Result != right)
	// A division is its product read backwards: 56 ÷ 8 is 7 × 8.
	factor := left
	if step.Op == '/' {
		factor = step.Result
	}
	return Traits{
		count(isNew) * digits(step.Result),
		count(isNew) * roundness(step.Result),
		count(!isWhole(step.Result)),
		count(step.Op == '/' && isNew && left != right),
		count(!isSum && isBeyondTables(factor, right)),
		count(isSum && (left == 1 || right == 1)),
		count(left == right),
		count(step.Left.IsResult && step.Right.IsResult),
	}
}

// Of returns the cost of a step.
func Of(step Step) Cost {
	cost := perStep
	for i, times := range TraitsOf(step) {
		cost += times * Weights[i].Cost
	}
	return cost
}

// Least returns a cost that no way to a value in so many steps can go below,
// unless it multiplies or divides by 1.
func Least(value float64, steps int) Cost {
	if steps == 0 {
		return 0
	}
	// Only 1 + 1 both adds 1 and takes equal numbers, and it makes a number of two digits.
	const cheapestStep = perStep + min(perDigit+min(byOne, equalNumbers), 2*perDigit+byOne+equalNumbers)
	last := perStep + digits(value)*perDigit + roundness(value)*perRoundness + min(byOne, equalNumbers)
	if value == 2 {
		last += max(byOne, equalNumbers)
	}
	// At most every other step, after the first, can take two results.
	return last + Cost(steps-1)*cheapestStep + Cost((steps-1)/2)*twoResults
}

// digits counts the binary digits of the whole part, and at least one. So it rises by one as a number doubles.
func digits(value float64) Cost { return Cost(bits.Len64(uint64(value) | 1)) }

// roundness is 1 for a multiple of 10, 1 for any of 50, 75, 100 and so on, and 2 for both.
func roundness(value float64) Cost {
	if !isWhole(value) {
		return 0
	}
	n := int64(value)
	return count(n%10 == 0) + count(n%25 == 0 && n >= 50)
}

// isBeyondTables reports whether a product is more than doubling, and has a factor above 12 that is not round.
func isBeyondTables(a, b float64) bool {
	isAwkward := func(factor float64) bool { return factor > 12 && factor != 25 && roundness(factor) == 0 }
	return a > 2 && b > 2 && (isAwkward(a) || isAwkward(b))
}

func count(holds bool) Cost {
	if holds {
		return 1
	}
	return 0
}

func isWhole(value float64) bool { return value == float64(int64(value)) }
