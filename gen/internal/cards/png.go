package cards

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"sync"

	"github.com/klauspost/compress/zlib" // quicker than the standard library's
)

var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // only an unknown level fails
	return compressor
}}

// A card has 16 colours at most, so two pixels fit in a byte.
const bitDepth = 4

// encode writes the canvas as a PNG, in the first way that keeps to a number of bytes. Only a card with long titles needs the slow ways.
func (c *canvas) encode(budget int) ([]byte, error) {
	kept := c.palette.reduce(1 << bitDepth)
	var smooth, hard renumbering
	for i, s := range c.palette {
		smooth[i], hard[i] = uint8(kept.Index(s.colour)), uint8(kept.Index(s.colour))
		if s.coverage != solid {
			hard[i] = smooth[s.over]
		}
	}
	file, err := c.encodeQuickly(kept, &smooth)
	for _, edges := range []*renumbering{&smooth, &hard} {
		if err == nil && len(file) > budget {
			file, err = c.encodeTightly(kept, edges)
		}
	}
	return file, err
}

// A renumbering leads from the canvas's palette to the file's.
type renumbering [256]uint8

func (c *canvas) encodeTightly(kept color.Palette, number *renumbering) ([]byte, error) {
	whole := image.NewPaletted(image.Rect(0, 0, width, height), kept)
	for i := range whole.Pix {
		whole.Pix[i] = number[c.pixels[i/width][i%width]]
	}
	var out bytes.Buffer
	err := png.Encode(&out, whole)
	return out.Bytes(), err
}

// encodeQuickly does without package image/png, which never filters a picture with a palette, and so is either slow or large.
func (c *canvas) encodeQuickly(kept color.Palette, number *renumbering) ([]byte, error) {
	const paletted = 3
	var colours []byte
	for _, colour := range kept {
		rgb := colour.(color.RGBA)
		colours = append(colours, rgb.R, rgb.G, rgb.B)
	}
	rows, err := c.compressRows(number)
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	file := []byte("\x89PNG\r\n\x1a\n")
	file = appendChunk(file, "IHDR", append(size, bitDepth, paletted, 0, 0, 0))
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", rows)
	return appendChunk(file, "IEND", nil), err
}

// compressRows packs two pixels to a byte, and stores each row as its difference from the one above, which is nearly all zeros.
func (c *canvas) compressRows(number *renumbering) ([]byte, error) {
	const filterUp = 2
	const stretch = 8 // pixels that are compared at once
	var out bytes.Buffer
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&out)
	line := [1 + width/2]uint8{filterUp}
	// Above the first row PNG supposes zeros, which here are the background.
	above := new([width]uint8)
	pair := func(row *[width]uint8, x int) uint8 { return number[row[x]]<<bitDepth | number[row[x+1]] }
	for y := range c.pixels {
		clear(line[1:])
		row := &c.pixels[y]
		for start := 0; start < width; start += stretch {
			if [stretch]uint8(row[start:]) == [stretch]uint8(above[start:]) {
				continue
			}
			for x := start; x < start+stretch; x += 2 {
				line[1+x/2] = pair(row, x) - pair(above, x)
			}
		}
		above = row
		if _, err := compressor.Write(line[:]); err != nil {
			return nil, err
		}
	}
	err := compressor.Close()
	return out.Bytes(), err
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
