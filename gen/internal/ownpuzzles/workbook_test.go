package ownpuzzles

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"
)

// savedWorkbook returns a file that LibreOffice Calc 7.4 wrote.
func savedWorkbook(t *testing.T, name string) []byte {
	t.Helper()
	raw, err := os.ReadFile("testdata/" + name + ".xlsx")
	must(t, err)
	return raw
}

// newWorkbook returns a workbook of these rows, after any edit.
func newWorkbook(t *testing.T, rows [][]any, edit func(*excelize.File) error, options ...excelize.Options) []byte {
	t.Helper()
	book := excelize.NewFile()
	for i, cells := range rows {
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells))
	}
	if edit != nil {
		must(t, edit(book))
	}
	var saved bytes.Buffer
	must(t, book.Write(&saved, options...))
	return saved.Bytes()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// outcome has a line for each puzzle of the main game and of mini, each warning and each mistake.
func outcome(raw []byte) []string {
	days, warnings, err := Read(fstest.MapFS{WorkbookFile: {Data: raw}}, threeGames)
	text := describe(append(days[""], days["mini"]...))
	for _, problem := range append(warnings, err) {
		if problem != nil {
			text += "\n" + strings.ReplaceAll(problem.Error(), WorkbookFile+": ", "! ")
		}
	}
	return strings.Split(strings.TrimSpace(text), "\n")
}

// expectOutcome wants exactly these lines, each with a given start. A ! stands for the file's name.
func expectOutcome(t *testing.T, raw []byte, want ...string) {
	t.Helper()
	got := outcome(raw)
	for i := range got {
		if len(got) != len(want) || !strings.HasPrefix(got[i], want[i]) {
			t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			return
		}
	}
}

var (
	headCells = []any{"date", "tiles", "targets", "title"}
	piCells   = []any{"2027-03-14", "3 1 4 1 5 9", "31 314", "Pi day"}
)

// The puzzles follow a sheet of notes, a hidden sheet of puzzles and a title. Each date has another country's format.
func TestAWorkbookAsASpreadsheetSavesIt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"spring", "spring-1904"} {
		expectOutcome(t, savedWorkbook(t, name),
			`2027-03-01 [1 2] [3] "Café & <b>"`,
			`2027-03-02 [1 2] [3] "1066"`,
			`2027-03-03 [1 2] [3] "50%"`,
			`2027-03-04 [1 2] [3] "14 March"`,
			`2027-03-05 [50 25] [1250] ""`, // shown as 1,250
			`2027-03-06 [1 2] [3] ""`,      // shown with no year
			`2027-03-07 [1 2] [3] ""`,
			`2027-03-08 [3 4] [12] "Day 8"`, // all formulas
			`2027-03-09 [1 2] [3] ""`,       // a date as text
			`2027-03-01 [4 5] [9] ""`)       // in mini
	}
}

func TestAWorkbooksMistakesNameTheSheetAndTheCell(t *testing.T) {
	t.Parallel()
	expectOutcome(t, savedWorkbook(t, "mistakes"),
		`! only the sheet "March" is read; if "April" has`,
		`! sheet "March", cell C2: 999 cannot be made`,
		`! sheet "March", cell B3: "2004-03-01" cannot be a tile`,
		`! sheet "March", cell C4: "31.314" cannot be a target`,
		`! sheet "March", cell D5: the title is the error #DIV/0!`,
		`! sheet "March", cell A6: 2027-03-04 already has a puzzle, on row 5`,
		`! sheet "March", cell A7: "#N/A" is not a date`,
		`! sheet "March", cell E8: there is no game "midi"`)
}

