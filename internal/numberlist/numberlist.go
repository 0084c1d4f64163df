// Package numberlist splits a list of numbers as people type or paste it.
// templates/js/core/input.js does the same, and tests/cases/number-lists.json keeps the two alike.
package numberlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// andWord is "and" in the built-in languages. A list may be pasted in any of them.
var andWord = regexp.MustCompile(`^(?i:and|et|und|y|en)$`)

// Split returns the items of a list such as "[75, 4, 7]" or "75, 4 et 7.".
// An item that is not a number stays whole, so that an error can quote it.
func Split(text string) []string {
	chars := []rune(" " + strings.Map(toASCII, text) + " ")
	for i := 1; i < len(chars)-1; i++ {
		if isSeparator(chars[i-1], chars[i], chars[i+1]) {
			chars[i] = ' '
		}
	}
	return slices.DeleteFunc(strings.Fields(string(chars)), andWord.MatchString)
}

// toASCII converts the minus sign and full-width characters. Unicode's NFKC would also turn 5² into 52.
func toASCII(char rune) rune {
	switch {
	case char == '−':
		return '-'
	case '！' <= char && char <= '～':
		return char - '！' + '!'
	}
	return char
}

// isSeparator takes brackets, invisible characters and a list's punctuation.
// It takes full stops and quotation marks too, except within a number, as in 2.5 or 1'000.
func isSeparator(before, char, after rune) bool {
	switch {
	case char == '.':
		return !isDigit(after)
	case unicode.In(char, unicode.Ps, unicode.Pe, unicode.Cf):
		return true
	case unicode.Is(unicode.Quotation_Mark, char):
		return !isDigit(before) || !isDigit(after)
	}
	return strings.ContainsRune("`,;|•·、،", char)
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }
