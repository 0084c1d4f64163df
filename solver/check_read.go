package solver

import (
	"math/big"
	"slices"
	"strings"
)

// These leave room for a way through fifty tiles, written out in steps.
const (
	maxWorkingLength = 5000
	maxBracketDepth  = 50
)

// A side is a well-formed expression. A line is the sides between its equals signs.
type side []token

func (s side) String() string {
	var text strings.Builder
	for i, t := range s {
		if i > 0 && t.at != s[i-1].at+len([]rune(s[i-1].text)) {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// numbers lists the numbers that are written in s.
func (s side) numbers() (numbers []*big.Rat) {
	for _, t := range s {
		if t.kind == numberToken {
			numbers = append(numbers, t.number)
		}
	}
	return numbers
}

// readWorking splits working into lines and their sides, or says why it cannot be read.
func readWorking(text string, n notation, tiles []int) ([][]side, *fault) {
	text = strings.TrimRight(text, " \n\r")
	if len([]rune(strings.TrimSuffix(text, "."))) > maxWorkingLength {
		return nil, faultOf("too_long", "The working is longer than %d characters.", maxWorkingLength)
	}
	var lines [][]side
	var pending []token
	startsLine := true
	for _, t := range withImpliedBreaks(n.tokenize(text)) {
		if t.kind != equalsToken && t.kind != breakToken {
			pending = append(pending, t)
			continue
		}
		if len(pending) > 0 {
			if startsLine && len(lines) > 0 && isRunningTotal(pending, tiles) {
				pending = slices.Insert(pending, 0, totalOf(lines[len(lines)-1], pending[0]))
			}
			s, f := readSide(pending)
			if f != nil {
				return nil, f.onLine(pending[0].line)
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

// isRunningTotal reports whether a line starts with a sign, as "+ 7 = 307" does, and not with a negative tile.
func isRunningTotal(tokens []token, tiles []int) bool {
	if tokens[0].op == Subtract && len(tokens) > 1 && tokens[1].kind == numberToken {
		return !slices.ContainsFunc(tiles, func(tile int) bool { return isEqual(big.NewRat(int64(-tile), 1), tokens[1].number) })
	}
	return tokens[0].kind == signToken
}

// totalOf writes out what a line makes, to stand before the sign that carries on from it.
func totalOf(line []side, sign token) token {
	total, f := evaluate(line[len(line)-1], &anyArithmetic{})
	// Such a line is refused before the next is followed, so there is no need to carry a huge number on.
	if f != nil || total.Sign() <= 0 || !isBelowLimit(total) {
		total = new(big.Rat)
	}
	return token{kind: numberToken, text: total.RatString(), line: sign.line, at: sign.at, number: total}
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
			t = token{kind: numberToken, text: "-" + tokens[i].text, line: t.line, at: t.at, number: new(big.Rat).Neg(tokens[i].number)}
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
