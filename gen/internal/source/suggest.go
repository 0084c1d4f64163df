package source

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// longestTypo is the most edits by which a name may differ from the one that is suggested.
const longestTypo = 2

// Unknown returns the error for a name that is not among the known ones, and suggests the nearest if it looks like a typo.
func Unknown(kind, name string, known []string) error {
	nearest, distance := "", longestTypo+1
	for _, candidate := range known {
		if d := editDistance(name, candidate); d < distance {
			nearest, distance = candidate, d
		}
	}
	if nearest != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, nearest)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, name, strings.Join(known, ", "))
}

// NearestPath returns the known path that a file most likely should have, or "". That file has the same name but
// for its extension or a typo. Of several, it is the one whose name is nearest, and then whose folders are.
func NearestPath(name string, known []string) (nearest string) {
	stem := func(name string) string { return strings.SplitN(path.Base(name), ".", 2)[0] }
	var best []int
	for _, candidate := range known {
		distance := editDistance(path.Base(name), path.Base(candidate))
		isTypo := distance <= longestTypo && strings.EqualFold(path.Ext(name), path.Ext(candidate))
		if !isTypo && !strings.EqualFold(stem(name), stem(candidate)) {
			continue
		}
		folders := strings.Split(path.Dir(candidate), "/")
		missingFolders := slices.DeleteFunc(strings.Split(path.Dir(name), "/"), func(folder string) bool { return slices.Contains(folders, folder) })
		if rank := []int{distance, len(missingFolders)}; best == nil || slices.Compare(rank, best) < 0 {
			nearest, best = candidate, rank
		}
	}
	return nearest
}

// editDistance is the Levenshtein distance, with letter case ignored.
func editDistance(first, second string) int {
	a, b := []rune(strings.ToLower(first)), []rune(strings.ToLower(second))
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
