package ownpuzzles

import (
	"fmt"
	"strings"
	"testing"
)

// table returns a file with a header and one row.
func table(cells ...string) string {
	for i, cell := range cells {
		cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return head + strings.Join(cells, ",") + "\n"
}

func TestDateSpellings(t *testing.T) {
	t.Parallel()
	for want, spellings := range map[string][]string{
		"2027-03-14": {
			"2027/3/14", "14/03/2027", "3/14/27", "14.03.2027", "14. 3. 2027", "14-3-27", "2027. 03. 14.", "20270314", "2027–03–14",
			"14-Mar-27", "14 March 2027", "Sunday, March 14, 2027", "Mar 14th, 2027", "Sun 14/03/2027", "14MAR2027", "2027-Mar-14",
			"dimanche 14 mars 2027", "Sonntag, 14. März 2027", "14. Mrz 27", "domingo, 14 de marzo de 2027", "zo 14 mrt. 2027", "2027年3月14日",
			"2027-03-14 00:00:00", "2027-03-14T00:00:00.000Z", "14/03/2027 0:00", "3/14/2027 12:00:00\u202fAM", "46460", "46460.0", "'2027-03-14",
		},
		"2027-03-16": {"mar. 16 mars 2027", "mar, 16 mar 2027", "mar 16/03/2027"},
		"2027-08-01": {"1er août 2027", "1 Aug 2027", "1-ago-27", "1 augustus 2027"},
		"2027-04-03": {"03.04.2027", "Sat 03/04/2027", "Sat 04/03/2027"},
		"2027-04-04": {"4/4/27"},
		"2028-02-29": {"29-févr.-28", "2/29/2028"},
	} {
		for _, spelling := range spellings {
			expectDays(t, table(spelling, "1 2", "3"), want+` [1 2] [3] ""`)
		}
	}
}

func TestDateMistakes(t *testing.T) {
	t.Parallel()
	for spelling, want := range map[string]string{
		"03/04/2027":             "is ambiguous: write 2027-04-03 for 3 April 2027, or 2027-03-04 for 4 March 2027",
		"3-4-27":                 "is ambiguous",
		"2027-02-29":             "does not exist: February 2027 has days 1 to 28",
		"31/04/2027":             "does not exist: April 2027 has days 1 to 30",
		"2027-14-03":             "does not exist: there is no month 14",
		"14-Mar":                 "needs a day, a month and a year",
		"14/03":                  "needs a day, a month and a year",
		"Monday, March 14, 2027": "has the wrong weekday: 14 March 2027 is a Sunday",
		"2027-03-13T23:00:00Z":   "has a time of day",
		"3/14/2027 12:00 PM":     "has a time of day",
		"2027-03-14 10:00":       "has a time of day",
		"14 jui 2027":            "is not a date",
		"#REF!":                  "is not a date",
		"#N/A":                   "is not a date",
		"tomorrow":               "is not a date",
		"########":               "is not a date",
		"2027":                   "is not a date",
		"14/03/202":              "is not a date",
		"12345":                  "is not a date",
	} {
		expectMistakes(t, table(spelling, "1 2", "3"), fmt.Sprintf(":2: %q %s", spelling, want))
	}
}

func TestOtherRowsSettleTheOrder(t *testing.T) {
	t.Parallel()
	rows := func(dates ...string) string { return head + strings.Join(dates, ",1 2,3\n") + ",1 2,3\n" }
	const rest = ` [1 2] [3] ""`
	expectDays(t, rows("03/04/2027", "14/04/2027"), "2027-04-03"+rest, "2027-04-14"+rest)
	expectDays(t, rows("03/04/2027", "04/14/2027"), "2027-03-04"+rest, "2027-04-14"+rest)
	expectMistakes(t, rows("03/04/2027", "14 April 2027", "2027-04-15", "05.06.2027"), `:2: "03/04/2027" is ambiguous`)
	expectMistakes(t, rows("03.04.2027", "04.14.2027"), `:2: "03.04.2027" is ambiguous`)
	expectMistakes(t, rows("03/04/2027", "31/04/2027"), `:2: "03/04/2027" is ambiguous`, `:3: "31/04/2027" does not exist`)
	expectMistakes(t, rows("14/04/2027", "04/15/2027"), `:3: "14/04/2027" on line 2 has the day first, but "04/15/2027" on line 3 has the month first`)
	expectMistakes(t, rows("2027-03-14", "2027-03-15", "14 March 2027"), ":4: 2027-03-14 already has a puzzle, on line 2")
}

func TestNumberSpellings(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tiles, targets, want string }{
		{"4,75,7", "307,79", "[4 75 7] [307 79]"},
		{"4; 75;7;", "79,307", "[4 75 7] [79 307]"},
		{"4\u00a075\u202f7", "79\n307", "[4 75 7] [79 307]"},
		{"4.0 75.00, 07", "79.0", "[4 75 7] [79]"},
		{"'4 75", "79,00", "[4 75] [79]"},
		{`="4 75"`, "３００", "[4 75] [300]"},
		{"75, 4 et ７", "[307, 79]", "[75 4 7] [307 79]"},
		{"5,100", "500", "[5 100] [500]"},
		{"1,000 2", "2 000", "[1000 2] [2000]"},
		{"1000000 1000", "1,000,000,000", "[1000000 1000] [1000000000]"},
	} {
		expectDays(t, table("2027-03-14", c.tiles, c.targets), "2027-03-14 "+c.want+` ""`)
	}
	expectDays(t, "date;tile 1;tile 2;target 1\n2027-03-14;1,250;2,0;2 500\n", `2027-03-14 [1250 2] [2500] ""`)
}

