// Package typeset fits text to an area in the built-in fonts, and gives the outlines of its letters.
package typeset

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A typeface is a font with a cache of its letters' widths at each size. It is safe for concurrent use.
type typeface struct {
	font *sfnt.Font
	// plainZero has no slash, like the zero on the game's tiles.
	plainZero sfnt.GlyphIndex
	advances  sync.Map // from a glyphKey to an int
}

type glyphKey struct {
	letter rune
	size   int
}

var (
	bold    = sync.OnceValue(func() *typeface { return newTypeface(gobold.TTF) })
	regular = sync.OnceValue(func() *typeface { return newTypeface(goregular.TTF) })
)

// must panics on an error. The fonts are built in, so only a bug can cause one.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newTypeface(ttf []byte) *typeface {
	t := &typeface{font: must(sfnt.Parse(ttf))}
	// No character maps to this glyph, so search by name from the end of the font, where it is.
	t.plainZero = sfnt.GlyphIndex(t.font.NumGlyphs() - 1)
	for must(t.font.GlyphName(nil, t.plainZero)) != "zero.empty" {
		t.plainZero--
	}
	return t
}

// index returns 0 for a letter that the font lacks.
func (t *typeface) index(letter rune) sfnt.GlyphIndex {
	if letter == '0' {
		return t.plainZero
	}
	return must(t.font.GlyphIndex(nil, letter))
}

// A Style is a typeface at a size.
type Style struct {
	face *typeface
	Size int
}

// Bold returns the bold typeface at a size.
func Bold(size int) Style { return Style{bold(), size} }

// Regular returns the regular typeface at a size.
func Regular(size int) Style { return Style{regular(), size} }

func (s Style) advance(letter rune) int {
	key := glyphKey{letter, s.Size}
	known, ok := s.face.advances.Load(key)
	if !ok {
		known = must(s.face.font.GlyphAdvance(nil, s.face.index(letter), fixed.I(s.Size), font.HintingNone)).Round()
		s.face.advances.Store(key, known)
	}
	return known.(int)
}

// Outline returns the shape of a letter, with its origin at the left of its baseline.
func (s Style) Outline(letter rune) sfnt.Segments {
	return must(s.face.font.LoadGlyph(nil, s.face.index(letter), fixed.I(s.Size), nil))
}
