package ownpuzzles

import (
	"errors"
	"slices"

	"numberchain/gen/internal/source"
)

const maxMistakes = 10

// A report collects what is wrong with the file, so that one build shows several mistakes.
type report struct {
	mistakes       []mistake
	warnings       []error
	warningFormats []string
}

type mistake struct {
	position
	err error
}

func (p position) errorf(format string, args ...any) error {
	return source.Errorf(File, p.line, format, args...)
}

func (r *report) fail(at position, format string, args ...any) {
	r.mistakes = append(r.mistakes, mistake{at, at.errorf(format, args...)})
}

// warn keeps only the first warning of each kind, since a column can repeat one on every line.
func (r *report) warn(at position, format string, args ...any) {
	if !slices.Contains(r.warningFormats, format) {
		r.warningFormats = append(r.warningFormats, format)
		r.warnings = append(r.warnings, at.errorf(format, args...))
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
		shown = append(shown, position{}.errorf("there are more mistakes; correct these %d to see them", maxMistakes))
	}
	return errors.Join(shown...)
}
