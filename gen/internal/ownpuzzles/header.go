package ownpuzzles

import (
	"fmt"
	"regexp"
	"slices"
)

// A field is one of the things that a row says about its puzzle.
type field int

const (
	dateField field = iota
	tilesField
	targetsField
	titleField
	gameField
	fieldCount
)

var fields = [fieldCount]struct {
	name               string
	isList, isOptional bool
}{
	dateField:    {name: "date"},
	tilesField:   {name: "tiles", isList: true},
	targetsField: {name: "targets", isList: true},
	titleField:   {name: "title", isOptional: true},
	gameField:    {name: "game", isOptional: true},
}

// A header says which columns hold each field.
type header struct {
	row
	columns [fieldCount][]column
}

type column struct {
	index        int
	words        []string // of its heading, less any remark in brackets
	number       int      // the 2 of "Tile 2", or 0
	hasDates     bool
	isUnlabelled bool // it lies under a merged heading
}

// defaultHeader is for a table that has none, and for a line from /make/. It has the fields in their order.
func defaultHeader(games gameList) (h header) {
	for f := range fieldCount {
		if f != gameField || len(games) > 1 {
			h.texts, h.columns[f] = append(h.texts, fields[f].name), []column{{index: int(f)}}
		}
	}
	return h
}

// limitedTo drops the fields that another header lacks.
func (h header) limitedTo(other header) header {
	for f, columns := range other.columns {
		if columns == nil {
			h.columns[f] = nil
		}
	}
	return h
}

func (h header) isDefault() bool { return h.line == 0 }

type headingRule struct {
	field   field
	matches func(c column, words []string) bool
	words   []string
}

func isWord(c column, words []string) bool { return len(c.words) == 1 && containsWord(c, words) }

func isWordAboveDates(c column, words []string) bool { return c.hasDates && isWord(c, words) }

func containsWord(c column, words []string) bool {
	const maxWords = 4 // as in "Titre de la grille"
	return len(c.words) <= maxWords && slices.ContainsFunc(c.words, func(word string) bool { return slices.Contains(words, word) })
}

var remark = regexp.MustCompile(`\(.*\)`)

// readHeader matches a row's cells to the known headings. The row may not be a header at all.
func readHeader(r row, hasDates map[int]bool) header {
	var unused []column
	for i, text := range r.texts {
		text = remark.ReplaceAllString(normalise(text), "")
		if words := wordsOf(text); len(words) > 0 {
			unused = append(unused, column{index: i, words: words, number: toInt(digitRun.FindString(text)), hasDates: hasDates[i]})
		}
	}
	h := header{row: r}
	for _, rule := range headings {
		if h.columns[rule.field] != nil {
			continue
		}
		matches := func(c column) bool { return rule.matches(c, rule.words) }
		for _, c := range unused {
			if matches(c) {
				h.columns[rule.field] = append(h.columns[rule.field], c)
			}
		}
		unused = slices.DeleteFunc(unused, matches)
	}
	for f, columns := range h.columns {
		slices.SortStableFunc(columns, func(a, b column) int { return a.number - b.number })
		if fields[f].isList && len(columns) == 1 && columns[0].number == 0 {
			// A heading that is merged across several columns is saved in the first of them.
			for i := columns[0].index + 1; i < len(r.texts) && r.texts[i] == ""; i++ {
				h.columns[f] = append(h.columns[f], column{index: i, isUnlabelled: true})
			}
		}
	}
	return h
}

// missing names the required fields that have no column.
func (h header) missing() (names []string) {
	for f, columns := range h.columns {
		if columns == nil && !fields[f].isOptional {
			names = append(names, fields[f].name)
		}
	}
	return names
}

func isHeader(r row) bool { return readHeader(r, nil).missing() == nil }

// isPartialHeader also takes a header in which one heading is missing or misspelt.
func isPartialHeader(r row) bool { return len(readHeader(r, nil).missing()) <= 1 && !startsWithDate(r) }

// check refuses a header under which a column would be lost or mistaken.
func (h header) check() error {
	if missing := h.missing(); missing != nil {
		return fmt.Errorf("the header has no column named %q; the columns are date, tiles, targets and, if you like, title", missing[0])
	}
	for f, columns := range h.columns {
		for i := 1; i < len(columns); i++ {
			before, after := columns[i-1], columns[i]
			first, second := quote(h.texts[before.index]), quote(h.texts[after.index])
			if !fields[f].isList {
				return fmt.Errorf("both %s and %s could be the %s column; rename one of them", first, second, fields[f].name)
			}
			if before.number > 0 && after.number > before.number+1 {
				return fmt.Errorf("the header goes from %s to %s; is a column between them missing or misspelt?", first, second)
			}
		}
	}
	return nil
}

// ratingHeadings are the columns that "puzzle --rate --format csv" adds for the editor to read.
var ratingHeadings = []string{"grade", "difficulty"}

// ignored names the columns in which a row has text that is not in its record.
func (h header) ignored(r row, cells record) (names []string) {
	used := slices.Concat(cells[:]...)
	for i, heading := range h.texts {
		c := r.cell(i)
		switch {
		case c.text == "", slices.Contains(ratingHeadings, heading), slices.ContainsFunc(used, func(u fieldCell) bool { return u.cell == c }):
		case heading == "":
			names = append(names, fmt.Sprintf("column %d (no heading)", i+1))
		default:
			names = append(names, quote(heading))
		}
	}
	return names
}
