package cards

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A typeface is a font with a cache of its glyphs at each size. It is safe for concurrent use.
type typeface struct {
	font *sfnt.Font
	// plainZero has no slash, like the zero on the game's tiles.
	plainZero sfnt.GlyphIndex
	glyphs    sync.Map // from a glyphKey to a *glyph
}

type glyphKey struct {
	letter rune
	size   int
}

type glyph struct {
	advance int
	// shape is drawn only when asked for, since fitting a text measures it at many sizes.
	shape func() *mask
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

func (t *typeface) glyph(letter rune, size int) *glyph {
	key := glyphKey{letter, size}
	known, ok := t.glyphs.Load(key)
	if !ok {
		index := t.index(letter)
		known, _ = t.glyphs.LoadOrStore(key, &glyph{
			advance: must(t.font.GlyphAdvance(nil, index, fixed.I(size), font.HintingNone)).Round(),
			shape:   sync.OnceValue(func() *mask { return rasterise(must(t.font.LoadGlyph(nil, index, fixed.I(size), nil))) }),
		})
	}
	return known.(*glyph)
}

// rasterise turns an outline into a mask.
func rasterise(outline sfnt.Segments) *mask {
	bounds := outline.Bounds()
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, point := range segment.Args {
			point = point.Sub(fixed.P(area.Min.X, area.Min.Y))
			x[i], y[i] = float32(point.X)/64, float32(point.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	shape := image.NewAlpha(area)
	pen.Draw(shape, area, image.Opaque, image.Point{})
	for i, alpha := range shape.Pix {
		shape.Pix[i] = uint8((int(alpha)*solid + 127) / 255)
	}
	return shape
}
