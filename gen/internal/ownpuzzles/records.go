package ownpuzzles

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// A record is one row of the file, split into cells.
type record struct {
	line      int
	cells     []string
	badQuotes bool // it could not be split, and has no cells
	pasted    bool // the whole of it stood in one cell
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) filledCells() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

var (
	separators = []rune{',', ';', '\t', '|'}
	// Excel reads the separator from a first line such as "sep=;".
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([^"\n\x{FFFD}])"?[,;\t ]*(?m:$)`)
)

// readRecords returns the rows that are not empty.
func readRecords(text string) []record {
	var separator rune
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		text, separator = text[len(match[0]):], []rune(match[1])[0]
	} else {
		separator = findSeparator(text)
	}
	records := split(text, separator)
	for i, r := range records {
		records[i] = unpack(r)
	}
	return records
}

// findSeparator returns the separator that gives a header, or else the most
// puzzles. Counting characters would not do, since commas and semicolons also
// part the numbers in a cell.
func findSeparator(text string) rune {
	const sampleBytes = 32 << 10
	sample := text[:min(len(text), sampleBytes)]
	best, mostPuzzles, mostNames := separators[0], 0, 0
	for _, separator := range separators {
		puzzles, names := 0, 0
		for _, r := range split(sample, separator) {
			h := readHeader(r)
			if h.isComplete() {
				return separator
			}
			names = max(names, h.namesFound())
			if startsWithDate(r) {
				puzzles++
			}
		}
		if cmp.Or(puzzles-mostPuzzles, names-mostNames) > 0 {
			best, mostPuzzles, mostNames = separator, puzzles, names
		}
	}
	return best
}

func startsWithDate(r record) bool {
	filled := r.filledCells()
	return len(filled) >= 3 && isDate(filled[0])
}

func split(text string, separator rune) []record {
	var records []record
	lines := strings.SplitAfter(text, "\n")
	reader := newReader(text, separator)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records
		}
		var r record
		if slip, ok := errors.AsType[*csv.ParseError](err); ok {
			r.line = slip.StartLine
			if errors.Is(err, csv.ErrBareQuote) {
				// A quotation mark inside a cell is only text. LazyQuotes is kept to this
				// row, since it would let a mark that is never closed swallow the rest.
				lenient := newReader(strings.Join(lines[slip.StartLine-1:slip.Line], ""), separator)
				lenient.LazyQuotes = true
				cells, err = lenient.Read()
			}
		} else {
			r.line, _ = reader.FieldPos(0)
		}
		if r.badQuotes = err != nil; !r.badQuotes {
			for _, cell := range cells {
				r.cells = append(r.cells, strings.TrimSpace(cell))
			}
		}
		if r.badQuotes || strings.Trim(strings.Join(r.cells, ""), string(separators)) != "" {
			records = append(records, r)
		}
	}
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t' // It would skip the tab that ends an empty cell.
	return reader
}

// unpack splits a line of CSV that stands in one cell. That is where the line
// from /make/ lands if it is pasted into a spreadsheet, or into a file with semicolons.
func unpack(r record) record {
	filled := r.filledCells()
	if len(filled) != 1 {
		return r
	}
	for _, separator := range separators {
		if !strings.ContainsRune(filled[0], separator) {
			continue
		}
		inner := split(filled[0], separator)
		if len(inner) == 1 && (startsWithDate(inner[0]) || readHeader(inner[0]).isComplete()) {
			return record{line: r.line, cells: inner[0].cells, pasted: true}
		}
	}
	return r
}
