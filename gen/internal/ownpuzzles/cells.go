package ownpuzzles

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A position is where a cell is. Lines count from 1, and line 0 means the whole file.
type position struct{ line, column int }

// wholeRow is the column of a position that is not one cell's.
const wholeRow = -1

type cell struct {
	position
	text  string
	shown string // the text in a workbook's own format, such as 50% for 0.5
}

// A row holds the trimmed text of each cell of one row of a sheet.
type row struct {
	line  int
	texts []string
	shown []string // only in a workbook
}

// cell returns an empty cell for a column beyond the row's end.
func (r row) cell(column int) cell {
	c := cell{position: position{r.line, column}}
	if column < len(r.texts) {
		c.text = r.texts[column]
	}
	if column < len(r.shown) {
		c.shown = r.shown[column]
	}
	return c
}

func (r row) start() position { return position{r.line, wholeRow} }

func nonEmpty(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// normalise lowers the case, drops accents, and makes every kind of space and digit the plain one.
// It also drops the marks that keep a spreadsheet from converting a value, as in '3 1 4 and ="3 1 4".
func normalise(text string) string {
	text = strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFKD.String(text))
	return strings.Trim(strings.TrimPrefix(strings.Join(strings.Fields(text), " "), `="`), `'" `)
}

func startsWithDigit(text string) bool { return strings.IndexAny(normalise(text), "0123456789") == 0 }

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(char rune) bool { return !unicode.IsLetter(char) })
}

// quote shows a cell's text in a message, cut short if it is long.
func quote(text string) string {
	const longest = 40
	if chars := []rune(text); len(chars) > longest {
		text = string(chars[:longest]) + "…"
	}
	return strconv.Quote(text)
}
