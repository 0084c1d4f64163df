package solver

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"numberchain/internal/signs"
)

const (
	openingBrackets = "([{"
	closingBrackets = ")]}"

	// stepBreak is what people put between two steps, with "then" and "and" in the built-in languages.
	stepBreak = `[,;.→⇒]|[-=]>|(?i:then|and|puis|et|dann|und|luego|y|dan|en)`
)

var lineBreak = regexp.MustCompile(`\r\n?|\n`)

// A notation is a way to write numbers. Its pattern matches one token, with groups
// for a number's whole part, decimals and ellipsis, and for a break between steps.
type notation struct{ *regexp.Regexp }

// The first notation takes every comma and space to separate two numbers.
var notations = []notation{
	newNotation(`['’]`, `\.`),
	newNotation(`,`, `\.`),
	newNotation(`\p{Zs}`, `\.`),
	newNotation(`\.`, `,`),
	newNotation(`\p{Zs}`, `,`),
}

var markBetweenDigits = regexp.MustCompile(`\d[,.\p{Zs}]\d`)

// notationsFor leaves out the notations that could make no difference to some working.
func notationsFor(working string) []notation {
	if markBetweenDigits.MatchString(working) {
		return notations
	}
	return notations[:1]
}

func newNotation(thousands, point string) notation {
	whole := `[1-9]\d{0,2}(?:` + thousands + `\d{3})+|\d+`
	return notation{regexp.MustCompile(`(` + whole + `)(?:` + point + `(\d+)(\.{3}|…)?)?|\.\d+|(` + stepBreak + `)|.`)}
}

type tokenKind int

const (
	unknownToken tokenKind = iota
	numberToken
	signToken
	openToken
	closeToken
	equalsToken
	breakToken
)

// A token is a number or a symbol in someone's working.
type token struct {
	kind   tokenKind
	text   string
	line   int      // from 1, or 0 if the working has only one
	at     int      // its place in that line, in characters from 1
	op     Op       // of a sign
	number *big.Rat // of a number
}

// tokenize ends each line of the text with a break.
func (n notation) tokenize(text string) (tokens []token) {
	lines := lineBreak.Split(text, -1)
	for i, line := range lines {
		at := 1
		for _, match := range n.FindAllStringSubmatch(line, -1) {
			t := tokenOf(match)
			if t.at = at; len(lines) > 1 {
				t.line = i + 1
			}
			if strings.TrimFunc(t.text, isSpace) != "" {
				tokens = append(tokens, t)
			}
			at += utf8.RuneCountInString(t.text)
		}
		tokens = append(tokens, token{kind: breakToken})
	}
	return tokens
}

func isSpace(c rune) bool {
	return unicode.Is(unicode.Zs, c) || strings.ContainsRune("\t\u200b\ufeff", c)
}

func tokenOf(match []string) token {
	t := token{text: match[0]}
	whole, decimals, ellipsis, separator := match[1], match[2], match[3], match[4]
	first, _ := utf8.DecodeRuneInString(t.text)
	switch sign := signs.Spelled(first); {
	case whole != "":
		t.kind, t.number = numberToken, decimalValue(whole, decimals, ellipsis != "")
	case separator != "":
		t.kind = breakToken
	case sign != nil:
		t.kind, t.op = signToken, Op(sign.Typed)
	case strings.ContainsRune(openingBrackets, first):
		t.kind = openToken
	case strings.ContainsRune(closingBrackets, first):
		t.kind = closeToken
	case first == '=':
		t.kind = equalsToken
	}
	return t
}

// decimalValue is exact. If the decimals repeat, 0.1666… is 0.1 + 6/90.
func decimalValue(whole, decimals string, repeats bool) *big.Rat {
	fixed, period := decimals, ""
	if repeats {
		fixed, period = splitPeriod(decimals)
	}
	digits := strings.Join(strings.FieldsFunc(whole, func(c rune) bool { return !unicode.IsDigit(c) }), "")
	value, _ := new(big.Rat).SetString(digits + "." + fixed)
	if repeats {
		// Without a slash, a leading zero cannot be taken for octal.
		top, _ := new(big.Rat).SetString(period)
		bottom, _ := new(big.Rat).SetString(strings.Repeat("9", len(period)) + strings.Repeat("0", len(fixed)))
		value.Add(value, top.Quo(top, bottom))
	}
	return value
}

// splitPeriod finds the first digits that are written at least twice and run to the end. If none are, all repeat.
func splitPeriod(decimals string) (fixed, period string) {
	for start := range len(decimals) {
		rest := decimals[start:]
		for length := 1; length <= len(rest)/2; length++ {
			if strings.HasPrefix(rest, rest[length:]) {
				return decimals[:start], rest[:length]
			}
		}
	}
	return "", decimals
}
