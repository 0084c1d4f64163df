package ownpuzzles

import (
	"regexp"
	"slices"
	"strings"
)

// A row is a line of the table that is meant as a puzzle, with its cells still unread.
type row struct {
	line           int
	date, title    string
	tiles, targets []numberCell
}

// readTable finds the header, and returns the rows with their cells sorted by what they hold.
func readTable(text string, found *report) []row {
	records := readRecords(text)
	if len(records) == 0 {
		found.warn(0, "is empty, so it sets no puzzles")
	}
	records = slices.DeleteFunc(records, func(r record) bool {
		if r.badQuotes {
			found.fail(r.line, `a cell starts with a quotation mark but does not end with one; close it, and double any mark inside, as in "The ""big"" one"`)
		}
		return r.badQuotes
	})
	current, start := findHeader(records, found)

	var rows []row
	for i, r := range records {
		// Two tables may be joined, each under its own header.
		if h := readHeader(r); h.isComplete() || r.line == current.line {
			if err := h.check(); err != nil {
				found.fail(r.line, "%w", err)
				return rows
			}
			current = h
			continue
		}
		h := current
		if r.pasted && !current.pasted || current.isDefiedBy(r) {
			h = documentedOrder
		}
		// What stands above the header is a title, unless sorting the sheet has moved puzzles there.
		if i < start && !h.holdsPuzzle(r) || h.isComment(r) {
			continue
		}
		if h.checkWidth(r, found) {
			rows = append(rows, h.row(r))
		}
	}
	return rows
}

// findHeader returns the header, and the index of the record at which the table starts.
func findHeader(records []record, found *report) (h header, start int) {
	for _, namesNeeded := range []int{3, 2} {
		for i, r := range records {
			if h := readHeader(r); h.namesFound() >= namesNeeded && !startsWithDate(r) {
				return h, i
			}
		}
	}
	start = slices.IndexFunc(records, documentedOrder.holdsPuzzle)
	switch {
	case start < 0 && len(records) > 0:
		found.fail(records[0].line, "found no header and no puzzle; the first line should be date,tiles,targets,title and the next like 2027-03-14,3 1 4 1 5 9,31 314,Pi day")
		return documentedOrder, len(records)
	case start > 0 && len(records[start-1].filledCells()) >= 3:
		found.warn(records[start-1].line, "these column names are not known, so the columns were read as date, tiles, targets, title; give them those names")
	}
	return documentedOrder, start
}

// holdsPuzzle tells a puzzle, even one with a mistake, from a title or a remark.
func (h header) holdsPuzzle(r record) bool {
	cells, signs := h.row(r), 0
	for _, numbers := range [][]numberCell{cells.tiles, cells.targets} {
		if len(numbers) > 0 && startsWithDigit(numbers[0].text) {
			signs++
		}
	}
	return signs == 2 || signs == 1 && isDate(cells.date)
}

// isDefiedBy reports whether a row cannot belong under this header, but reads as a line from /make/ does.
func (h header) isDefiedBy(r record) bool {
	if h.line == 0 || len(r.cells) > documentedWidth || !isDate(r.cell(0)) || len(strings.Fields(r.cell(1))) < 2 {
		return false
	}
	cells := h.row(r)
	hasListForOneTile := len(cells.tiles) > 0 && cells.tiles[0].holdsOne && len(strings.Fields(cells.tiles[0].text)) > 1
	hasTitleBeyond := len(h.cells) < documentedWidth && r.cell(documentedWidth-1) != "" && !startsWithDigit(r.cell(documentedWidth-1)) &&
		len(cells.tiles) > 0 && cells.tiles[0].text == r.cell(1)
	return !isDate(cells.date) || hasListForOneTile || hasTitleBeyond
}

// A spreadsheet writes #REF! and the like for a broken formula, and #### for a column that is too narrow.
var brokenCell = regexp.MustCompile(`^#+([\p{Lu}/0¡¿]+[!?]?)?$`)

// isComment reports whether a row is set aside by a # at its start. In a first
// column of titles or of notes, "#1" is only text.
func (h header) isComment(r record) bool {
	first := r.cell(0)
	return strings.HasPrefix(first, "#") && !brokenCell.MatchString(first) && (h.row(r).date == first || len(r.filledCells()) == 1)
}

// checkWidth reports cells beyond the last column, and whether the row can be
// read. A spreadsheet makes every row as wide as the header, so such a cell
// comes of a separator that was typed into a title or between numbers.
func (h header) checkWidth(r record, found *report) bool {
	width := len(h.cells)
	if h.line == 0 {
		width = documentedWidth
	}
	extra := record{cells: r.cells[min(width, len(r.cells)):]}.filledCells()
	if len(extra) == 0 {
		return true
	}
	const advice = `put spaces between numbers, and quotation marks around a title that has a comma or a semicolon`
	if h.line == 0 && !r.pasted && !startsWithDigit(r.cell(width-1)) {
		// With no header, this may as well be a column of notes.
		found.warn(r.line, "%s comes after the title, and was left out; add a header if it is a note, or else %s", quote(extra[0]), advice)
		return true
	}
	found.fail(r.line, "%s lies beyond the last of the %d columns; %s", quote(extra[0]), width, advice)
	return false
}

func (h header) row(r record) row {
	text := func(columns []column) string {
		if len(columns) == 0 {
			return ""
		}
		return r.cell(columns[0].index)
	}
	numbers := func(columns []column) (cells []numberCell) {
		for _, c := range columns {
			// Words in an unnamed column are a note.
			if cell := r.cell(c.index); cell != "" && (!c.unnamed || startsWithDigit(cell)) {
				cells = append(cells, numberCell{text: cell, holdsOne: c.number > 0})
			}
		}
		return cells
	}
	return row{line: r.line, date: text(h.date), title: text(h.title), tiles: numbers(h.tiles), targets: numbers(h.targets)}
}
