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

// The weights, which the program in fit/ fits to how people play.
const (
	perStep Cost = 85 // Every step is one more choice to get right.

	perDigit        Cost = 18  // A larger result is harder to foresee and to keep in mind.
	perRoundness    Cost = -43 // A round one is easier.
	perSmallerDigit Cost = 28  // The smaller number sets how much there is to work out.
	fraction        Cost = 341 // Few people think of leaving the whole numbers.
	division        Cost = 53  // Dividing is the last sign that people try.
	largeProduct    Cost = 219 // It is a leap, which has to be aimed, and people take only one.
	unfamiliar      Cost = 127 // People know the multiples of their tiles, and not of what they make.
	largeTileAdded  Cost = 47  // People keep a large tile to multiply it.
	carry           Cost = 34  // Crossing a ten takes a second thought.
	byOne           Cost = -48 // Adding or taking away 1 is only counting.
	twoResults      Cost = -50 // People like to make two parts, and then join them.
)

// A Weight names a trait, and gives what it costs.
type Weight struct {
	Name string
	Cost Cost
}

// Traits count what makes a step harder or easier, in the order of [Weights].
type Traits [len(Weights)]Cost

// Weights are those of a step.
var Weights = [...]Weight{
	{"a step", perStep},
	{"binary digits of the result", perDigit},
	{"roundness of the result", perRoundness},
	{"binary digits of the smaller number", perSmallerDigit},
	{"a fraction", fraction},
	{"a division", division},
	{"a product above 100", largeProduct},
	{"an unfamiliar multiple", unfamiliar},
	{"a large tile in a sum", largeTileAdded},
	{"a carry", carry},
	{"adding or taking away 1", byOne},
	{"two results", twoResults},
}

// TraitsOf describes a step.
func TraitsOf(step Step) Traits {
	larger, smaller := step.Left, step.Right
	if smaller.Value > larger.Value || smaller.Value == larger.Value && smaller.IsResult {
		larger, smaller = smaller, larger
	}
	left, right, result := step.Left.Value, step.Right.Value, step.Result
	isSum := step.Op == '+' || step.Op == '-'
	// Multiplying or dividing by 1 leaves nothing new to keep in mind.
	isProduct := step.Op == '*' && left != 1 && right != 1
	isQuotient := step.Op == '/' && right != 1
	// Nor does adjusting a number above 100, since a person then thinks only of the gap.
	isNew := isProduct || isQuotient || isSum && larger.Value <= 100
	least := smaller.Value
	if isQuotient {
		least = min(right, result) // A division is its product read backwards: 56 ÷ 8 is 7 × 8.
	}
	return Traits{
		1,
		count(isNew) * digits(result),
		count(isNew) * roundness(result),
		count(isSum || isProduct || isQuotient) * digits(least),
		count(!isWhole(result)),
		count(isQuotient && left != right),
		count(isProduct && result > 100),
		count(isProduct && larger.IsResult && larger.Value > 12 || isQuotient && result > 12),
		count(isSum && (larger.isLargeTile() || smaller.isLargeTile())),
		count(step.Op == '+' && units(left)+units(right) > 10 || step.Op == '-' && units(left) < units(right)),
		count(isSum && smaller.Value == 1),
		count(larger.IsResult && smaller.IsResult),
	}
}

// Of returns the cost of a step.
func Of(step Step) (cost Cost) {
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
	// No step is cheaper than adding 1 to a number above 100. To end below 100,
	// a step either pays for its result, or takes more than 1 from such a number.
	const cheapestStep = perStep + perSmallerDigit + byOne
	last := cheapestStep
	if value < 100 {
		adjusted := (digits(100-value)-1)*perSmallerDigit - byOne
		last += min(digits(value)*perDigit+roundness(value)*perRoundness, adjusted)
	}
	// At most every other step, after the first, can take two results.
	return last + Cost(steps-1)*cheapestStep + Cost((steps-1)/2)*twoResults
}

func (o Operand) isLargeTile() bool { return !o.IsResult && o.Value >= 25 }

func units(value float64) int64 { return int64(value) % 10 }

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

func count(holds bool) Cost {
	if holds {
		return 1
	}
	return 0
}

func isWhole(value float64) bool { return value == float64(int64(value)) }
