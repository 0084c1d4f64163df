package ownpuzzles

import (
	"bytes"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"numberchain/gen/internal/source"
)

const mostMegabytes = 1

// readText returns the file as UTF-8. Excel's plain CSV is in the computer's own
// encoding and does not say which, so a line that is not UTF-8 is taken to be
// Windows-1252. Those lines are also returned on their own.
func readText(sources fs.FS) (text, guessedLines string, err error) {
	raw, err := source.ReadBytes(sources, File, mostMegabytes)
	if err != nil {
		return "", "", err
	}
	if isWorkbook(raw) {
		return "", "", source.Errorf(File, 0, "this is a spreadsheet's own format under another name; open it, and save or export it as CSV")
	}
	var guessed []byte
	if !startsWithAny(raw, "\xFF\xFE", "\xFE\xFF") {
		var converted []byte
		for line := range bytes.Lines(bytes.TrimPrefix(raw, []byte("\uFEFF"))) {
			if !utf8.Valid(line) {
				line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // This decoder takes any byte.
				guessed = append(guessed, line...)
			}
			converted = append(converted, line...)
		}
		raw = converted
	}
	decoded, err := source.Decode(File, raw)
	// Joining two files leaves a byte order mark in the middle, and old programs end a file with Ctrl+Z.
	text = strings.TrimSuffix(strings.ReplaceAll(string(decoded), "\uFEFF", ""), "\x1A")
	return text, string(guessed), err
}

// isWorkbook knows the first bytes of .xlsx, .ods and .numbers files, which are zip files, and of .xls files.
func isWorkbook(raw []byte) bool { return startsWithAny(raw, "PK\x03\x04", "\xD0\xCF\x11\xE0") }

func startsWithAny(raw []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if bytes.HasPrefix(raw, []byte(prefix)) {
			return true
		}
	}
	return false
}

// warnOfGuessedTitle warns once if players will see a letter whose encoding was guessed.
func warnOfGuessedTitle(entries []entry, guessedLines string, found *report) {
	guessed := map[rune]bool{}
	for _, letter := range guessedLines {
		guessed[letter] = letter > unicode.MaxASCII
	}
	for _, e := range entries {
		if strings.ContainsFunc(e.Title, func(letter rune) bool { return guessed[letter] }) {
			found.warn(e.line, `the file is not UTF-8, so this title was read as Windows-1252: %q; to be sure of every letter, save the file as "CSV UTF-8"`, e.Title)
			return
		}
	}
}

// simplify lowers the case, drops accents, and makes every kind of space and digit the plain one.
func simplify(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(letter rune) rune {
		if unicode.In(letter, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(letter)
	}, norm.NFKD.String(text))), " ")
}

// simplifyValue is simplify for dates and numbers. It also drops the marks that
// keep a spreadsheet from changing them, as in '3 1 4 and ="3 1 4".
func simplifyValue(cell string) string {
	return strings.Trim(strings.TrimPrefix(simplify(cell), `="`), `'" `)
}

func startsWithDigit(cell string) bool {
	value := simplifyValue(cell)
	return value != "" && isDigit(rune(value[0]))
}

func isDigit(letter rune) bool { return '0' <= letter && letter <= '9' }
