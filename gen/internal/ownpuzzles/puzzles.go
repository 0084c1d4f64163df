package ownpuzzles

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// An entry is a puzzle, and the cells that it was read from.
type entry struct {
	puzzle.Day
	game  Game
	cells record
}

// readPuzzles returns the puzzles that have no mistake, and reports the others.
func readPuzzles(records []record, games gameList, problems *report) (entries []entry) {
	dates := newDateReader(records, problems)
	type slot struct {
		game string
		date puzzle.Date
	}
	lineOf := map[slot]int{}
	for _, r := range records {
		date := r.first(dateField)
		// This is a heading such as "Spring term", or a date that is yet to be filled in.
		if r.text(tilesField)+r.text(targetsField)+r.text(titleField) == "" && (isDate(date.text) || !startsWithDigit(date.text)) {
			if date.text != "" {
				problems.warn(date.position, "%s has no tiles or targets, so this row and any like it were skipped", quote(date.text))
			}
			continue
		}

		e := entry{cells: r}
		var errs [fieldCount]error
		e.Date, errs[dateField] = dates.read(date.text)
		e.Rack, errs[tilesField] = tileKind.read(r[tilesField])
		e.Targets, errs[targetsField] = readTargets(r[targetsField], e.Rack)
		e.Title, errs[titleField] = readTitle(r.first(titleField).cell)
		e.game, errs[gameField] = games.find(r.text(gameField))
		if errs[dateField] == nil && errs[gameField] == nil {
			if earlier, ok := lineOf[slot{e.game.Name, e.Date}]; ok {
				errs[dateField] = fmt.Errorf("%s already has a puzzle, on %s; a date takes only one for each game", e.Date, problems.lineName(earlier))
			} else {
				lineOf[slot{e.game.Name, e.Date}] = date.line
			}
		}
		for f := range fieldCount {
			if errs[f] != nil {
				problems.fail(r.first(f).position, "%w", errs[f])
			}
		}
		if errs == [fieldCount]error{} {
			entries = append(entries, e)
		}
	}
	return entries
}

func readTargets(cells []fieldCell, tiles []int) (targets []puzzle.Target, err error) {
	values, err := targetKind.read(cells)
	for i, value := range values {
		if slices.Contains(tiles, value) {
			return nil, fmt.Errorf("the target %d is one of the tiles, so there is nothing to work out", value)
		}
		if slices.Contains(values[:i], value) {
			return nil, fmt.Errorf("the target %d is given twice", value)
		}
		targets = append(targets, puzzle.Target{Value: value})
	}
	return targets, err
}

// A French spreadsheet saves the targets 12 150 as 12150, and an English one does so with 12,150.
// Four digits are more likely to be one target, since few targets are below 10.
var joinedNumbers = regexp.MustCompile(`^([1-9]\d\d?)([1-9]\d\d)([1-9]\d\d)?$`)

// joinedTargets returns the list that an entry's only target may have been typed as, or "".
func (e entry) joinedTargets() string {
	match := joinedNumbers.FindStringSubmatch(strconv.Itoa(e.Targets[0].Value))
	if match == nil || len(e.Targets) > 1 || e.cells.first(targetsField).isOneNumber {
		return ""
	}
	return strings.Join(nonEmpty(match[1:]), " ")
}

func warnOfJoinedTargets(entries []entry, problems *report) {
	for _, e := range entries {
		if list := e.joinedTargets(); list != "" {
			problems.warn(e.cells.first(targetsField).position,
				`%d was read as one target, but may have been %s, so check this row and any like it; %s; if it is right, name the columns "Target 1", "Target 2" and so on`,
				e.Targets[0].Value, list, retypeAdvice)
		}
	}
}

// The apostrophe keeps a spreadsheet from taking the title for a formula.
var escapedFormula = regexp.MustCompile(`^'([=+\-@])`)

// readTitle takes a title as the owner sees it, since a workbook stores "50%" and "14 March" as numbers.
func readTitle(c cell) (string, error) {
	return source.PuzzleTitle(escapedFormula.ReplaceAllString(source.PlainLine(cmp.Or(c.shown, c.text)), "$1"))
}
