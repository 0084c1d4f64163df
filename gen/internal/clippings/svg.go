package clippings

import (
	"fmt"
	"html"
	"image"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/font/sfnt"

	"numberchain/gen/internal/typeset"
)

// Lengths are in twentieths of a millimetre, so smallPrint is 7 points.
const (
	perMillimetre = 20
	columnWidth   = 50 * perMillimetre
	gap           = 16
	smallPrint    = 50
)

const svgFrame = `<svg xmlns="http://www.w3.org/2000/svg" width="%gmm" height="%gmm" viewBox="0 0 %[3]d %[4]d" role="img">
<title>%[5]s</title>
<desc>%[6]s</desc>
<rect width="%[3]d" height="%[4]d" fill="#fff"/>
%[7]s</svg>
`

// A column is a picture that grows downwards as it is drawn.
type column struct {
	shapes  strings.Builder
	height  int
	missing string // the characters that the font lacked
}

// writeSVG leaves out what the font lacks of a title, with a warning. Without a message or a sign the puzzle would be wrong, so that is an error.
func writeSVG(out io.Writer, v view) (warnings []error, err error) {
	title := func(text string) string {
		drawn := typeset.Drawable(text)
		if missing := typeset.Missing(text); missing != "" && drawn == "" {
			warnings = append(warnings, fmt.Errorf("the font for print cannot draw %q, so the title %q is left out", missing, text))
		} else if missing != "" {
			warnings = append(warnings, fmt.Errorf("the font for print cannot draw %q, so the title is printed as %q", missing, drawn))
		}
		return drawn
	}
	var c column
	c.rule(12)
	c.paragraph(24, typeset.Bold(92), title(v.Site.Title))
	c.paragraph(4, typeset.Bold(56), title(v.Game))
	c.paragraph(4, typeset.Regular(smallPrint), v.Number+" · "+unbroken(v.Date))
	c.paragraph(24, typeset.Bold(62), title(v.Title))
	c.grid(v.Targets, 10, 100)
	c.grid(v.Tiles, 4, 80)
	c.paragraph(32, typeset.Regular(smallPrint), v.Instructions)
	if _, address, ok := strings.Cut(v.Site.FullLink(""), "://"); ok {
		c.paragraph(16, typeset.Bold(smallPrint), strings.TrimSuffix(address, "/"))
	}
	for _, key := range v.Keys {
		c.answerKey(key)
	}
	c.height += 28
	c.rule(4)
	if c.missing != "" {
		return nil, fmt.Errorf("the font for print cannot draw %q, which the site's messages or address need; use --format html, or another --language", []rune(c.missing)[0])
	}
	_, err = fmt.Fprintf(out, svgFrame, float64(columnWidth)/perMillimetre, float64(c.height)/perMillimetre, columnWidth, c.height,
		html.EscapeString(v.Site.GameTitle()+" "+v.Number), html.EscapeString(v.Description), c.shapes.String())
	return warnings, err
}

func (c *column) rule(thickness int) {
	fmt.Fprintf(&c.shapes, "<rect y=\"%d\" width=\"%d\" height=\"%d\"/>\n", c.height, columnWidth, thickness)
	c.height += thickness
}

// fit wraps a text to a width, and never cuts it short. It shrinks a little rather than split a word.
func (c *column) fit(style typeset.Style, text string, width int) typeset.Block {
	c.missing += typeset.Missing(text)
	// The font's middle dot, which is German for "times", is too high and too faint for newsprint.
	text = strings.ReplaceAll(text, "·", "∙")
	return style.Fit(typeset.Drawable(text), image.Pt(width, math.MaxInt32), style.Size*4/5)
}

// paragraph adds a centred text, unless it is empty, after some space.
func (c *column) paragraph(space int, style typeset.Style, text string) {
	if text != "" {
		c.height += space
		c.height += c.hang(c.fit(style, text, columnWidth), 0, columnWidth, typeset.Centre)
	}
}

// hang writes a block under what is drawn so far, between two edges, and returns its height.
func (c *column) hang(block typeset.Block, left, right int, align typeset.Alignment) int {
	c.write(block, image.Rect(left, c.height, right, c.height+block.Height()), align)
	return block.Height()
}

// grid draws numbers in boxes. They share the largest size that fits them all.
func (c *column) grid(g grid, border, size int) {
	const boxHeight, padding = 150, 14
	c.paragraph(28, typeset.Bold(smallPrint), g.Heading)
	each := (columnWidth+gap)/max(g.Columns, 2) - gap
	digits := typeset.Bold(size)
	for _, row := range g.Rows {
		for _, cell := range row {
			for digits.Width(cell.Number) > each-2*(border+padding) {
				digits.Size -= 2
			}
		}
	}
	for _, row := range g.Rows {
		top, bottom := c.height+gap/2, 0
		left := (columnWidth + gap - len(row)*(each+gap)) / 2
		for _, cell := range row {
			box := image.Rect(left, top, left+each, top+boxHeight)
			line := box.Inset(border / 2)
			fmt.Fprintf(&c.shapes, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"20\" fill=\"none\" stroke=\"#000\" stroke-width=\"%d\"/>\n",
				line.Min.X, line.Min.Y, line.Dx(), line.Dy(), border)
			c.write(c.fit(digits, cell.Number, each), box, typeset.Centre)
			c.height = box.Max.Y + gap/2
			for _, note := range cell.Notes {
				c.height += c.hang(c.fit(typeset.Regular(smallPrint), note, each), box.Min.X, box.Max.X, typeset.Centre)
			}
			left, bottom = left+each+gap, max(bottom, c.height)
		}
		c.height = bottom
	}
}

func (c *column) answerKey(key answerKey) {
	bold, indent := typeset.Bold(smallPrint), 0
	c.height += 28
	c.rule(4)
	c.height += 20
	c.height += c.hang(c.fit(bold, key.Heading, columnWidth), 0, columnWidth, typeset.Left)
	for _, a := range key.Answers {
		indent = max(indent, bold.Width(strconv.Itoa(a.Target)))
	}
	for _, a := range key.Answers {
		c.height += 10
		c.hang(c.fit(bold, strconv.Itoa(a.Target), indent), 0, indent, typeset.Right)
		left := indent + 2*gap
		c.height += c.hang(c.fit(typeset.Regular(smallPrint), a.Way(), columnWidth-left), left, columnWidth, typeset.Left)
	}
}

var pathCommands = map[sfnt.SegmentOp]struct {
	name   string
	points int
}{
	sfnt.SegmentOpMoveTo: {"M", 1},
	sfnt.SegmentOpLineTo: {"L", 1},
	sfnt.SegmentOpQuadTo: {"Q", 2},
	sfnt.SegmentOpCubeTo: {"C", 3},
}

// write draws a block as outlines, so that the picture needs no font.
func (c *column) write(block typeset.Block, area image.Rectangle, align typeset.Alignment) {
	c.shapes.WriteString(`<path d="`)
	for letter, at := range block.Place(area, align) {
		for _, segment := range block.Outline(letter) {
			command := pathCommands[segment.Op]
			c.shapes.WriteString(command.name)
			for _, point := range segment.Args[:command.points] {
				fmt.Fprintf(&c.shapes, "%.1f %.1f ", float64(at.X)+float64(point.X)/64, float64(at.Y)+float64(point.Y)/64)
			}
		}
	}
	c.shapes.WriteString("\"/>\n")
}
