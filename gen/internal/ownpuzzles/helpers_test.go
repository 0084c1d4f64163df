package ownpuzzles

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"numberchain/gen/puzzle"
)

const (
	head  = "date,tiles,targets,title\n"
	piRow = "2027-03-14,3 1 4 1 5 9,31 314,Pi day\n"
	piDay = `2027-03-14 [3 1 4 1 5 9] [31 314] "Pi day"`
)

func read(text, ops string) ([]puzzle.Day, []error, error) {
	days, warnings, err := Read(fstest.MapFS{CSVFile: {Data: []byte(text)}}, []Game{{SignsOn: always(ops)}})
	return days[""], warnings, err
}

func always(ops string) func(puzzle.Date) string { return func(puzzle.Date) string { return ops } }

// describe writes each day on a line, as piDay is written.
func describe(days []puzzle.Day) string {
	var lines []string
	for _, day := range days {
		var targets []int
		for _, target := range day.Targets {
			targets = append(targets, target.Value)
		}
		lines = append(lines, fmt.Sprintf("%s %v %v %q", day.Date, day.Rack, targets, day.Title))
	}
	return strings.Join(lines, "\n")
}

// expectDays also fails on any warning.
func expectDays(t *testing.T, text string, want ...string) {
	t.Helper()
	days, warnings, err := read(text, "")
	if got := describe(days); err != nil || len(warnings) > 0 || got != strings.Join(want, "\n") {
		t.Errorf("%q\n got: %s\nwant: %s\nwarnings: %v\nerror: %v", text, got, strings.Join(want, "\n"), warnings, err)
	}
}

// expectWarning wants one warning, with a given start after the file's name.
func expectWarning(t *testing.T, text, warning string, want ...string) {
	t.Helper()
	days, warnings, err := read(text, "")
	if got := describe(days); err != nil || got != strings.Join(want, "\n") {
		t.Errorf("%q\n got: %s\nwant: %s\nerror: %v", text, got, strings.Join(want, "\n"), err)
	}
	if len(warnings) != 1 || !strings.HasPrefix(warnings[0].Error(), CSVFile+warning) {
		t.Errorf("%q\n got: %v\nwant: %s", text, warnings, warning)
	}
}

// expectMistakes wants exactly these mistakes, each with a given start after the file's name.
func expectMistakes(t *testing.T, text string, want ...string) {
	t.Helper()
	days, _, err := read(text, "")
	if err == nil || days != nil {
		t.Errorf("%q\n got: %s\nwant: %q", text, describe(days), want)
		return
	}
	got := strings.Split(err.Error(), "\n")
	for i := range max(len(got), len(want)) {
		if len(got) != len(want) || !strings.HasPrefix(got[i], CSVFile+want[i]) {
			t.Errorf("%q\n got: %v\nwant: %q", text, err, want)
			return
		}
	}
}
