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
		{Step{tile(9), tile(4), '+', 13}, Traits{1, 4, 0, 3, 9: 1}},
		{Step{tile(6), tile(4), '+', 10}, Traits{1, 4, 1, 3}},
		{Step{tile(75), tile(7), '-', 68}, Traits{1, 7, 0, 3, 8: 1, 9: 1}},
		{Step{tile(75), tile(4), '*', 300}, Traits{1, 9, 2, 3, 6: 1}},
		{Step{result(9), tile(7), '*', 63}, Traits{1, 6, 0, 3}},
		{Step{result(13), tile(25), '*', 325}, Traits{1, 9, 1, 4, 6: 1}},
		{Step{tile(1), tile(5), '/', 0.2}, Traits{1, 1, 0, 1, 1, 1}},
		{Step{result(103), tile(9), '*', 927}, Traits{1, 10, 0, 4, 6: 1, 7: 1}},
		{Step{result(927), tile(9), '/', 103}, Traits{1, 7, 0, 4, 5: 1, 7: 1}},
		{Step{tile(8), tile(1), '-', 7}, Traits{1, 3, 0, 1, 10: 1}},
		{Step{tile(8), tile(8), '/', 1}, Traits{1, 1, 0, 1}},
		{Step{result(150), result(7), '+', 157}, Traits{1, 0, 0, 3, 11: 1}},
		{Step{result(300), tile(1), '*', 300}, Traits{1}},
		{Step{result(300), tile(1), '/', 300}, Traits{1}},
	} {
		if got := TraitsOf(c.step); got != c.want {
			t.Errorf("%+v: got %v, want %v", c.step, got, c.want)
		}
	}
}

func TestRepeatsAndAHighTargetMakeADifficultyLower(t *testing.T) {
	const cost = 900
	for _, c := range []struct {
		tiles  []int
		target int
		want   Cost
	}{
		{[]int{3, 4, 5}, 24, cost},
		{[]int{3, 4, 3, 3}, 100, cost + 2*perRepeat},
		{[]int{3, 4, 5}, 400, cost + 2*perDoubling},
	} {
		if got := Difficulty(Cost(cost).Chance(), c.tiles, c.target); got != float64(c.want)/Unit {
			t.Errorf("%+v: got %g", c, got)
		}
	}
	if a, b := Difficulty(1e-5, nil, 1000), Difficulty(1e-5, nil, 50_000); a != b {
		t.Errorf("beyond the show's targets, %g became %g", a, b)
	}
	if got := Difficulty(1, []int{500, 500}, 500); got != 0 {
		t.Errorf("a tile has a difficulty of %g", got)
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
			return way{Operand: Operand{Value: []float64{1, 1, 1, 2, 2, 3, 5, 9, 10, 25, 49, 99, 101, 149}[random.IntN(14)]}}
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
