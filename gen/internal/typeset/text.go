package typeset

import (
	"image"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Drawable returns a text as the fonts can draw it, without any symbols that they lack, such as emoji.
// If they lack a letter it returns "", since the rest would be misspelt.
func Drawable(text string) string {
	var kept strings.Builder
	for _, r := range norm.NFC.String(text) {
		switch {
		case r == '\u00a0' || r == '\u202f':
			kept.WriteRune('\u00a0')
		case unicode.IsSpace(r):
			kept.WriteRune(' ')
		case unicode.In(r, unicode.C, unicode.Variation_Selector, unicode.Me):
		case bold().index(r) != 0:
			kept.WriteRune(r)
		case unicode.Is(unicode.Pd, r):
			kept.WriteRune('-')
		case unicode.In(r, unicode.L, unicode.M, unicode.Nd):
			return ""
		default:
			kept.WriteRune(' ')
		}
	}
	return strings.TrimSpace(strings.Join(words(kept.String()), " "))
}

// Missing returns the visible characters of a text that the fonts cannot draw.
func Missing(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Z, unicode.C, unicode.Variation_Selector) || Drawable(string(r)) != "" {
			return -1
		}
		return r
	}, norm.NFC.String(text))
}

// words splits only at the spaces where a line may break.
func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' })
}

// Width measures a text on one line.
func (s Style) Width(text string) (total int) {
	for _, letter := range text {
		total += s.advance(letter)
	}
	return total
}

func (s Style) lineHeight() int { return s.Size * 6 / 5 }

// wrap fills lines with words. A word that is longer than a line is split.
func (s Style) wrap(text string, room int) (lines []string) {
	for text != "" {
		end, used := len(text), 0
		for at, letter := range text {
			if used += s.advance(letter); used > room && at > 0 {
				end = at
				if space := strings.LastIndexByte(text[:at+1], ' '); space > 0 {
					end = space
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimPrefix(text[end:], " ")
	}
	return lines
}

// A Block is a text that has been broken into lines.
type Block struct {
	Style
	Lines []string
}

// Fit wraps a text at the largest size that fits an area, from the style's size down to minSize. Text that is still too long ends in "…".
func (s Style) Fit(text string, room image.Point, minSize int) Block {
	const step = 2
	for ; ; s.Size -= step {
		lines, most := s.wrap(text, room.X), max(1, room.Y/s.lineHeight())
		splitsNoWord := strings.Join(lines, " ") == text
		isSmallest := s.Size-step < minSize
		switch {
		case len(lines) <= most && splitsNoWord:
			return Block{s, s.balance(text, lines, room.X)}
		case isSmallest && len(lines) <= most:
			return Block{s, lines}
		case isSmallest:
			lines[most-1] = s.wrap(lines[most-1], room.X-s.Width("…"))[0] + "…"
			return Block{s, lines[:most]}
		}
	}
}

// balance narrows lines until they are about equally long, so that no word is left alone on the last.
func (s Style) balance(text string, lines []string, room int) []string {
	for len(lines) > 1 {
		room -= s.Size
		narrower := s.wrap(text, room)
		if len(narrower) > len(lines) || strings.Join(narrower, " ") != text {
			break
		}
		lines = narrower
	}
	return lines
}

// Height measures all the lines.
func (b Block) Height() int { return len(b.Lines) * b.lineHeight() }

// An Alignment is the share of a line's spare room that goes on its left, in halves.
type Alignment int

// The ways to align a line.
const (
	Left Alignment = iota
	Centre
	Right
)

// Place gives each letter with its origin, when the block is centred vertically in an area.
func (b Block) Place(area image.Rectangle, align Alignment) iter.Seq2[rune, image.Point] {
	return func(yield func(rune, image.Point) bool) {
		capitalHeight := b.Size * 18 / 25
		baseline := area.Min.Y + (area.Dy()-b.Height()+b.lineHeight()+capitalHeight)/2
		for _, line := range b.Lines {
			x := area.Min.X + (area.Dx()-b.Width(line))*int(align)/2
			for _, letter := range line {
				if !yield(letter, image.Pt(x, baseline)) {
					return
				}
				x += b.advance(letter)
			}
			baseline += b.lineHeight()
		}
	}
}