func TestAWorkbooksRowsAreReadAsThoseOfCSV(t *testing.T) {
	t.Parallel()
	of := func(rows ...[]any) []byte { return newWorkbook(t, rows, nil) }
	expectOutcome(t, of(), "! is empty")
	expectOutcome(t, of(piCells), piDay)
	expectOutcome(t, of(headCells, []any{piRow}), piDay)
	expectOutcome(t, of(headCells, []any{46460, "3 1 4 1 5 9", "31 314", "Pi day", nil, "a note"}), piDay, `! sheet "Sheet1", row 1: these columns are not read: column 6`)
	expectOutcome(t, of([]any{"date", "tiles", "tragets"}, piCells), `! sheet "Sheet1", row 1: the header has no column named "targets"`)
	expectOutcome(t, of(headCells, []any{"2027-03-14", "81 150", 12150}), "2027-03-14", `! sheet "Sheet1", cell C2: 12150 was read as one target`)
}

func TestExcelsBuiltInDateFormats(t *testing.T) {
	t.Parallel()
	for _, id := range []int{14, 15, 16, 17, 22, 31, 57} {
		// In 1904 a bare number is refused, so only its format can make this a date.
		expectOutcome(t, newWorkbook(t, [][]any{{44998.5, "1 2", 3}}, func(book *excelize.File) error {
			must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}))
			style, err := book.NewStyle(&excelize.Style{NumFmt: 14})
			must(t, err)
			book.Styles.CellXfs.Xf[style].NumFmtID = &id
			return book.SetCellStyle("Sheet1", "A1", "A1", style)
		}), "2027-03-14 [1 2] [3]")
	}
}

func TestACellWhoseValueIsUnknownIsRefused(t *testing.T) {
	t.Parallel()
	expectOutcome(t, newWorkbook(t, [][]any{{44998, "1 2", 3}}, func(book *excelize.File) error {
		return book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)})
	}), `! sheet "Sheet1", cell A1: 44998 could be either of two dates`)
	expectOutcome(t, withSheet(t, `<row r="1"><c r="B1"><f>1+1</f><v/></c></row></sheetData></worksheet>`),
		`! sheet "Sheet1", cell B1: this formula has no saved value`)
}

// withSheet returns a workbook whose one sheet has this XML after its opening tags.
func withSheet(t *testing.T, xml string) []byte {
	t.Helper()
	return newWorkbook(t, nil, func(book *excelize.File) error {
		book.Sheet.Clear()
		book.Pkg.Store("xl/worksheets/sheet1.xml", []byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+xml))
		return nil
	})
}

func TestAWorkbookThatCannotBeReadIsRefused(t *testing.T) {
	t.Parallel()
	whole := savedWorkbook(t, "spring")
	for size := 0; size < len(whole); size += 499 {
		expectOutcome(t, whole[:size], "! is damaged, is still being saved")
	}
	expectOutcome(t, []byte(head+piRow), "! is damaged")
	expectOutcome(t, withSheet(t, `<row r="1"><c r="A1"><v>1</v></c></row><ro`), "! is damaged")
	expectOutcome(t, newWorkbook(t, [][]any{piCells}, nil, excelize.Options{Password: "secret"}), "! is locked with a password")
	expectOutcome(t, make([]byte, maxWorkbookMegabytes<<20+1), "! is larger than the limit of 5 MB")
	expectOutcome(t, withSheet(t, strings.Repeat(" ", maxUnpackedMegabytes<<20)), "! unpacks to more than the limit of 20 MB")
	expectOutcome(t, withSheet(t, strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 40)), "! has a sheet that spans more")
}

func TestTheCSVFileWinsOverTheWorkbook(t *testing.T) {
	t.Parallel()
	days, warnings, err := Read(fstest.MapFS{CSVFile: {Data: []byte(piRow)}, WorkbookFile: {Data: savedWorkbook(t, "spring")}}, threeGames)
	const want = "[content/puzzles.csv: is read, and content/puzzles.xlsx is not; keep only one of them]"
	if got := describe(days[""]); got != piDay || fmt.Sprint(warnings) != want || err != nil {
		t.Errorf("got %s, %v, %v", got, warnings, err)
	}
}
