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

// Read returns the puzzles of [File] by their game's name and in order of date, or none if there is no such file.
// The main game comes first in games. If it is alone, a column of games is not read.
// Tiles and targets keep the owner's order. The error lists the first ten mistakes, one to a line.
func Read(sources fs.FS, games []Game) (days map[string][]puzzle.Day, warnings []error, err error) {
	text, isWindows1252, err := readText(sources)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}

	var problems report
	entries := readPuzzles(readTable(readCSV(text, &problems), games, &problems), games, &problems)
	if isWindows1252 {
		warnOfEncoding(entries, &problems)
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
