package cards

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// drawable returns a text as the fonts can draw it, without any symbols that they lack, such as emoji.
// If they lack a letter it returns "", since the rest would be misspelt.
func drawable(text string) string {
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

// words splits only at the spaces where a line may break.
func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' })
}

// A style is a typeface at a size in pixels.
type style struct {
	face *typeface
	size int
}

func (s style) width(text string) (total int) {
	for _, letter := range text {
		total += s.face.glyph(letter, s.size).advance
	}
	return total
}

func (s style) lineHeight() int { return s.size * 6 / 5 }

// wrap fills lines with words. A word that is longer than a line is split.
func (s style) wrap(text string, room int) (lines []string) {
	for text != "" {
		end, used := len(text), 0
		for at, letter := range text {
			if used += s.face.glyph(letter, s.size).advance; used > room && at > 0 {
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

// A block is a text that has been broken into lines.
type block struct {
	style
	lines []string
}

// fit wraps a text at the largest size that fits an area, from the style's size down to minSize. Text that is still too long ends in "…".
func (s style) fit(text string, room image.Point, minSize int) block {
	const step = 2
	for ; ; s.size -= step {
		lines, most := s.wrap(text, room.X), max(1, room.Y/s.lineHeight())
		splitsNoWord := strings.Join(lines, " ") == text
		isSmallest := s.size-step < minSize
		switch {
		case len(lines) <= most && splitsNoWord:
			return block{s, s.balance(text, lines, room.X)}
		case isSmallest && len(lines) <= most:
			return block{s, lines}
		case isSmallest:
			lines[most-1] = s.wrap(lines[most-1], room.X-s.width("…"))[0] + "…"
			return block{s, lines[:most]}
		}
	}
}

// balance narrows lines until they are about equally long, so that no word is left alone on the last.
func (s style) balance(text string, lines []string, room int) []string {
	for len(lines) > 1 {
		room -= s.size
		narrower := s.wrap(text, room)
		if len(narrower) > len(lines) || strings.Join(narrower, " ") != text {
			break
		}
		lines = narrower
	}
	return lines
}

func (b block) height() int { return len(b.lines) * b.lineHeight() }

// An alignment is the share of a line's spare room that goes on its left, in halves.
type alignment int

const (
	left alignment = iota
	centre
	right
)

// write paints a block centred vertically in an area.
func (c *canvas) write(b block, area image.Rectangle, align alignment, ink color.RGBA) {
	capitalHeight := b.size * 18 / 25
	baseline := area.Min.Y + (area.Dy()-b.height()+b.lineHeight()+capitalHeight)/2
	for _, line := range b.lines {
		x := area.Min.X + (area.Dx()-b.width(line))*int(align)/2
		for _, letter := range line {
			glyph := b.face.glyph(letter, b.size)
			c.drawMask(glyph.shape(), image.Pt(x, baseline), ink)
			x += glyph.advance
		}
		baseline += b.lineHeight()
	}
}
