package numberlist

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

func TestSharedCases(t *testing.T) {
	data, err := os.ReadFile("../../tests/cases/number-lists.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct{ Texts, Want []string }
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, c := range cases {
		for _, text := range c.Texts {
			if got := Split(text); !slices.Equal(got, c.Want) {
				t.Errorf("Split(%q) = %q, want %q", text, got, c.Want)
			}
		}
	}
}
