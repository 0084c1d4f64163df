package ownpuzzles

import (
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestLayouts(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"as documented":               head + piRow,
		"no last line end":            head + strings.TrimSpace(piRow),
		"Windows line ends and BOM":   "\uFEFF" + strings.ReplaceAll(head+piRow, "\n", "\r\n"),
		"old Mac line ends":           strings.ReplaceAll(head+piRow, "\n", "\r"),
		"semicolons":                  "Date;Tiles;Targets;Title\n14.03.2027;3,1,4,1,5,9;31,314;Pi day\n",
		"tabs and an empty cell":      "DATE\tNOTES\tTILES\tTARGETS\tTITLE\n2027-03-14\t\t3, 1, 4, 1, 5, 9\t31; 314\tPi day\n",
		"sep line":                    "sep=;\n" + strings.ReplaceAll(head+piRow, ",", ";"),
		"rare separator":              "\"sep=^\"\r\n" + strings.ReplaceAll(head+piRow, ",", "^"),
		"spaces round cells":          " date , tiles , targets , title \n 2027-03-14 , \"3,1,4,1,5,9\", 31 314 , Pi day \n",
		"another order":               "Title,Target,Date,Tile\nPi day,31 314,2027-03-14,3 1 4 1 5 9\n",
		"French":                      "Date;Plaques;Cibles;Titre\n14/03/2027;3 1 4 1 5 9;31 314;Pi day\n",
		"French, nombres":             "Nom;Jour;Nombres;Objectif\nPi day;14/03/2027;3 1 4 1 5 9;31 314\n",
		"German":                      "Überschrift;Datum;Zielzahlen;Kärtchen\nPi day;14.03.27;31 314;3 1 4 1 5 9\n",
		"Spanish":                     "Título;Fecha;Fichas;Objetivos\nPi day;14/3/2027;3 1 4 1 5 9;31 314\n",
		"Spanish, nombre":             "Nombre;Día;Números;Meta\nPi day;14/3/2027;3 1 4 1 5 9;31 314\n",
		"Dutch":                       "Datum;Getallen;Doelen;Titel\n14-3-2027;3 1 4 1 5 9;31 314;Pi day\n",
		"longer names":                "Puzzle date (dd/mm/yyyy),The tiles:,Target number(s),Title (optional)\n" + piRow,
		"a column for each":           "Date,Tile 1,Tile 2,Tile 3,Tile 4,Tile 5,Tile 6,Target 1,Target 2,Target 3,Title\n2027-03-14,3,1,4,1,5,9.0,31,314,,Pi day\n",
		"numbered out of order":       "Ziel2,Ziel1,Datum,Zahl 6,Zahl 5,Zahl 4,Zahl 3,Zahl 2,Zahl 1,Titel\n314,31,2027-03-14,9,5,1,4,1,3,Pi day\n",
		"the same name for each":      "Date,Tiles,Target,Target,Title\n2027-03-14,3 1 4 1 5 9,31,314,Pi day\n",
		"merged headings":             "Date,Tiles,,,,,,Targets,,,,Title\n2027-03-14,3,1,4,1,5,9,31,314,,,Pi day\n",
		"a title above":               "Class 4's puzzles,,,\nSaved,2026-12-01,,\n,,,\n" + head + piRow,
		"a title with column names":   "Dates, tiles and targets\n" + strings.ReplaceAll(head+piRow, ",", ";"),
		"empty rows and columns":      "\n,,,,,\n,date,tiles,targets,title,\n\n , ,,,,\n,2027-03-14,3 1 4 1 5 9,31 314,Pi day,\n,,,,,\n",
		"a row set aside":             head + "# 2027-03-13,1 2,3,Not yet\n" + piRow,
		"header sorted to the bottom": piRow + head,
		"header repeated":             head + "\uFEFF" + head + piRow,
		"no header":                   piRow,
		"no header, semicolons":       "Sunday, March 14, 2027;3,1,4,1,5,9;31,314;Pi day\n",
		"no header, a title above":    "Our puzzles\n\n" + piRow,
		"no header, a title of names": "Dates, tiles and targets\n2027-03-14;3,1,4,1,5,9;31,314;Pi day\n",
		"a line pasted in a cell":     "title,date,tiles,targets\n\"" + strings.TrimSpace(piRow) + "\",,,\n",
		"pasted among semicolons":     "Datum;Ziele;Karten\n" + piRow,
		"all in one column":           "\"date,targets,tiles,title\"\n\"2027-03-14,31 314,3 1 4 1 5 9,Pi day\"\n",
	} {
		t.Run(name, func(t *testing.T) { expectDays(t, text, piDay) })
	}
}

func TestNoPuzzles(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", "\uFEFF\r\n", ";;;\n"} {
		expectWarning(t, text, ": is empty")
	}
	expectDays(t, head)
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("date\ttiles\ttargets\ttitle\r\n2027-03-14\t1 2\t3\tπ 🥧\r\n")
		if err != nil {
			t.Fatal(err)
		}
		expectDays(t, text, `2027-03-14 [1 2] [3] "π 🥧"`)
	}

	// The encoding needs no warning in a header, a month, a space or a note.
	expectDays(t, "Datum;K\xE4rtchen;Ziel;Titel\n# sch\xF6n\n14. M\xE4rz 2027;1\xA02;3;Pi\n", `2027-03-14 [1 2] [3] "Pi"`)
	expectWarning(t, head+"2027-03-13,1 2,3,Plain\n2027-03-14,1 2,3,F\xEAte \x80\n2027-03-15,1 2,3,No\xEBl\n",
		`:3: the file is not UTF-8, so this title was read as Windows-1252: "Fête €"`,
		`2027-03-13 [1 2] [3] "Plain"`, `2027-03-14 [1 2] [3] "Fête €"`, `2027-03-15 [1 2] [3] "Noël"`)

	expectMistakes(t, "PK\x03\x04\x14\x00", ": this is a spreadsheet's own format")
	expectMistakes(t, "d\x00a\x00t\x00e\x00", ":1: this is not UTF-8 text")
}

