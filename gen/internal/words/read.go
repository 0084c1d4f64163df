package words

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"numberchain/gen/internal/source"
)

const (
	shortestWord = 4
	longestWord  = 9

	maxMegabytes = 16
	// maxWarnings is for each file. A pasted dictionary may have thousands of words that are too long.
	maxWarnings = 10
)

// A reader reads lists of words. A mistake in one is only a warning, since the match works without that line.
type reader struct{ warnings []error }

// warn adds a warning once, although a fork's lists are read both as the built-in ones and as the owner's.
func (r *reader) warn(warning error) {
	if !slices.ContainsFunc(r.warnings, func(w error) bool { return w.Error() == warning.Error() }) {
		r.warnings = append(r.warnings, warning)
	}
}

// read returns the playable words of a file, in the file's order.
func (r *reader) read(fsys fs.FS, name string) []entry {
	data, err := source.ReadLongText(fsys, name, maxMegabytes)
	if err != nil {
		r.warn(fmt.Errorf("%w (the whole file is left out)", err))
		return nil
	}
	text := string(data)
	// The spare capacity lets the added words join the main list without a copy.
	const spareCapacity = 3000
	entries := make([]entry, 0, strings.Count(text, "\n")+spareCapacity)
	lineNumber, mistakes := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		lineNumber++
		e, err := parseLine(line)
		if e.word != "" {
			entries = append(entries, e)
		}
		if err != nil {
			if mistakes++; mistakes <= maxWarnings {
				r.warn(source.Errorf(name, lineNumber, "%w", err))
			}
		}
	}
	if mistakes > maxWarnings {
		r.warn(source.Errorf(name, 0, "has mistakes on %d lines, of which the first %d are listed", mistakes, maxWarnings))
	}
	return entries
}

// parseLine reads a word and perhaps its size. A line with a wrong size gives both its word and an error.
func parseLine(line string) (entry, error) {
	// Nearly every line is already tidy, and skipping the work below keeps the build quick.
	if word, rest, _ := strings.Cut(line, " "); Playable(word) {
		if size, ok := parseSize(rest); ok {
			return entry{word: word, size: size}, nil
		}
	}

	line, _, _ = strings.Cut(line, "#")
	fields := strings.FieldsFunc(line, isSeparator)
	if len(fields) == 0 {
		return entry{}, nil
	}
	hasSize := len(fields) > 1 && unicode.IsDigit([]rune(fields[1])[0])
	// A list.txt made by the first release has a third field, which is "never-show" or a scramble.
	hasNote := hasSize && len(fields) == 3 && (fields[2] == "never-show" || len(fields[2]) == longestWord)
	if len(fields) > 1 && !hasSize || len(fields) > 2 && !hasNote {
		return entry{}, fmt.Errorf("%.40q is left out; put each word on a line of its own", strings.TrimSpace(line))
	}
	e := entry{word: strings.ToLower(FoldAccents(fields[0])), neverShow: hasNote && fields[2] == "never-show"}
	if err := whyUnplayable(e.word); err != nil {
		return entry{}, fmt.Errorf("%.40q can never be played, since %w", fields[0], err)
	}
	if hasSize {
		var ok bool
		if e.size, ok = parseSize(fields[1]); !ok {
			return e, fmt.Errorf("the size %.40q is ignored; choose from %s", fields[1], strings.Trim(fmt.Sprint(Sizes), "[]"))
		}
	}
	return e, nil
}

// isSeparator also takes what a spreadsheet puts between and around its cells.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"“”`, r) }

func parseSize(text string) (uint8, bool) {
	size, err := strconv.Atoi(text)
	if err != nil || !slices.Contains(Sizes, size) {
		return 0, false
	}
	return uint8(size), true
}

// FoldAccents treats letters as the match treats a player's typing, so "café" becomes "cafe".
// It also drops the invisible characters that come with pasted text.
func FoldAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.M, unicode.Cf) {
			return -1
		}
		return r
	}, norm.NFKD.String(text))
}

// Playable reports whether a letters round could spell the word.
func Playable(word string) bool {
	return len(word) >= shortestWord && len(word) <= longestWord && !strings.ContainsFunc(word, isNotLetter)
}

func isNotLetter(r rune) bool { return r < 'a' || r > 'z' }

func whyUnplayable(word string) error {
	switch at := strings.IndexFunc(word, isNotLetter); {
	case at >= 0:
		return fmt.Errorf("%q is not a letter from A to Z", string([]rune(word[at:])[0]))
	case len(word) < shortestWord:
		return errors.New("it has fewer than four letters")
	case len(word) > longestWord:
		return errors.New("it has more than nine letters")
	}
	return nil
}
