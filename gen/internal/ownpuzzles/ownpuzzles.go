// Package ownpuzzles reads the puzzles that an owner sets for chosen dates, from
// a table saved by a spreadsheet. docs/own-puzzles.md says what is accepted.
//
// There are four steps: csv.go or workbook.go splits the file into rows of cells,
// table.go finds each puzzle's cells, puzzles.go reads them, and solve.go solves the targets.
package ownpuzzles

import (
	"errors"
	"io/fs"
	"slices"

	"numberchain/gen/puzzle"
)

// A site keeps its own puzzles in either of these.
const (
	CSVFile      = "content/puzzles.csv"
	WorkbookFile = "content/puzzles.xlsx"
)

// FileIn returns the file that [Read] reads, which may not exist.
func FileIn(sources fs.FS) string {
	if exists(sources, WorkbookFile) && !exists(sources, CSVFile) {
		return WorkbookFile
	}
	return CSVFile
}

func exists(sources fs.FS, name string) bool {
	_, err := fs.Stat(sources, name)
	return !errors.Is(err, fs.ErrNotExist)
}

// contents holds what either kind of file gives.
type contents struct {
	rows []row
	// check reports what only this kind of file can get wrong in a puzzle.
	check func(entry)
}

func readFile(sources fs.FS, problems *report) (contents, error) {
	if problems.file == WorkbookFile {
		return readWorkbook(sources, problems)
	}
	if exists(sources, WorkbookFile) {
		problems.warn(position{}, "is read, and %s is not; keep only one of them", WorkbookFile)
	}
	return readCSVFile(sources, problems)
}

// Read returns a site's own puzzles by their game's name and in order of date, or none if it has no such file.
// The main game comes first in games. If it is alone, a column of games is not read.
// Tiles and targets keep the owner's order. The error lists the first ten mistakes, one to a line.
func Read(sources fs.FS, games []Game) (days map[string][]puzzle.Day, warnings []error, err error) {
	problems := report{file: FileIn(sources)}
	found, err := readFile(sources, &problems)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}

	entries := readPuzzles(readTable(found.rows, games, &problems), games, &problems)
	for _, e := range entries {
		found.check(e)
	}
	if err := solve(entries, &problems); err != nil {
		return nil, nil, err
	}
	if err := problems.err(); err != nil {
		return nil, problems.warnings, err
	}

	warnOfJoinedTargets(entries, &problems)
	slices.SortFunc(entries, func(a, b entry) int { return a.Date.Sub(b.Date) })
	days = map[string][]puzzle.Day{}
	for _, e := range entries {
		days[e.game.Name] = append(days[e.game.Name], e.Day)
	}
	return days, problems.warnings, nil
}
