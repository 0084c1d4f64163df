package ownpuzzles

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/xuri/excelize/v2"

	"numberchain/gen/internal/source"
)

// These leave room for a picture, and for many years of puzzles.
const (
	maxWorkbookMegabytes = 5
	maxUnpackedMegabytes = 20
	maxCells             = 500_000
)

// These begin a zip file, such as .xlsx or .ods, and a compound file, such as .xls or a locked .xlsx.
const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xD0\xCF\x11\xE0"
)

const smallerAdvice = "copy the puzzles into a new workbook"

var (
	errDamaged      = errors.New("is damaged, is still being saved, or is another kind of file; open it, and save it as an Excel workbook (.xlsx)")
	errLocked       = errors.New("is locked with a password, or is an old .xls file under another name; save it as an Excel workbook (.xlsx) with no password")
	errUnpacksLarge = fmt.Errorf("unpacks to more than the limit of %d MB; %s", maxUnpackedMegabytes, smallerAdvice)
	errTooManyCells = fmt.Errorf("has a sheet that spans more than the limit of %d cells; %s", maxCells, smallerAdvice)
)

// readWorkbook returns the rows of the sheet of [WorkbookFile] that holds the puzzles.
func readWorkbook(sources fs.FS, problems *report) (contents, error) {
	raw, err := source.ReadBytes(sources, WorkbookFile, maxWorkbookMegabytes)
	if err != nil {
		return contents{}, err
	}
	found, err := parseWorkbook(raw, problems)
	if err != nil {
		return contents{}, source.Errorf(WorkbookFile, 0, "%w", err)
	}
	return found, nil
}

func parseWorkbook(raw []byte, problems *report) (contents, error) {
	book, err := openWorkbook(raw)
	if err != nil {
		return contents{}, err
	}
	defer book.Close()
	sheets, err := readSheets(book)
	if err != nil {
		return contents{}, err
	}
	if len(sheets) == 0 {
		problems.warn(position{}, emptyFile)
		return contents{}, nil
	}
	chosen := chooseSheet(sheets, problems)
	problems.sheet = chosen.name
	failedFormulas, err := checkFormulas(book, chosen, problems)
	if err != nil {
		return contents{}, errDamaged
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return contents{}, errDamaged
	}
	countsFrom1904 := properties.Date1904 != nil && *properties.Date1904

	return contents{chosen.paddedRows(), func(e entry) {
		if title := e.cells.first(titleField); failedFormulas[title.position] {
			problems.fail(title.position, "the title is the error %s; correct its formula", title.text)
		}
		if date := e.cells.first(dateField); countsFrom1904 && serialNumber.MatchString(date.text) {
			problems.fail(date.position, "%s could be either of two dates, since this workbook counts days from 1904; give the cell a date format", date.text)
		}
	}}, nil
}

// openWorkbook makes its own checks first, since the library's errors do not tell the causes apart.
func openWorkbook(raw []byte) (*excelize.File, error) {
	const maxBytes = maxUnpackedMegabytes << 20
	if bytes.HasPrefix(raw, []byte(compoundSignature)) {
		return nil, errLocked
	}
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return nil, errDamaged
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += part.UncompressedSize64; unpacked > maxBytes {
			return nil, errUnpacksLarge
		}
	}
	// With equal limits, nothing is unpacked to the disk.
	book, err := excelize.OpenReader(bytes.NewReader(raw), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes, ShortDatePattern: isoDateFormat})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errDamaged
	}
	return book, nil
}

// chooseSheet returns the first sheet that has the columns, or else the first that comes nearest.
func chooseSheet(sheets []sheet, problems *report) sheet {
	for _, test := range []func(row) bool{isHeader, isPartialHeader, startsWithDate} {
		found := slices.DeleteFunc(slices.Clone(sheets), func(s sheet) bool { return !s.hasRow(test) })
		if len(found) > 1 {
			problems.warn(position{}, "only the sheet %q is read; if %q has puzzles to publish, move them there", found[0].name, found[1].name)
		}
		if len(found) > 0 {
			return found[0]
		}
	}
	return sheets[0]
}

// checkFormulas reports the formulas that have no saved value, as when a script wrote
// the file. It returns those whose value is an error, which matters only in a puzzle.
func checkFormulas(book *excelize.File, s sheet, problems *report) (failed map[position]bool, err error) {
	failed = map[position]bool{}
	for _, r := range s.rows {
		for column := range r.texts {
			c := r.cell(column)
			kind, err := book.GetCellType(s.name, c.address())
			if err != nil {
				return nil, err
			}
			if kind == excelize.CellTypeError {
				failed[c.position] = true
			}
			// The library gives the type "formula" to one whose saved value is text, which may be empty.
			if c.text != "" || kind == excelize.CellTypeFormula {
				continue
			}
			// An empty cell that is merged with another has that one's formula and value.
			formula, _ := book.GetCellFormula(s.name, c.address())
			if value, _ := book.GetCellValue(s.name, c.address()); formula != "" && value == "" {
				problems.fail(c.position, "this formula has no saved value; open the workbook in a spreadsheet, and save it again")
			}
		}
	}
	return failed, nil
}

// address names a cell as a spreadsheet does, such as B3.
func (p position) address() string {
	name, _ := excelize.CoordinatesToCellName(p.column+1, p.line)
	return name
}
