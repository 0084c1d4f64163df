package source

import (
	"fmt"
	"strings"
)

// Unknown words a name that is not among the known ones, with the nearest if it looks like a slip.
func Unknown(kind, name string, known []string) error {
	const longestSlip = 2
	nearest, distance := "", longestSlip+1
	for _, candidate := range known {
		if d := editDistance([]rune(strings.ToLower(name)), []rune(candidate)); d < distance {
			nearest, distance = candidate, d
		}
	}
	if nearest != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, nearest)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, name, strings.Join(known, ", "))
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
