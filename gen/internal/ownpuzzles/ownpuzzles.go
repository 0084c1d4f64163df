// Package ownpuzzles reads the puzzles that an owner sets for chosen dates, from
// a table saved by a spreadsheet. docs/own-puzzles.md says what is accepted.
//
// There are four steps: csv.go splits the file into rows of cells, table.go finds
// each puzzle's cells, puzzles.go reads them, and solve.go solves the targets.
package ownpuzzles

import (
	"errors"
	"io/fs"
	"slices"

	"numberchain/gen/puzzle"
)

// File is where a site keeps its own puzzles.
const File = "content/puzzles.csv"

// Read returns the puzzles of [File] in order of date, or none if there is no such file.
// Each is solved with the signs that signsOn gives for its date, such as "+-*".
// Tiles and targets keep the owner's order. The error lists the first ten mistakes, one to a line.
func Read(sources fs.FS, signsOn func(puzzle.Date) string) (days []puzzle.Day, warnings []error, err error) {
	text, isWindows1252, err := readText(sources)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}

	var problems report
	entries := readPuzzles(readTable(readCSV(text, &problems), &problems), &problems)
	if isWindows1252 {
		warnOfEncoding(entries, &problems)
	}
	if err := solve(entries, signsOn, &problems); err != nil {
		return nil, nil, err
	}
	if err := problems.err(); err != nil {
		return nil, problems.warnings, err
	}

	warnOfJoinedTargets(entries, &problems)
	for _, e := range entries {
		days = append(days, e.Day)
	}
	slices.SortFunc(days, func(a, b puzzle.Day) int { return a.Date.Sub(b.Date) })
	return days, problems.warnings, nil
}
