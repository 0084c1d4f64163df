// Package ownpuzzles reads the puzzles that an owner sets for chosen dates, from
// a table saved by a spreadsheet. docs/own-puzzles.md says what is accepted.
package ownpuzzles

import (
	"errors"
	"io/fs"
	"slices"

	"numberchain/gen/puzzle"
)

// File is where a site keeps its own puzzles.
const File = "content/puzzles.csv"

// Read returns the puzzles of [File] in order of date, solved with the signs in
// ops, such as "+-*". Tiles and targets keep the owner's order. A site without
// the file has none. The error lists the first ten mistakes, one to a line.
func Read(sources fs.FS, ops string) (days []puzzle.Day, warnings []error, err error) {
	text, guessedLines, err := readText(sources)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}

	var found report
	entries := readEntries(readTable(text, &found), &found)
	warnOfGuessedTitle(entries, guessedLines, &found)
	if err := solve(entries, ops, &found); err != nil {
		return nil, nil, err
	}
	if err := found.err(); err != nil {
		return nil, found.warnings, err
	}

	for _, e := range entries {
		days = append(days, e.Day)
	}
	slices.SortFunc(days, func(a, b puzzle.Day) int { return a.Date.Sub(b.Date) })
	return days, found.warnings, nil
}
