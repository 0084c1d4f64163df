package typeset

import (
	"image"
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
		if got := Drawable(text); got != want {
			t.Errorf("%q is drawn as %q, want %q", text, got, want)
		}
	}
}

func TestAnyTextFitsItsArea(t *testing.T) {
	t.Parallel()
	room := image.Pt(500, 90)
	pieces := rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(`[a-zW ]{0,30}`), rapid.StringN(0, 1, -1)), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		text := Drawable(strings.Join(pieces.Draw(t, "pieces"), ""))
		b := Bold(48).Fit(text, room, 26)
		for _, line := range b.Lines {
			if b.Width(line) > room.X || b.Height() > room.Y {
				t.Fatalf("%q overflows at size %d", b.Lines, b.Size)
			}
		}
		shown, isCut := strings.CutSuffix(strings.ReplaceAll(strings.Join(b.Lines, ""), " ", ""), "…")
		if whole := strings.ReplaceAll(text, " ", ""); shown != whole && (!isCut || !strings.HasPrefix(whole, shown)) {
			t.Fatalf("%q is set as %q", text, b.Lines)
		}
	})
}
