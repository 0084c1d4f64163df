package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	// Bidirectional overrides, embeddings and isolates last until they are closed, so one could reverse the text after a title.
	directionControls = regexp.MustCompile(`[\x{202A}-\x{202E}\x{2066}-\x{2069}]`)
	// No-break spaces are kept, since French puts one before some punctuation.
	breaksAndSpaces = regexp.MustCompile(`[ \p{Cc}\p{Zl}\p{Zp}\x{FFFE}\x{FFFF}]+`)
)

// PlainLine makes a title or a description safe to put beside other text, in any kind of file.
// templates/js/core/input.js does the same, and tests/cases/plain-lines.json keeps the two alike.
func PlainLine(text string) string {
	return strings.TrimSpace(breaksAndSpaces.ReplaceAllString(directionControls.ReplaceAllString(text, ""), " "))
}

// PuzzleTitle returns a puzzle's title as a plain line, or an error if it is too long for a card.
func PuzzleTitle(text string) (string, error) {
	const maxLength = 80
	title := PlainLine(text)
	if length := utf8.RuneCountInString(title); length > maxLength {
		return "", fmt.Errorf("the title %q has %d characters; the limit is %d", string([]rune(title)[:40])+"…", length, maxLength)
	}
	return title, nil
}
