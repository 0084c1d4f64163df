package ownpuzzles

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A record holds the cells of one puzzle, by field. They are not yet read.
type record [fieldCount][]fieldCell

type fieldCell struct {
	cell
	isOneNumber bool // its column holds one number, as "Tile 2" does
}

func (r record) first(f field) fieldCell { return r[f][0] }

// text joins a field's cells.
func (r record) text(f field) string {
	var texts []string
	for _, c := range r[f] {
		texts = append(texts, c.text)
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}

// readTable finds the header, and returns a record for each row that is meant as a puzzle.
func readTable(rows []row, games gameList, problems *report) (records []record) {
	isPasted := splitPastedLines(rows)
	standard := defaultHeader(games)
	start := findStart(rows, standard, problems)
	hasDates := dateColumns(rows)
	current, isHeaderPasted := standard, false
	if start < len(rows) && isPartialHeader(rows[start]) {
		current, isHeaderPasted = readHeader(rows[start], hasDates).limitedTo(standard), isPasted[start]
	}

	ignored := map[string]bool{}
	for i, r := range rows {
		// Two tables may be joined, each under its own header.
		if r.line == current.line || isHeader(r) {
			current, isHeaderPasted = readHeader(r, hasDates).limitedTo(standard), isPasted[i]
			if err := current.check(); err != nil {
				problems.fail(r.start(), "%w", err)
				return records
			}
			continue
		}
		h := current
		if isPasted[i] && !isHeaderPasted || current.conflictsWithMakeLine(r, games) {
			h = standard
		}
		// What stands above the header is a title, unless sorting the sheet has moved puzzles there.
		if i < start && !h.holdsPuzzle(r) || h.isComment(r) || !h.checkWidth(r, isPasted[i], problems) {
			continue
		}
		cells := h.record(r)
		if last := r.cell(int(gameField)); readsAsMakeLine(r, games) && games.isName(last.text) && cells.text(gameField) == "" {
			problems.fail(last.position, "%s is the name of a game, but stands under %s; put it in a column named game, or reword it if this puzzle is for the main game",
				quote(last.text), quote(h.cell(last.column).text))
			continue
		}
		records = append(records, cells)
		for _, name := range h.ignored(r, cells) {
			ignored[name] = true
		}
	}
	if len(ignored) > 0 {
		last := len(standard.texts) - 1
		problems.warn(rows[start].start(), "these columns are not read: %s; only %s and %s are",
			strings.Join(slices.Sorted(maps.Keys(ignored)), ", "), strings.Join(standard.texts[:last], ", "), standard.texts[last])
	}
	return records
}

// splitPastedLines splits each row that is a line of CSV in one cell, and says which those were. That is
// where the line from /make/ lands if it is pasted into a spreadsheet, or into a file with semicolons.
func splitPastedLines(rows []row) (isPasted []bool) {
	isPasted = make([]bool, len(rows))
	for i, r := range rows {
		if texts := nonEmpty(r.texts); len(texts) == 1 && strings.ContainsAny(texts[0], separators) {
			inner, _ := splitCSV(texts[0], findSeparator(texts[0]))
			if len(inner) == 1 && (startsWithDate(inner[0]) || isHeader(inner[0])) {
				rows[i], isPasted[i] = row{line: r.line, texts: inner[0].texts}, true
			}
		}
	}
	return isPasted
}

func startsWithDate(r row) bool {
	texts := nonEmpty(r.texts)
	return len(texts) >= 3 && isDate(texts[0])
}

// dateColumns marks the columns that mostly hold dates. A line from /make/ has its date in the
// first column whatever the header says, so only rows with a date elsewhere are counted.
func dateColumns(rows []row) map[int]bool {
	hasDates, votes := map[int]bool{}, map[int]int{}
	for _, r := range rows {
		dates := slices.DeleteFunc(nonEmpty(r.texts), func(text string) bool { return !isDate(text) })
		for i, text := range r.texts {
			if slices.Contains(dates, text) {
				hasDates[i] = true
				if len(dates) > 1 {
					votes[i]++
				}
			} else if text != "" && len(dates) > 0 {
				votes[i]--
			}
		}
	}
	maps.DeleteFunc(hasDates, func(column int, _ bool) bool { return votes[column] < 0 })
	return hasDates
}

// findStart returns the index of the header, or else of the first puzzle.
func findStart(rows []row, standard header, problems *report) int {
	for _, test := range []func(row) bool{isHeader, isPartialHeader} {
		if start := slices.IndexFunc(rows, test); start >= 0 {
			return start
		}
	}
	start := slices.IndexFunc(rows, standard.holdsPuzzle)
	if start < 0 && len(rows) > 0 {
		problems.fail(rows[0].start(), "found no header and no puzzle; the first line should be date,tiles,targets,title and the next like 2027-03-14,3 1 4 1 5 9,31 314,Pi day")
	}
	if start < 0 {
		return len(rows)
	}
	if start > 0 && len(nonEmpty(rows[start-1].texts)) >= 3 {
		problems.warn(rows[start-1].start(), "these column names are not known, so the columns were read as %s; give them those names", strings.Join(standard.texts, ", "))
	}
	return start
}

// record sorts a row's cells by field. A field with no column gets one empty cell.
func (h header) record(r row) (cells record) {
	for f, columns := range h.columns {
		for _, c := range columns {
			// Words in an unlabelled column are a note.
			if cell := r.cell(c.index); !c.isUnlabelled || startsWithDigit(cell.text) {
				cells[f] = append(cells[f], fieldCell{cell, c.number > 0})
			}
		}
		if cells[f] == nil {
			cells[f] = []fieldCell{{cell: cell{position: r.start()}}}
		}
	}
	return cells
}

// holdsPuzzle tells a puzzle, even one with a mistake, from a title or a remark.
func (h header) holdsPuzzle(r row) bool {
	cells := h.record(r)
	hasTiles, hasTargets := startsWithDigit(cells.text(tilesField)), startsWithDigit(cells.text(targetsField))
	return hasTiles && hasTargets || (hasTiles || hasTargets) && isDate(cells.text(dateField))
}

// readsAsMakeLine reports whether a row has a date and then a list of tiles, and no more cells than a line from /make/.
func readsAsMakeLine(r row, games gameList) bool {
	width := int(gameField)
	if games.isName(r.cell(width).text) {
		width++
	}
	return len(r.texts) <= width && isDate(r.cell(int(dateField)).text) && len(strings.Fields(r.cell(int(tilesField)).text)) >= 2
}

// conflictsWithMakeLine reports whether a row reads as a line from /make/ does, and cannot belong under this header.
func (h header) conflictsWithMakeLine(r row, games gameList) bool {
	if !readsAsMakeLine(r, games) {
		return false
	}
	tiles, title, game := r.cell(int(tilesField)), r.cell(int(titleField)), r.cell(int(gameField))
	cells := h.record(r)
	firstTile := cells.first(tilesField)
	hasListForOneTile := firstTile.isOneNumber && len(strings.Fields(firstTile.text)) > 1
	hasExtraTitle := firstTile.cell == tiles && len(h.texts) <= title.column && title.text != "" && !startsWithDigit(title.text)
	hasExtraGame := game.text != "" && h.cell(game.column).text == ""
	_, notAGame := games.find(cells.text(gameField))
	hasNumbersForGame := notAGame != nil && cells.first(gameField).column < title.column && startsWithDigit(tiles.text)
	return !isDate(cells.text(dateField)) || hasListForOneTile || hasExtraTitle || hasExtraGame || hasNumbersForGame
}

// A spreadsheet writes #REF! and the like for a broken formula, and #### for a column that is too narrow.
var spreadsheetError = regexp.MustCompile(`^#+([\p{Lu}/0¡¿]+[!?]?)?$`)

// isComment reports whether a row starts with a #. In a first column of titles or of notes, "#1" is only text.
func (h header) isComment(r row) bool {
	first := r.cell(0).text
	return strings.HasPrefix(first, "#") && !spreadsheetError.MatchString(first) &&
		(h.record(r).text(dateField) == first || len(nonEmpty(r.texts)) == 1)
}

// checkWidth reports a cell beyond the last column, and returns whether the row can be read.
// A spreadsheet makes every row as wide as the header, so such a cell means
// that a separator was typed into a title or between numbers.
func (h header) checkWidth(r row, isPasted bool, problems *report) bool {
	const advice = `put spaces between numbers, and quotation marks around a title that has a comma or a semicolon`
	width := len(h.texts)
	for i := width; i < len(r.texts); i++ {
		switch extra := r.cell(i); {
		case extra.text == "":
		case h.isDefault() && !isPasted && !startsWithDigit(r.cell(int(titleField)).text):
			problems.warn(extra.position, "%s comes after the title, and was left out; add a header if it is a note, or else %s", quote(extra.text), advice)
		default:
			problems.fail(extra.position, "%s lies beyond the last of the %d columns; %s", quote(extra.text), width, advice)
			return false
		}
	}
	return true
}
