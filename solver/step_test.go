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
		var read Step
		if err := json.Unmarshal([]byte(c.json), &read); err != nil || read != c.step {
			t.Errorf("read %s as %v, %v", c.json, read, err)
		}
	}
}

func TestBadJSONIsNoStep(t *testing.T) {
	for _, text := range []string{`{"op":"x"}`, `{"op":""}`, `{"left":1.5}`, `{"left":"1/0"}`, `{"left":"1/-2"}`, `{"left":"1/"}`, `{"left":[1]}`} {
		var read Step
		if json.Unmarshal([]byte(text), &read) == nil {
			t.Errorf("read %s as %v", text, read)
		}
	}
}

func TestAFractionIsReadInItsLowestTerms(t *testing.T) {
	var read Number
	if err := json.Unmarshal([]byte(`"10/5"`), &read); err != nil || read != Whole(2) {
		t.Errorf("got %v, %v", read, err)
	}
}

func TestAnswersUseTheFieldNamesOfTheCommands(t *testing.T) {
	answer, _ := Solve(t.Context(), []int{7}, 7, Options{})
	survey, _ := Results(t.Context(), []int{7}, 1, 9, Options{})
	const want = `[{"solutions":[{"value":7,"expression":"7","steps":0,"way":[]}],"exact":true,"proven":true,"complete":false},` +
		`{"results":[{"value":7,"steps":0}],"proven":true}]`
	if got, err := json.Marshal([]any{answer, survey}); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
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
