package cards

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sync"
)

// The size that link previews ask for.
const width, height = 1200, 630

// solid is the coverage of a pixel that a shape fills. Antialiased edges have only one shade, so that a card compresses well.
const solid = 2

// A mask holds the coverage of each pixel of a shape, from 0 to solid.
type mask = image.Alpha

// A canvas is a picture whose palette grows as it is painted.
type canvas struct {
	pixels  [height][width]uint8
	palette palette
	buffer  encoderBuffer
}

// Canvases are reused, since a site may need thousands of cards.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

// picture calls paint on a plain background, and returns the result as a PNG.
func picture(background color.RGBA, maxBytes int, paint func(*canvas)) ([]byte, error) {
	c := canvases.Get().(*canvas)
	defer canvases.Put(c)
	clear(c.pixels[:])
	c.palette = nil
	c.palette.ink(background)
	paint(c)
	return c.encode(maxBytes)
}

// drawMask paints a shape with its origin at a point.
func (c *canvas) drawMask(shape *mask, at image.Point, ink color.RGBA) {
	over := c.palette.ink(ink)
	area := shape.Rect.Add(at).Intersect(image.Rect(0, 0, width, height))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.pixels[y][area.Min.X:area.Max.X]
		for x, coverage := range shape.Pix[shape.PixOffset(area.Min.X-at.X, y-at.Y):][:len(row)] {
			if coverage == solid {
				row[x] = over
			} else if coverage > 0 {
				row[x] = c.palette.shade(row[x], over, coverage)
			}
		}
	}
}

// box paints a rectangle with round corners.
func (c *canvas) box(area image.Rectangle, radius int, ink color.RGBA) {
	over := c.palette.ink(ink)
	full := slices.Repeat([]uint8{over}, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.pixels[y][area.Min.X:area.Max.X]
		inset, down := 0, min(y-area.Min.Y, area.Max.Y-1-y)
		for ; down < radius && inset < radius; inset++ {
			coverage := cornerCoverage(radius, inset, down)
			if coverage == solid {
				break
			}
			for _, x := range []int{inset, len(row) - 1 - inset} {
				if coverage > 0 {
					row[x] = c.palette.shade(row[x], over, coverage)
				}
			}
		}
		copy(row[inset:len(row)-inset], full)
	}
}

// cornerCoverage says how much of a pixel lies within a round corner, counting from the rectangle's own corner.
func cornerCoverage(radius, across, down int) uint8 {
	// In half pixels, to reach the pixel's centre.
	x, y := 2*(radius-across)-1, 2*(radius-down)-1
	within := float64(2*radius+1) - math.Sqrt(float64(x*x+y*y))
	return uint8(min(max(math.Round(within*solid/2), 0), solid))
}
