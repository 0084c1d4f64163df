package ownpuzzles

import (
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A sheet holds the rows of one tab of a workbook, less the empty ones.
type sheet struct {
	name  string
	rows  []row
	width int
}

func (s sheet) hasRow(test func(row) bool) bool {
	rows := slices.Clone(s.rows)
	splitPastedLines(rows)
	return slices.ContainsFunc(rows, test)
}

// paddedRows returns the rows as a spreadsheet would export them: all as wide as the widest.
func (s sheet) paddedRows() (rows []row) {
	for _, r := range s.rows {
		if len(nonEmpty(r.texts)) > 0 {
			r.texts = append(r.texts, make([]string, s.width-len(r.texts))...)
			rows = append(rows, r)
		}
	}
	return rows
}

// readSheets returns the sheets that are neither hidden nor empty. It reads
// each twice: as its owner sees it, and then with plain dates and numbers.
func readSheets(book *excelize.File) (sheets []sheet, err error) {
	for _, name := range book.GetSheetList() {
		if isVisible, _ := book.GetSheetVisible(name); !isVisible {
			continue
		}
		s, err := readSheet(book, name)
		if err != nil {
			return nil, err
		}
		if len(s.rows) > 0 {
			sheets = append(sheets, s)
		}
	}
	usePlainFormats(book)
	for i, shown := range sheets {
		if sheets[i], err = readSheet(book, shown.name); err != nil {
			return nil, err
		}
		shownOn := map[int][]string{}
		for _, r := range shown.rows {
			shownOn[r.line] = r.texts
		}
		for j, r := range sheets[i].rows {
			sheets[i].rows[j].shown = shownOn[r.line]
		}
	}
	return sheets, nil
}

func readSheet(book *excelize.File, name string) (sheet, error) {
	s := sheet{name: name}
	rows, err := book.Rows(name)
	if err != nil {
		return s, errDamaged
	}
	for line := 1; rows.Next(); line++ {
		texts, err := rows.Columns()
		if err != nil {
			return s, errDamaged
		}
		for i := range texts {
			texts[i] = strings.TrimSpace(texts[i])
		}
		if len(texts) > 0 {
			s.rows, s.width = append(s.rows, row{line: line, texts: texts}), max(s.width, len(texts))
		}
		if len(s.rows)*s.width > maxCells {
			return s, errTooManyCells
		}
	}
	if rows.Close() != nil {
		return s, errDamaged
	}
	return s, nil
}

// The library writes a cell of the format shortDateID in the pattern that it was opened with.
const (
	generalID     = 0
	shortDateID   = 14
	isoDateFormat = "yyyy-mm-dd"
)

// usePlainFormats makes every date read as year-month-day, and every other number as its
// digits, unrounded. Only its format tells a date from a number, so raw values would not do.
func usePlainFormats(book *excelize.File) {
	styles := book.Styles
	if styles.CellXfs == nil {
		return
	}
	codes := map[int]string{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			codes[format.NumFmtID] = format.FormatCode
		}
	}
	styles.NumFmts = nil
	for _, style := range styles.CellXfs.Xf {
		switch id := style.NumFmtID; {
		case id == nil:
		case isDateFormat(*id, codes[*id]):
			*id = shortDateID
		default:
			*id = generalID
		}
	}
}

var (
	// A format's code may hold quoted or escaped text, and a colour or a language in brackets.
	formatLiterals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)
	// An m may also be minutes, so it counts only as a month's name.
	dateParts = regexp.MustCompile(`(?i)d|y|mmm`)
	// The formats that a file need not spell out: Western, then East Asian and Thai (ECMA-376, 18.8.30).
	builtInDateIDs = [][2]int{{14, 17}, {22, 22}, {27, 31}, {34, 36}, {50, 58}, {71, 74}, {77, 77}, {81, 81}}
)

func isDateFormat(id int, code string) bool {
	if code != "" {
		return dateParts.MatchString(formatLiterals.ReplaceAllString(code, ""))
	}
	return slices.ContainsFunc(builtInDateIDs, func(span [2]int) bool { return span[0] <= id && id <= span[1] })
}