func TestNumberMistakes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tiles, targets, want string }{
		{"", "3", "a puzzle needs 2 to 6 tiles, not 0"},
		{"7", "3", "a puzzle needs 2 to 6 tiles, not 1"},
		{"1 2 3 4 5 6 7", "30", "a puzzle needs 2 to 6 tiles, not 7"},
		{"1 0", "3", `"0" cannot be a tile`},
		{"1 -2", "3", `"-2" cannot be a tile`},
		{"1 2.5", "3", `"2.5" cannot be a tile`},
		{"1 1O", "3", `"1o" cannot be a tile`},
		{"1 1000001", "3", `"1000001" cannot be a tile: it must be a whole number from 1 to 1000000`},
		{"1 99999999999999999999", "3", `"99999999999999999999" cannot be a tile`},
		{"03/01/2004", "12", `"03/01/2004" cannot be a tile: it must be a whole number from 1 to 1000000, with nothing between the thousands; ` + retypeAdvice},
		{"3-Jan", "4", `"3-jan" cannot be a tile`},
		{"01. Mrz", "4", `"mrz" cannot be a tile`},
		{"314159", "31", "a puzzle needs 2 to 6 tiles, not 1; " + retypeAdvice},
		{"2,55E+11", "31", `"55e+11" cannot be a tile`},
		{"255075100", "31", `"255075100" cannot be a tile`},
		{"2 1 000", "3", `"000" cannot be a tile`},
		{"2 1 050", "3", `"050" cannot be a tile`},
		{"2 1,250", "3", `"1,250" could be one tile or several; write 1250, or 1 250 with ordinary spaces`},
		{"25 50", "1\u202f250", `"1 250" could be one target or several`},
		{"25 50", "1,250", `"1,250" could be one target or several`},
		{"25 40", "1.000", `"1.000" cannot be a target`},
		{"1 2", "", "a puzzle needs 1 to 4 targets, not 0"},
		{"1 2 3", "4 5 6 7 8", "a puzzle needs 1 to 4 targets, not 5"},
		{"1 2", "3 2", "the target 2 is one of the tiles"},
		{"1 2", "3 3", "the target 3 is given twice"},
	} {
		expectMistakes(t, table("2027-03-14", c.tiles, c.targets), ":2: "+c.want)
	}
	expectMistakes(t, "date,tiles,target 1\n2027-03-14,1 2,1.23E+06\n", `:2: "1.23e+06" cannot be a target`)
}

func TestTitles(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("é", 80)
	for cell, want := range map[string]string{
		`<b>&amp; "π", </script>`: `<b>&amp; "π", </script>`,
		" Pi\r\n\tday\u2028two ":  "Pi day two",
		"Bravo\u00a0!":            "Bravo\u00a0!",
		"'=1+2":                   "=1+2",
		"'-5 degrees":             "-5 degrees",
		"'Tis the season":         "'Tis the season",
		"Pi \u202eday":            "Pi day",
		"007":                     "007",
		longest:                   longest,
	} {
		expectDays(t, table("2027-03-14", "1 2", "3", cell), fmt.Sprintf("2027-03-14 [1 2] [3] %q", want))
	}
	expectDays(t, head+"2027-03-13,1 2,3,The \"big\" 6\" nail\n"+piRow, `2027-03-13 [1 2] [3] "The \"big\" 6\" nail"`, piDay)
	expectDays(t, "title,date,tiles,targets\n#1,2027-03-14,1 2,3\n", `2027-03-14 [1 2] [3] "#1"`)
	expectMistakes(t, table("2027-03-14", "1 2", "3", longest+"!"), `:2: the title "`+longest[:80]+`…" has 81 characters`)
}

func TestTargetsThatASpreadsheetMayHaveJoined(t *testing.T) {
	t.Parallel()
	const row, day = "2027-03-14;100 75 50 25 6 3;", `2027-03-14 [100 75 50 25 6 3] [%s] ""`
	expectWarning(t, "date;plaques;cibles\n"+row+"12150", ":2: 12150 was read as one target, but may have been 12 150", fmt.Sprintf(day, "12150"))
	expectDays(t, "date;plaques;cible 1\n"+row+"12150", fmt.Sprintf(day, "12150"))
	for _, targets := range []string{"12 150", "12150 150", "1250", "15000"} {
		expectDays(t, row+targets, fmt.Sprintf(day, targets))
	}
}
