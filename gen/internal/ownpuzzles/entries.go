package ownpuzzles

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"numberchain/gen/puzzle"
)

const (
	fewestTiles  = 2
	mostTiles    = 6
	mostTargets  = 4
	longestTitle = 80
)

// An entry is a row that has been read. A part with a mistake is left empty.
type entry struct {
	puzzle.Day
	line int
}

func readEntries(rows []row, found *report) []entry {
	dates := newDateReader(rows, found)
	lineOf := map[puzzle.Date]int{}
	var entries []entry
	for _, r := range rows {
		if len(r.tiles) == 0 && len(r.targets) == 0 && r.title == "" && (isDate(r.date) || !startsWithDigit(r.date)) {
			if r.date != "" {
				found.warn(r.line, "%s has no tiles or targets, so this row and any like it were skipped", quote(r.date))
			}
			continue
		}

		e := entry{line: r.line}
		var dateErr, tilesErr, targetsErr, titleErr error
		e.Date, dateErr = dates.read(r.date)
		e.Rack, tilesErr = readTiles(r.tiles)
		e.Targets, targetsErr = readTargets(r.targets, e.Rack)
		e.Title, titleErr = readTitle(r.title)
		if earlier, ok := lineOf[e.Date]; ok {
			dateErr = fmt.Errorf("%s already has a puzzle, on line %d; a date takes only one", e.Date, earlier)
		} else if !e.Date.IsZero() {
			lineOf[e.Date] = r.line
		}
		for _, err := range []error{dateErr, tilesErr, targetsErr, titleErr} {
			if err != nil {
				found.fail(r.line, "%w", err)
			}
		}
		entries = append(entries, e)
	}
	return entries
}

func readTiles(cells []numberCell) ([]int, error) {
	tiles, err := tileKind.read(cells)
	switch {
	case err != nil:
		return nil, err
	case len(tiles) == 0:
		return nil, fmt.Errorf("there are no tiles; give %d to %d, such as 75 4 7", fewestTiles, mostTiles)
	case len(tiles) == 1 && tiles[0] > 10:
		return nil, tileKind.joined(cells[0].text)
	case len(tiles) < fewestTiles:
		return nil, fmt.Errorf("there is only one tile, %d; give %d to %d, with spaces between them", tiles[0], fewestTiles, mostTiles)
	case len(tiles) > mostTiles:
		return nil, fmt.Errorf("%d tiles are too many; give %d to %d", len(tiles), fewestTiles, mostTiles)
	}
	return tiles, nil
}

// "31,314" is two targets, but "1,250" may well be one. So may "1 250" with
// the no-break space that French puts between thousands.
var thousandsOrTwoTargets = regexp.MustCompile(`^\d[,\x{A0}\x{202F}][1-9]\d\d$`)

func readTargets(cells []numberCell, tiles []int) ([]puzzle.Target, error) {
	for _, cell := range cells {
		if !cell.holdsOne && thousandsOrTwoTargets.MatchString(cell.text) {
			return nil, targetKind.oneOrSeveral(cell.text)
		}
	}
	values, err := targetKind.read(cells)
	switch {
	case err != nil:
		return nil, err
	case len(values) == 0:
		return nil, errors.New("there is no target; give at least one number to make")
	case len(values) > mostTargets:
		return nil, fmt.Errorf("%d targets are too many; give 1 to %d", len(values), mostTargets)
	}
	var targets []puzzle.Target
	for i, value := range values {
		if slices.Contains(tiles, value) {
			return nil, fmt.Errorf("the target %d is one of the tiles, so there is nothing to work out", value)
		}
		if slices.Contains(values[:i], value) {
			return nil, fmt.Errorf("the target %d is given twice", value)
		}
		targets = append(targets, puzzle.Target{Value: value})
	}
	return targets, nil
}

var (
	// No-break spaces are kept, since French puts one before some marks.
	breaksAndSpaces = regexp.MustCompile(`[ \p{Cc}\p{Zl}\p{Zp}\x{FFFE}\x{FFFF}]+`)
	// The apostrophe keeps a spreadsheet from taking the title for a formula.
	formulaGuard = regexp.MustCompile(`^'[=+\-@]`)
)

func readTitle(cell string) (string, error) {
	title := strings.TrimSpace(breaksAndSpaces.ReplaceAllString(cell, " "))
	if formulaGuard.MatchString(title) {
		title = title[1:]
	}
	if length := utf8.RuneCountInString(title); length > longestTitle {
		return "", fmt.Errorf("the title %s has %d characters; the limit is %d", quote(title), length, longestTitle)
	}
	return title, nil
}
