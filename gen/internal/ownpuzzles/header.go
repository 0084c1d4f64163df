package ownpuzzles

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A header says which columns hold each part of a puzzle.
type header struct {
	record                      // the header's own row, or the zero record if there is none
	date, tiles, targets, title []column
}

type column struct {
	index   int
	number  int  // the 2 of "Tile 2", or 0
	unnamed bool // it lies under a merged heading
}

const documentedWidth = 4

// documentedOrder serves a file with no header.
var documentedOrder = header{date: []column{{index: 0}}, tiles: []column{{index: 1}}, targets: []column{{index: 2}}, title: []column{{index: 3}}}

// columnNames are in English, French, German, Spanish and Dutch, as simplify
// writes them. A vague name counts only if no column has a clear one, since
// "Day" may hold the weekday and "Number" the puzzle's number.
type columnNames struct {
	clear []string
	vague [][]string // the likelier names first
}

func names(clearNames string, vague ...string) columnNames {
	n := columnNames{clear: strings.Fields(clearNames)}
	for _, group := range vague {
		n.vague = append(n.vague, strings.Fields(group))
	}
	return n
}

var (
	dateNames = names(
		"date dates datum datums fecha fechas",
		"day days jour jours tag tage dia dias dag dagen data daten termin when")
	tileNames = names(
		"tile tiles rack plaque plaques tuile tuiles jeton jetons tirage karte karten kartchen zahlenkarte zahlenkarten "+
			"kachel kacheln plattchen stein steine ficha fichas kaartje kaartjes tegel tegels",
		"numbers cards nombres chiffres cartes zahlen numeros cifras cartas tarjetas getallen cijfers kaarten stenen",
		"number card nombre chiffre carte zahl numero cifra carta tarjeta getal cijfer kaart steen")
	targetNames = names(
		"target targets cible cibles objectif objectifs ziel ziele zielzahl zielzahlen objetivo objetivos "+
			"doel doelen doelgetal doelgetallen",
		"goal goals but buts meta metas",
		"total totals totaux result results resultat resultats ergebnis ergebnisse resultado resultados uitkomst uitkomsten")
	titleNames = names(
		"title titles titre titres titel titels titulo titulos uberschrift",
		"name names nom noms namen nombre naam theme themes thema tema temas")

	remark        = regexp.MustCompile(`\(.*\)`)
	numberOfLabel = regexp.MustCompile(`\d{1,3}`)
)

// A label is a cell of the header. "Tile 2 (large)" has the word "tile" and the number 2.
type label struct {
	words  []string
	number int
}

// readHeader finds what names it can in a row, which may not be a header at all.
func readHeader(r record) header {
	labels := make([]label, len(r.cells))
	for i, cell := range r.cells {
		text := simplify(cell)
		if strings.Contains(text, "(") {
			text = remark.ReplaceAllString(text, "")
		}
		labels[i].words = strings.FieldsFunc(text, func(letter rune) bool { return !unicode.IsLetter(letter) })
		labels[i].number, _ = strconv.Atoi(numberOfLabel.FindString(text)) // No number gives 0.
	}
	h := header{record: r}
	h.date = dateNames.take(labels)
	h.targets = withMergedColumns(targetNames.take(labels), r)
	h.tiles = withMergedColumns(tileNames.take(labels), r)
	h.title = titleNames.take(labels)
	return h
}

// take returns the columns that match best, and clears their labels so that each has one use.
func (n columnNames) take(labels []label) []column {
	isOneOf := func(names []string) func([]string) bool {
		return func(words []string) bool { return len(words) == 1 && slices.Contains(names, words[0]) }
	}
	holdsClearName := func(words []string) bool {
		const mostWords = 4 // as in "Titre de la grille"
		return len(words) <= mostWords && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(n.clear, word) })
	}
	tests := []func([]string) bool{isOneOf(n.clear), holdsClearName}
	for _, group := range n.vague {
		tests = append(tests, isOneOf(group))
	}
	for _, matches := range tests {
		var columns []column
		for i, l := range labels {
			if matches(l.words) {
				columns = append(columns, column{index: i, number: l.number})
				labels[i] = label{}
			}
		}
		if columns != nil {
			slices.SortStableFunc(columns, func(a, b column) int { return a.number - b.number })
			return columns
		}
	}
	return nil
}

// withMergedColumns adds the unnamed columns that follow a lone heading. A
// heading that is merged across six columns is saved in the first of them.
func withMergedColumns(columns []column, r record) []column {
	if len(columns) != 1 || columns[0].number != 0 {
		return columns
	}
	for i := columns[0].index + 1; i < len(r.cells) && r.cells[i] == ""; i++ {
		columns = append(columns, column{index: i, unnamed: true})
	}
	return columns
}

// namesFound counts the parts of a puzzle that the header names, leaving out the optional title.
func (h header) namesFound() int {
	return min(len(h.date), 1) + min(len(h.tiles), 1) + min(len(h.targets), 1)
}

func (h header) isComplete() bool { return h.namesFound() == 3 }

// check refuses a header under which a column would be lost or mistaken.
func (h header) check() error {
	for _, part := range []struct {
		name               string
		columns            []column
		isList, isOptional bool
	}{
		{name: "date", columns: h.date},
		{name: "tiles", columns: h.tiles, isList: true},
		{name: "targets", columns: h.targets, isList: true},
		{name: "title", columns: h.title, isOptional: true},
	} {
		if len(part.columns) == 0 && !part.isOptional {
			return fmt.Errorf("the header has no column named %q; the columns are date, tiles, targets and, if you like, title", part.name)
		}
		for i := 1; i < len(part.columns); i++ {
			before, after := part.columns[i-1], part.columns[i]
			first, second := quote(h.cell(before.index)), quote(h.cell(after.index))
			if !part.isList {
				return fmt.Errorf("both %s and %s could be the %s column; rename one of them", first, second, part.name)
			}
			if before.number > 0 && after.number > before.number+1 {
				return fmt.Errorf("the header goes from %s to %s; is a column between them missing or misspelt?", first, second)
			}
		}
	}
	return nil
}