func TestLayoutWarnings(t *testing.T) {
	t.Parallel()
	expectWarning(t, head+"Spring term,,,\n"+piRow+"2027-03-15,,,\n", `:2: "Spring term" has no tiles or targets`, piDay)
	expectWarning(t, "quando,tessere,obiettivi,titolo\n"+piRow, ":1: these column names are not known", piDay)
	expectWarning(t, "2027-03-14,3 1 4 1 5 9,31 314,Pi day,hard\n", `:1: "hard" comes after the title`, piDay)
}

func TestColumnsThatAreNotReadAreNamed(t *testing.T) {
	t.Parallel()
	for text, ignored := range map[string]string{
		"Number,Day,Date,Tiles,Targets,Name,Title,Notes\n1,Sun,2027-03-14,3 1 4 1 5 9,31 314,Sam,Pi day,\"one,\ntwo\"\n": `"Day", "Name", "Notes", "Number"`,
		"Day,tiles,targets,title,Date added\n2027-03-14,3 1 4 1 5 9,31 314,Pi day,2027-03-02\n":                          `"Date added"`,
		"Day,Puzzle date,tiles,targets,title\nSun," + piRow:                                                              `"Day"`,
		"date,tiles,Target,title,Second target\n2027-03-14,3 1 4 1 5 9,31 314,Pi day,307\n":                              `"Second target"`,
		"date,Tiles,Extra tile,targets,title,Notes\n2027-03-14,3 1 4 1 5 9,3,31 314,Pi day,\n":                           `"Extra tile"`,
	} {
		expectWarning(t, text, ":1: these columns are not read: "+ignored+";", piDay)
	}
	// A line from /make/ does not turn a column of weekdays into the dates.
	expectWarning(t, "Day,Puzzle date,tiles,targets\nSat,2027-03-13,1 2,3\n"+piRow+"2027-03-15,1 2,3,\n",
		`:1: these columns are not read: "Day"`, `2027-03-13 [1 2] [3] ""`, piDay, `2027-03-15 [1 2] [3] ""`)
}

func TestLayoutMistakes(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"title,date,tiles,targets\n#1,soon,1 2,3\n": `:2: "soon" is not a date`,
		"Dear diary\n":                                           ":1: found no header and no puzzle",
		"Ours\ndate,tiles,tragets\n" + piRow:                     `:2: the header has no column named "targets"`,
		"date;tiles;title\n":                                     `:1: the header has no column named "targets"`,
		"date,tiles,targets,Datum\n":                             `:1: both "date" and "Datum" could be the date column`,
		"date,Tile 1,Tlie 2,Tile 3,target\n":                     `:1: the header goes from "Tile 1" to "Tile 3"`,
		head + "2027-03-14,3,1,4,12,Pi day\n":                    `:2: "12" lies beyond the last of the 4 columns`,
		head + "2027-03-14,3 1 4,12,Pi, the day\n":               `:2: "the day" lies beyond`,
		"2027-03-14,3 1 4,12,13,Pi day\n":                        `:1: "Pi day" lies beyond`,
		head + "2027-03-13,1 2,3,\"Open\n" + piRow:               ":2: a cell starts with a quotation mark",
		head + "2027-03-13,1 2,3,\"Big\" day\n" + piRow:          ":2: a cell starts with a quotation mark",
		"2027-13-14,1 2,3\n" + piRow:                             `:1: "2027-13-14" does not exist`,
		"sep=,\n\n" + head + "2027-03-13,1 2,3,\"a\nb\"\n,1 2,3": ":6: there is no date",
	} {
		expectMistakes(t, text, want)
	}
}

func TestNoColumnIsMistakenOrLostInSilence(t *testing.T) {
	t.Parallel()
	const day = `2027-03-14 [75 4 7] [307] ""`
	for text, ignored := range map[string]string{
		"Day,tiles,targets,Date added\n2027-03-14,75 4 7,307,2027-03-02": `"Date added"`,
		"Date added,tiles,targets,Day\n2027-03-02,75 4 7,307,2027-03-14": `"Date added"`,
		"date,tiles,Target,Second target\n2027-03-14,75 4 7,307,79":      `"Second target"`,
		"date,Tiles,Extra tile,targets\n2027-03-14,75 4 7,3,307":         `"Extra tile"`,
		"date,tiles,targets,Banner\n2027-03-14,75 4 7,307,Pi day":        `"Banner"`,
		"date,tiles,targets,\n2027-03-14,75 4 7,307,Pi day":              "column 4 (no heading)",
		"date,,tiles,targets\n2027-03-14,3,75 4 7,307":                   "column 2 (no heading)",
	} {
		expectWarning(t, text, ":1: these columns are not read: "+ignored+";", day)
	}
	expectDays(t, "date,tiles,targets,Heading\n"+piRow, piDay)
}

func TestALineFromMakeSuitsAnySeparator(t *testing.T) {
	t.Parallel()
	for _, separator := range separators {
		for _, title := range []string{"a;b", "a; b | c, d", `;"a";`} {
			text := strings.ReplaceAll(head+piRow, ",", string(separator)) + `2027-03-15,1 2,3,"` + strings.ReplaceAll(title, `"`, `""`) + "\"\n"
			expectDays(t, text, piDay, `2027-03-15 [1 2] [3] `+strconv.Quote(title))
		}
	}
}
