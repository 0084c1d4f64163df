package cards

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"numberchain/gen/internal/typeset"
)

type glyph struct {
	style  typeset.Style
	letter rune
}

// masks keeps the *mask of each glyph that has been drawn.
var masks sync.Map

// write paints a block centred vertically in an area.
func (c *canvas) write(b typeset.Block, area image.Rectangle, align typeset.Alignment, ink color.RGBA) {
	for letter, at := range b.Place(area, align) {
		shape, ok := masks.Load(glyph{b.Style, letter})
		if !ok {
			shape, _ = masks.LoadOrStore(glyph{b.Style, letter}, rasterise(b.Outline(letter)))
		}
		c.drawMask(shape.(*mask), at, ink)
	}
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
