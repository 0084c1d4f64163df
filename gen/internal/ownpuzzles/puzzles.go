package ownpuzzles

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"numberchain/gen/puzzle"
)

const maxTitleLength = 80

// An entry is a puzzle, and the cells that it was read from.
type entry struct {
	puzzle.Day
	cells record
}

// readPuzzles returns the puzzles that have no mistake, and reports the others.
func readPuzzles(records []record, problems *report) (entries []entry) {
	dates := newDateReader(records, problems)
	lineOf := map[puzzle.Date]int{}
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
		e.Title, errs[titleField] = readTitle(r.text(titleField))
		if earlier, ok := lineOf[e.Date]; ok {
			errs[dateField] = fmt.Errorf("%s already has a puzzle, on line %d; a date takes only one", e.Date, earlier)
		} else if errs[dateField] == nil {
			lineOf[e.Date] = date.line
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

var (
	// No-break spaces are kept, since French puts one before some punctuation.
	breaksAndSpaces = regexp.MustCompile(`[ \p{Cc}\p{Zl}\p{Zp}\x{FFFE}\x{FFFF}]+`)
	// The apostrophe keeps a spreadsheet from taking the title for a formula.
	escapedFormula = regexp.MustCompile(`^'([=+\-@])`)
)

func readTitle(text string) (string, error) {
	title := escapedFormula.ReplaceAllString(strings.TrimSpace(breaksAndSpaces.ReplaceAllString(text, " ")), "$1")
	if length := utf8.RuneCountInString(title); length > maxTitleLength {
		return "", fmt.Errorf("the title %s has %d characters; the limit is %d", quote(title), length, maxTitleLength)
	}
	return title, nil
}
