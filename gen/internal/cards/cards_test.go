package cards

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"numberchain/gen/internal/typeset"
)

func TestStrongerCompressionKeepsThePixels(t *testing.T) {
	t.Parallel()
	paper, blue, red := color.RGBA{250, 247, 240, 255}, color.RGBA{0, 0, 200, 255}, color.RGBA{200, 0, 0, 255}
	encoded := func(maxBytes int) []byte {
		data, err := picture(paper, maxBytes, func(c *canvas) {
			c.box(image.Rect(0, 0, 601, height), radius, blue)
			c.write(typeset.Bold(90).Fit(strings.Repeat("0123456789 ", 9), image.Pt(width, height), 26), image.Rect(0, 0, width, height), typeset.Right, red)
		})
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	quick := encoded(math.MaxInt)
	tight := encoded(len(quick) - 1)
	if len(tight) >= len(quick) {
		t.Fatalf("%d bytes did not shrink", len(quick))
	}
	pixels := func(data []byte) []byte {
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return decoded.(*image.Paletted).Pix
	}
	if !bytes.Equal(pixels(quick), pixels(tight)) {
		t.Error("the pixels differ")
	}
}
