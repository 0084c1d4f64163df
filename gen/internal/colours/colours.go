// Package colours reads a site's light theme from its style sheets, for the pictures and the manifest.
package colours

import (
	"fmt"
	"image/color"
	"regexp"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"numberchain/gen/internal/source"
)

// Theme holds the CSS variables of templates/css/tokens.css that are used outside the pages. All are opaque.
type Theme struct {
	Paper, Card, Line      color.RGBA
	Ink, Soft              color.RGBA
	Tile, TileEdge, OnTile color.RGBA
	Pick, PickEdge, OnPick color.RGBA
}

// A Sheet is a style sheet and the name of its file.
type Sheet struct {
	Name string
	Text []byte
}

// Read returns the colours that the sheets give, with later sheets overriding earlier ones.
// A colour that cannot be read gets a warning, and is taken from an earlier sheet.
func Read(sheets ...Sheet) (theme Theme, warnings []error) {
	theme.Paper = color.RGBA{255, 255, 255, 255}
	tokens := []struct {
		name   string
		colour *color.RGBA
	}{
		// The background, --paper, comes first, since it shows through any colour that is not opaque.
		{"--paper", &theme.Paper}, {"--card", &theme.Card}, {"--line", &theme.Line},
		{"--ink", &theme.Ink}, {"--soft", &theme.Soft},
		{"--tile", &theme.Tile}, {"--tile-edge", &theme.TileEdge}, {"--on-tile", &theme.OnTile},
		{"--pick", &theme.Pick}, {"--pick-edge", &theme.PickEdge}, {"--on-pick", &theme.OnPick},
	}
	set := properties{}
	for _, sheet := range sheets {
		set.read(sheet)
	}
	for _, token := range tokens {
		for _, declared := range set[token.name] {
			if colour, ok := set.colour(declared.value, 0); ok {
				*token.colour = flatten(colour, theme.Paper)
				break
			}
			warnings = append(warnings, source.Errorf(declared.file, declared.line,
				"the build cannot read %q as a colour, so link previews and the installed app keep the usual %s; write it like #7a2ea0",
				declared.value, token.name))
		}
	}
	return theme, warnings
}

var (
	variable  = regexp.MustCompile(`(?i)var\( ?(--[^\s,()]+) ?(?:,((?:[^()]|\([^()]*\))*))?\)`)
	lightDark = regexp.MustCompile(`(?i)^light-dark\(((?:[^(),]|\([^()]*\))+),.*\)$`)
	// The library would take the 60 and 40 of hsl(280 60 40) for fractions, where CSS means percentages.
	unitlessHSL = regexp.MustCompile(`(?i)^((?:hsla?|hwb)\( ?\S+) ([\d.]+)%? ([\d.]+)%?`)
	// It would also accept fff with no #, which a browser does not.
	bareHex = regexp.MustCompile(`^[[:xdigit:]]+$`)
)

// colour parses a value, after substituting its variables.
func (p properties) colour(value string, depth int) (csscolorparser.Color, bool) {
	// The limits end a loop of variables.
	const maxDepth, maxLength = 8, 500
	value = strings.TrimSpace(value)
	if depth > maxDepth || len(value) > maxLength {
		return csscolorparser.Color{}, false
	}
	if variable.MatchString(value) {
		return p.colour(variable.ReplaceAllStringFunc(value, p.substitute), depth+1)
	}
	if match := lightDark.FindStringSubmatch(value); match != nil {
		return p.colour(match[1], depth+1)
	}
	colour, err := csscolorparser.Parse(unitlessHSL.ReplaceAllString(value, "$1 $2% $3%"))
	return colour.Clamp(), err == nil && !bareHex.MatchString(value)
}

// substitute returns what var(--name, fallback) stands for.
func (p properties) substitute(call string) string {
	match := variable.FindStringSubmatch(call)
	if declared := p[match[1]]; len(declared) > 0 {
		return declared[0].value
	}
	return match[2]
}

// flatten makes a colour opaque, by blending it with the one behind.
func flatten(colour csscolorparser.Color, behind color.RGBA) color.RGBA {
	r, g, b, opacity := colour.RGBA255()
	return Mix(behind, color.RGBA{r, g, b, 255}, int(opacity), 255)
}

// Mix blends two colours. The share of the second is part/whole.
func Mix(from, to color.RGBA, part, whole int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part + whole/2) / whole) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

// Hex writes a colour as in #7a2ea0.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
