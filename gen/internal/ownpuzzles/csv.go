package ownpuzzles

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"numberchain/gen/internal/source"
)

const (
	maxCSVMegabytes = 1
	separators      = ",;\t|"
)

// readCSVFile returns the rows of [CSVFile].
func readCSVFile(sources fs.FS, problems *report) (contents, error) {
	text, isWindows1252, err := readText(sources)
	if err != nil {
		return contents{}, err
	}
	return contents{readCSV(text, problems), func(e entry) {
		if isWindows1252 && strings.ContainsFunc(e.Title, func(char rune) bool { return char > unicode.MaxASCII }) {
			problems.warn(e.cells.first(titleField).position,
				`the file is not UTF-8, so this title was read as Windows-1252: %q; to be sure of every letter, save the file as "CSV UTF-8"`, e.Title)
		}
	}}, nil
}

// readText returns the file as UTF-8. Excel's plain CSV does not say what its
// encoding is, so a file that is not Unicode is read as Windows-1252.
func readText(sources fs.FS) (text string, isWindows1252 bool, err error) {
	raw, err := source.ReadBytes(sources, CSVFile, maxCSVMegabytes)
	if err != nil {
		return "", false, err
	}
	if bytes.HasPrefix(raw, []byte(zipSignature)) || bytes.HasPrefix(raw, []byte(compoundSignature)) {
		return "", false, source.Errorf(CSVFile, 0, "this is a spreadsheet's own format under another name; open it, and save it as CSV, or as %s", WorkbookFile)
	}
	decoded, err := source.Decode(CSVFile, raw, encoding.Nop)
	if isWindows1252 = err != nil; isWindows1252 {
		decoded, err = source.Decode(CSVFile, raw, charmap.Windows1252)
	}
	// Joining two files leaves a byte order mark in the middle, and old programs end a file with Ctrl+Z.
	return strings.NewReplacer("\uFEFF", "", "\x1A", "").Replace(string(decoded)), isWindows1252, err
}

// Excel reads the separator from a first line such as "sep=;".
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([^"\n\x{FFFD}])"?[,;\t ]*(?m:$)`)

// readCSV returns the rows that are not empty.
func readCSV(text string, problems *report) []row {
	var separator rune
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		text, separator = text[len(match[0]):], []rune(match[1])[0]
	} else {
		separator = findSeparator(text)
	}
	rows, badLines := splitCSV(text, separator)
	for _, line := range badLines {
		problems.fail(position{line: line}, `a cell starts with a quotation mark but does not end with one; close it, and double any mark inside, as in "The ""big"" one"`)
	}
	if rows == nil && badLines == nil {
		problems.warn(position{}, emptyFile)
	}
	return rows
}

// findSeparator returns the separator that gives a complete header, or else the most puzzles, or else part of a header.
// Counting characters would not do, since commas and semicolons also separate the numbers in a cell.
func findSeparator(text string) rune {
	const sampleBytes = 32 << 10
	best, bestScore := ',', 0
	for _, separator := range separators {
		rows, _ := splitCSV(text[:min(len(text), sampleBytes)], separator)
		if slices.ContainsFunc(rows, isHeader) {
			return separator
		}
		score := 0
		for _, r := range rows {
			if startsWithDate(r) {
				score += 2
			} else if isPartialHeader(r) {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// splitCSV returns the rows that are not empty, and the lines on which a quoted cell is not closed.
func splitCSV(text string, separator rune) (rows []row, badLines []int) {
	lines := strings.SplitAfter(text, "\n")
	reader := newCSVReader(text, separator)
	for {
		texts, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, badLines
		}
		var line int
		if parseErr, ok := errors.AsType[*csv.ParseError](err); !ok {
			line, _ = reader.FieldPos(0)
		} else if line = parseErr.StartLine; errors.Is(err, csv.ErrBareQuote) {
			texts, err = splitWithBareQuote(strings.Join(lines[line-1:parseErr.Line], ""), separator)
		}
		for i := range texts {
			texts[i] = strings.TrimSpace(texts[i])
		}
		if err != nil {
			badLines = append(badLines, line)
		} else if strings.Trim(strings.Join(texts, ""), separators) != "" {
			rows = append(rows, row{line: line, texts: texts})
		}
	}
}

// splitWithBareQuote reads a row that has a quotation mark inside a cell.
func splitWithBareQuote(text string, separator rune) ([]string, error) {
	// A line from /make/ has commas whatever the file has, and its quoted title may hold the file's
	// separator. It stays in one cell, for splitPastedLines.
	if texts, err := newCSVReader(text, ',').Read(); err == nil && startsWithDate(row{texts: texts}) {
		return []string{text}, nil
	}
	// Otherwise the mark is only text. LazyQuotes is kept to this row,
	// since it would let a mark that is never closed swallow the rest.
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	return reader.Read()
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t' // It would skip the tab that ends an empty cell.
	return reader
}
