package solver

import (
	"strings"
	"unicode"

	"numberchain/internal/signs"
)

// These leave room for a way through fifty tiles, written out in steps.
const (
	maxWorkingLength = 5000
	maxBracketDepth  = 50
)

const (
	openingBrackets = "([{"
	closingBrackets = ")]}"
	lineBreaks      = "\n\r,;"
)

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
	kind tokenKind
	text string
	at   int // its place in the working, in characters from 1
	op   Op  // of a sign
}

// A side is a well-formed expression. A line is the sides between its equals signs.
type side []token

func (s side) String() string {
	var text strings.Builder
	for i, t := range s {
		if i > 0 && t.at > s[i-1].at+len([]rune(s[i-1].text)) {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// readWorking splits working into lines and their sides, or says why it cannot be read.
func readWorking(text string) ([][]side, *fault) {
	characters := []rune(strings.TrimSuffix(strings.TrimRight(text, " \n\r"), "."))
	if len(characters) > maxWorkingLength {
		return nil, faultOf("too_long", "The working is longer than %d characters.", maxWorkingLength)
	}
	var lines [][]side
	var pending []token
	startsLine := true
	for _, t := range append(withImpliedBreaks(tokenize(characters)), token{kind: breakToken}) {
		if t.kind != equalsToken && t.kind != breakToken {
			pending = append(pending, t)
			continue
		}
		if len(pending) > 0 {
			s, f := readSide(pending)
			if f != nil {
				return nil, f
			}
			if startsLine {
				lines = append(lines, nil)
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], s)
			pending = nil
		}
		// An equals sign continues a line, even after a break.
		startsLine = t.kind == breakToken || len(lines) == 0
	}
	if len(lines) == 0 {
		return nil, faultOf("empty", "There is nothing to check.")
	}
	return lines, nil
}

// withImpliedBreaks separates the steps that have only a space between them, as in "75*4=300 300+7".
func withImpliedBreaks(tokens []token) (separated []token) {
	is := func(i int, kind tokenKind) bool { return 0 <= i && i < len(tokens) && tokens[i].kind == kind }
	for i, t := range tokens {
		if is(i-2, equalsToken) && is(i-1, numberToken) && is(i, numberToken) && is(i+1, signToken) {
			separated = append(separated, token{kind: breakToken})
		}
		separated = append(separated, t)
	}
	return separated
}

func tokenize(characters []rune) (tokens []token) {
	isDigit := func(i int) bool { return i < len(characters) && '0' <= characters[i] && characters[i] <= '9' }
	for i := 0; i < len(characters); i++ {
		start, c := i, characters[i]
		t := token{at: i + 1}
		switch sign := signs.Spelled(c); {
		case unicode.Is(unicode.Zs, c) || strings.ContainsRune("\t\u200b\ufeff", c):
			continue
		case isDigit(i):
			t.kind = numberToken
			for isDigit(i + 1) {
				i++
			}
		case sign != nil:
			t.kind, t.op = signToken, Op(sign.Typed)
		case strings.ContainsRune(openingBrackets, c):
			t.kind = openToken
		case strings.ContainsRune(closingBrackets, c):
			t.kind = closeToken
		case strings.ContainsRune(lineBreaks, c):
			t.kind = breakToken
		case c == '=':
			t.kind = equalsToken
		}
		t.text = string(characters[start : i+1])
		tokens = append(tokens, t)
	}
	return tokens
}

// readSide checks that tokens form an expression. It joins each negative number
// to its minus, and puts in the sign that is implied before a bracket.
func readSide(tokens []token) (side, *fault) {
	var read side
	var open []token
	wantsNumber := true
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.kind == openToken:
			if open = append(open, t); len(open) > maxBracketDepth {
				return nil, faultOf("too_deep", "The brackets are more than %d deep.", maxBracketDepth)
			}
			if !wantsNumber {
				read = append(read, token{kind: signToken, op: Multiply, at: t.at})
			}
		case t.kind == closeToken && !wantsNumber:
			last := len(open) - 1
			if last < 0 || strings.Index(openingBrackets, open[last].text) != strings.Index(closingBrackets, t.text) {
				return nil, unmatchedBracket(t)
			}
			open = open[:last]
		case wantsNumber && t.op == Subtract && i+1 < len(tokens) && tokens[i+1].kind == numberToken:
			i++
			t = token{kind: numberToken, text: "-" + tokens[i].text, at: t.at}
		case t.kind == numberToken && wantsNumber, t.kind == signToken && !wantsNumber:
		default:
			return nil, faultOf("unreadable", "%q is out of place at character %d.", t.text, t.at)
		}
		read = append(read, t)
		wantsNumber = t.kind == signToken || t.kind == openToken
	}
	if last := read[len(read)-1]; wantsNumber {
		return nil, faultOf("unfinished", "A number is missing after %q at character %d.", last.text, last.at)
	}
	if len(open) > 0 {
		return nil, unmatchedBracket(open[len(open)-1])
	}
	return read, nil
}

func unmatchedBracket(t token) *fault {
	return faultOf("unmatched_bracket", "The bracket %q at character %d has no partner.", t.text, t.at)
}
