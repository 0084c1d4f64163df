package source

import (
	"encoding/json"
	"os"
	"testing"
)

func TestPlainLine(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../tests/cases/plain-lines.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct{ Text, Want string }
	if err := json.Unmarshal(data, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		if got := PlainLine(c.Text); got != c.Want {
			t.Errorf("%+q gave %+q, want %+q", c.Text, got, c.Want)
		}
	}
}
