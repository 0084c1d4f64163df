package effort

import (
	"math/rand/v2"
	"testing"
)

func TestEachTraitIsCounted(t *testing.T) {
	tile := func(value float64) Operand { return Operand{Value: value} }
	result := func(value float64) Operand { return Operand{value, true} }
	for _, c := range []struct {
		step Step
		want Traits
	}{
		{Step{tile(9), tile(4), '+', 13}, Traits{4}},
		{Step{tile(75), tile(4), '*', 300}, Traits{9, 2}},
		{Step{tile(25), tile(7), '*', 175}, Traits{8, 1}},
		{Step{tile(1), tile(5), '/', 0.2}, Traits{1, 0, 1, 1}},
		{Step{result(103), tile(9), '*', 927}, Traits{10, 0, 0, 0, 1}},
		{Step{result(927), tile(9), '/', 103}, Traits{7, 0, 0, 1, 1}},
		{Step{result(103), tile(2), '*', 206}, Traits{8}},
		{Step{tile(8), tile(1), '-', 7}, Traits{3, 0, 0, 0, 0, 1}},
		{Step{tile(8), tile(8), '/', 1}, Traits{1, 0, 0, 0, 0, 0, 1}},
		{Step{result(150), result(7), '+', 157}, Traits{8, 0, 0, 0, 0, 0, 0, 1}},
		{Step{result(300), tile(1), '*', 300}, Traits{}},
		{Step{result(300), tile(1), '/', 300}, Traits{}},
	} {
		if got := TraitsOf(c.step); got != c.want {
			t.Errorf("%+v: got %v, want %v", c.step, got, c.want)
		}
	}
}

// The searches would skip the best way if either of these failed.
func TestNoStepIsNegativeAndNoWayCostsLessThanItsLeast(t *testing.T) {
	t.Parallel()
	type way struct {
		Operand
		steps   int
		cost    Cost
		hasIdle bool
	}
	random := rand.New(rand.NewPCG(9, 52))
	var draw func(steps int) way
	draw = func(steps int) way {
		if steps == 0 {
			return way{Operand: Operand{Value: []float64{1, 1, 1, 2, 2, 3, 5, 10, 25, 50}[random.IntN(10)]}}
		}
		left := draw(random.IntN(steps))
		right := draw(steps - 1 - left.steps)
		a, b, sign := left.Value, right.Value, random.IntN(4)
		step := Step{left.Operand, right.Operand, "+-*/"[sign], []float64{a + b, a - b, a * b, a / b}[sign]}
		if step.Result <= 0 {
			return draw(steps)
		}
		isIdle := step.Op == '*' && a == 1 || sign >= 2 && b == 1
		w := way{Operand{step.Result, true}, steps, left.cost + right.cost + Of(step), left.hasIdle || right.hasIdle || isIdle}
		if Of(step) < 0 || !w.hasIdle && w.cost < Least(w.Value, steps) {
			t.Fatalf("%+v costs %d, and ends a way of %d steps that costs %d", step, Of(step), steps, w.cost)
		}
		return w
	}
	for range 20_000 {
		draw(1 + random.IntN(5))
	}
}
