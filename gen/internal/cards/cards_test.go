package cards

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNoTextIsDrawnAsBoxes(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Łódź, Ελλάδα, Київ, București": "Łódź, Ελλάδα, Київ, București",
		"Noe\u0308l":           "Noël",
		"🎲 Maths ❤️ club\n👩‍🏫": "Maths club",
		"Year\u20116\u202f!":   "Year-6\u00a0!",
		"数字 club":              "",
		"Chuỗi số":             "",
	} {
		if got := drawable(text); got != want {
			t.Errorf("%q is drawn as %q, want %q", text, got, want)
		}
	}
}

func TestAnyTextFitsItsArea(t *testing.T) {
	t.Parallel()
	room := image.Pt(500, 90)
	pieces := rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(`[a-zW ]{0,30}`), rapid.StringN(0, 1, -1)), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		text := drawable(strings.Join(pieces.Draw(t, "pieces"), ""))
		b := style{bold(), 48}.fit(text, room, 26)
		for _, line := range b.lines {
			if b.width(line) > room.X || b.height() > room.Y {
				t.Fatalf("%q overflows at size %d", b.lines, b.size)
			}
		}
		shown, isCut := strings.CutSuffix(strings.ReplaceAll(strings.Join(b.lines, ""), " ", ""), "…")
		if whole := strings.ReplaceAll(text, " ", ""); shown != whole && (!isCut || !strings.HasPrefix(whole, shown)) {
			t.Fatalf("%q is set as %q", text, b.lines)
		}
	})
}

func TestStrongerCompressionKeepsThePixels(t *testing.T) {
	t.Parallel()
	paper, blue, red := color.RGBA{250, 247, 240, 255}, color.RGBA{0, 0, 200, 255}, color.RGBA{200, 0, 0, 255}
	encoded := func(maxBytes int) []byte {
		data, err := picture(paper, maxBytes, func(c *canvas) {
			c.box(image.Rect(0, 0, 601, height), radius, blue)
			c.write(style{bold(), 90}.fit(strings.Repeat("0123456789 ", 9), image.Pt(width, height), 26), image.Rect(0, 0, width, height), right, red)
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
	if !bytes.Equal(must(png.Decode(bytes.NewReader(quick))).(*image.Paletted).Pix, must(png.Decode(bytes.NewReader(tight))).(*image.Paletted).Pix) {
		t.Error("the pixels differ")
	}
}
