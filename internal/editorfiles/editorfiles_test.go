package editorfiles

import "testing"

func TestASpreadsheetsTemporaryFiles(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]bool{
		"~$puzzles.xlsx": true, ".~lock.puzzles.xlsx#": true, "5E0A91C4.tmp": true, "lu4821x9kq2.tmp": true,
		"puzzles.xlsx": false, "20270314": false, "notes.tmp": false,
	} {
		if got := Match(name); got != want {
			t.Errorf("Match(%q) = %v", name, got)
		}
	}
}
