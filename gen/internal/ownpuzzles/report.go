package ownpuzzles

import (
	"errors"
	"fmt"
	"slices"

	"numberchain/gen/internal/source"
)

const (
	maxMistakes = 10
	emptyFile   = "is empty, so it sets no puzzles"
)

// A report collects what is wrong with the file, so that one build shows several mistakes.
type report struct {
	file, sheet    string // A CSV file has no sheet.
	mistakes       []mistake
	warnings       []error
	warningFormats []string
}

type mistake struct {
	position
	err error
}

// errorf names the line of a CSV file, or the sheet and the cell of a workbook.
func (r *report) errorf(at position, format string, args ...any) error {
	if r.sheet == "" || at.line == 0 {
		return source.Errorf(r.file, at.line, format, args...)
	}
	place := r.lineName(at.line)
	if at.column != wholeRow {
		place = "cell " + at.address()
	}
	return source.Errorf(r.file, 0, "sheet %q, %s: %w", r.sheet, place, fmt.Errorf(format, args...))
}

func (r *report) lineName(line int) string {
	if r.sheet == "" {
		return fmt.Sprintf("line %d", line)
	}
	return fmt.Sprintf("row %d", line)
}

func (r *report) fail(at position, format string, args ...any) {
	r.mistakes = append(r.mistakes, mistake{at, r.errorf(at, format, args...)})
}

// warn keeps only the first warning of each kind, since a column can repeat one on every line.
func (r *report) warn(at position, format string, args ...any) {
	if !slices.Contains(r.warningFormats, format) {
		r.warningFormats = append(r.warningFormats, format)
		r.warnings = append(r.warnings, r.errorf(at, format, args...))
	}
}

// err returns the first mistakes in order of line, or nil if there are none.
func (r *report) err() error {
	slices.SortStableFunc(r.mistakes, func(a, b mistake) int { return a.line - b.line })
	var shown []error
	for _, m := range r.mistakes[:min(len(r.mistakes), maxMistakes)] {
		shown = append(shown, m.err)
	}
	if len(r.mistakes) > maxMistakes {
		shown = append(shown, r.errorf(position{}, "there are more mistakes; correct these %d to see them", maxMistakes))
	}
	return errors.Join(shown...)
}
