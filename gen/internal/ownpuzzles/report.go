package ownpuzzles

import (
	"errors"
	"slices"
	"strconv"

	"numberchain/gen/internal/source"
)

const mostMistakes = 10

// A report collects what is wrong with the file, so that one build shows several mistakes.
type report struct {
	mistakes []mistake
	warnings []error
	warned   []string // the formats of the warnings
}

type mistake struct {
	line int
	err  error
}

func (r *report) fail(line int, format string, args ...any) {
	r.mistakes = append(r.mistakes, mistake{line, source.Errorf(File, line, format, args...)})
}

// warn keeps only the first warning of each kind, since a column can repeat one on every line.
func (r *report) warn(line int, format string, args ...any) {
	if slices.Contains(r.warned, format) {
		return
	}
	r.warned = append(r.warned, format)
	r.warnings = append(r.warnings, source.Errorf(File, line, format, args...))
}

// err returns the first mistakes in order of line, or nil if there are none.
func (r *report) err() error {
	slices.SortStableFunc(r.mistakes, func(a, b mistake) int { return a.line - b.line })
	var shown []error
	for _, m := range r.mistakes {
		if len(shown) == mostMistakes {
			shown = append(shown, source.Errorf(File, 0, "there are more mistakes; mend these %d to see them", mostMistakes))
			break
		}
		shown = append(shown, m.err)
	}
	return errors.Join(shown...)
}

// quote shows a cell in a message, cut short if it is long.
func quote(cell string) string {
	const longest = 40
	if letters := []rune(cell); len(letters) > longest {
		cell = string(letters[:longest]) + "…"
	}
	return strconv.Quote(cell)
}
