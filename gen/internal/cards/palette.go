package cards

import (
	"image/color"
	"math"
	"slices"

	"numberchain/gen/internal/colours"
)

// A palette holds inks, the solid colours that are painted, and shades, which blend two of them at an edge.
// A card has far fewer than the 256 that a pixel can index.
type palette []swatch

type swatch struct {
	colour color.RGBA
	// In a shade, the ink at index over partly covers the swatch at index under. An ink's coverage is solid.
	under, over, coverage uint8
}

// ink finds or adds an ink.
func (p *palette) ink(colour color.RGBA) uint8 {
	wanted := swatch{colour: colour, coverage: solid}
	if at := slices.Index(*p, wanted); at >= 0 {
		return uint8(at)
	}
	return p.add(wanted)
}

// shade finds or adds a shade.
func (p *palette) shade(under, over, coverage uint8) uint8 {
	for at, s := range *p {
		if s.coverage == coverage && s.under == under && s.over == over {
			return uint8(at)
		}
	}
	return p.add(swatch{colours.Mix((*p)[under].colour, (*p)[over].colour, int(coverage), solid), under, over, coverage})
}

func (p *palette) add(s swatch) uint8 {
	*p = append(*p, s)
	return uint8(len(*p) - 1)
}

// reduce returns at most limit colours. It keeps every ink, and then the shades that are least like any colour so far.
func (p palette) reduce(limit int) (kept color.Palette) {
	for _, s := range p {
		if s.coverage == solid {
			kept = append(kept, s.colour)
		}
	}
	for len(kept) < min(limit, len(p)) {
		var best color.RGBA
		farthest := -1
		for _, s := range p {
			nearest := math.MaxInt
			for _, colour := range kept {
				nearest = min(nearest, distance(s.colour, colour.(color.RGBA)))
			}
			if nearest > farthest {
				best, farthest = s.colour, nearest
			}
		}
		kept = append(kept, best)
	}
	return kept
}

func distance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}
