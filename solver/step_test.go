package solver

import (
	"encoding/json"
	"testing"
)

func TestStepAsTextAndJSON(t *testing.T) {
	fraction := Number{numerator: 24, denominatorLessOne: 4}
	for _, c := range []struct {
		step       Step
		text, json string
	}{
		{Step{Whole(300), Add, Whole(7), Whole(307)}, "300 + 7 = 307", `{"left":300,"op":"+","right":7,"result":307}`},
		{Step{Whole(9), Subtract, Whole(2), Whole(7)}, "9 − 2 = 7", `{"left":9,"op":"-","right":2,"result":7}`},
		{Step{Whole(75), Multiply, Whole(4), Whole(300)}, "75 × 4 = 300", `{"left":75,"op":"*","right":4,"result":300}`},
		{Step{Whole(24), Divide, Whole(5), fraction}, "24 ÷ 5 = 24/5", `{"left":24,"op":"/","right":5,"result":"24/5"}`},
	} {
		if got := c.step.String(); got != c.text {
			t.Errorf("got %s, want %s", got, c.text)
		}
		if got, err := json.Marshal(c.step); err != nil || string(got) != c.json {
			t.Errorf("got %s, %v; want %s", got, err, c.json)
		}
	}
}

func TestStepWithoutASignIsNotWritten(t *testing.T) {
	if got, err := json.Marshal(Step{}); err == nil {
		t.Errorf("got %s, want an error", got)
	}
}

func TestZeroNumberIsZero(t *testing.T) {
	var zero Number
	if numerator, denominator := zero.Ratio(); zero != Whole(0) || numerator != 0 || denominator != 1 {
		t.Errorf("the zero Number is %d/%d", numerator, denominator)
	}
}
