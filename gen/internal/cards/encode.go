package cards

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// maxColours lets two pixels share a byte in the file.
const maxColours = 16

// encodings are tried in order. Only a card with a title needs more than the first, which is the fastest.
var encodings = []struct {
	level       png.CompressionLevel
	antialiased bool
}{
	{png.BestSpeed, true},
	{png.DefaultCompression, true},
	{png.DefaultCompression, false},
}

// encode returns the canvas as a PNG, in the first encoding that fits in maxBytes.
func (c *canvas) encode(maxBytes int) ([]byte, error) {
	var file bytes.Buffer
	for _, encoding := range encodings {
		file.Reset()
		encoder := png.Encoder{CompressionLevel: encoding.level, BufferPool: &c.buffer}
		if err := encoder.Encode(&file, c.reduced(encoding.antialiased)); err != nil {
			return nil, err
		}
		if file.Len() <= maxBytes {
			break
		}
	}
	return file.Bytes(), nil
}

// A reducedImage is a canvas in at most maxColours. It encodes faster than a copy in an [image.Paletted].
type reducedImage struct {
	pixels  *[height][width]uint8
	colours color.Palette
	index   [256]uint8 // from the canvas's palette to colours
}

func (c *canvas) reduced(antialiased bool) image.PalettedImage {
	r := &reducedImage{pixels: &c.pixels, colours: c.palette.reduce(maxColours)}
	for i, s := range c.palette {
		if !antialiased && s.coverage != solid {
			s = c.palette[s.over]
		}
		r.index[i] = uint8(r.colours.Index(s.colour))
	}
	return r
}

func (r *reducedImage) Bounds() image.Rectangle     { return image.Rect(0, 0, width, height) }
func (r *reducedImage) ColorModel() color.Model     { return r.colours }
func (r *reducedImage) ColorIndexAt(x, y int) uint8 { return r.index[r.pixels[y][x]] }
func (r *reducedImage) At(x, y int) color.Color     { return r.colours[r.ColorIndexAt(x, y)] }

// encoderBuffer is a pool of one, which keeps the encoder's memory from card to card.
type encoderBuffer struct{ kept *png.EncoderBuffer }

func (b *encoderBuffer) Get() *png.EncoderBuffer       { return b.kept }
func (b *encoderBuffer) Put(buffer *png.EncoderBuffer) { b.kept = buffer }
