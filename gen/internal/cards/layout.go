package cards

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strconv"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/typeset"
	"numberchain/gen/puzzle"
)

// In pixels. Apps round a picture's corners and may trim its edges, so nothing is drawn in the margin.
const margin, gap, radius = 64, 20, 26

// maxCardBytes is small because a site has thousands of cards.
const maxCardBytes = 15_000

// band returns the area between the margins, from one height to another.
func band(top, bottom int) image.Rectangle { return image.Rect(margin, top, width-margin, bottom) }

// A painter lays out a site's pictures.
type painter struct {
	*canvas
	site *site.Site
}

func paint(s *site.Site, maxBytes int, layout func(painter)) ([]byte, error) {
	return picture(s.Theme.Paper, maxBytes, func(c *canvas) { layout(painter{c, s}) })
}

// drawSite makes the picture for any page: the title and description, over a rack with one tile picked.
func drawSite(s *site.Site) ([]byte, error) {
	return paint(s, math.MaxInt, func(p painter) {
		const between = 16
		area := band(40, 390)
		description := typeset.Regular(44).Fit(typeset.Drawable(s.Description), image.Pt(area.Dx(), 96), 32)
		title := typeset.Bold(120).Fit(siteName(s), image.Pt(area.Dx(), 220), 48)
		top := area.Min.Y + (area.Dy()-title.Height()-between-description.Height())/2
		p.write(title, band(top, top+title.Height()), typeset.Centre, s.Theme.Ink)
		top += title.Height() + between
		p.write(description, band(top, top+description.Height()), typeset.Centre, s.Theme.Soft)
		p.rack(s.Series.Drawn(s.First).Rack, band(410, 550), 1)
	})
}

// drawDay makes a day's card, in the order of its page: the masthead, any title, the targets and the tiles.
func drawDay(s *site.Site, day puzzle.Day) ([]byte, error) {
	return paint(s, maxCardBytes, func(p painter) {
		p.masthead(day.Date)
		targets, tiles := band(188, 358), band(406, 556)
		if title := typeset.Drawable(day.Title); title != "" {
			area := band(152, 244)
			p.write(typeset.Bold(54).Fit(title, area.Size(), 28), area, typeset.Centre, s.Theme.Ink)
			targets, tiles = band(262, 402), band(432, 564)
		}
		p.targets(day.TargetValues(), targets)
		p.rack(day.Rack, tiles, nonePicked)
	})
}

// siteName is the title, or else the host if the fonts cannot draw that.
func siteName(s *site.Site) string {
	return cmp.Or(typeset.Drawable(s.GameTitle()), typeset.Drawable(s.Base.Hostname()))
}

func (p painter) masthead(date puzzle.Date) {
	theme, messages := p.site.Theme, p.site.Messages
	count := strconv.Itoa(p.site.Number(date))
	number := cmp.Or(typeset.Drawable(messages.Text("day.number", "number", count)), "#"+count)
	when := "· " + cmp.Or(typeset.Drawable(messages.ShortDate(date.Time())), date.String())

	// From the right, so that the title has whatever room is left. An owner's messages may be of any length.
	area := band(36, 124)
	place := func(text typeset.Block, ink color.RGBA, space int) {
		p.write(text, area, typeset.Right, ink)
		area.Max.X -= text.Width(text.Lines[0]) + space
	}
	place(typeset.Regular(38).Fit(when, image.Pt(440, 0), 26), theme.Soft, gap/2)
	place(typeset.Bold(38).Fit(number, image.Pt(240, 0), 26), theme.Ink, 2*gap)
	p.write(typeset.Bold(48).Fit(siteName(p.site), area.Size(), 26), area, typeset.Left, theme.Ink)
	p.box(band(132, 134), 0, theme.Line)
}

func (p painter) targets(values []int, row image.Rectangle) {
	const border = 3
	for _, cell := range cells(values, row, 340, 92) {
		p.box(cell.area, radius, p.site.Theme.Line)
		p.box(cell.area.Inset(border), radius-border, p.site.Theme.Card)
		p.write(cell.number, cell.area, typeset.Centre, p.site.Theme.Ink)
	}
}

const nonePicked = -1

func (p painter) rack(tiles []int, row image.Rectangle, picked int) {
	const depth = 10
	theme := p.site.Theme
	for i, cell := range cells(tiles, row, 200, 68) {
		face, edge, ink := theme.Tile, theme.TileEdge, theme.OnTile
		if i == picked {
			face, edge, ink = theme.Pick, theme.PickEdge, theme.OnPick
		}
		// The edge starts low enough to leave the face's upper corners clean.
		under := cell.area.Add(image.Pt(0, depth))
		under.Min.Y += radius
		p.box(under, radius, edge)
		p.box(cell.area, radius, face)
		p.write(cell.number, cell.area, typeset.Centre, ink)
	}
}

type cell struct {
	area   image.Rectangle
	number typeset.Block
}

// cells centres a row of equal cells, each no wider than widest. Their numbers share the largest size that fits them all.
func cells(numbers []int, row image.Rectangle, widest, size int) []cell {
	const padding = 20
	each := min(widest, (row.Dx()+gap)/len(numbers)-gap)
	digits := typeset.Bold(size)
	for _, number := range numbers {
		for digits.Width(strconv.Itoa(number)) > each-2*padding {
			digits.Size -= 2
		}
	}
	x := row.Min.X + (row.Dx()+gap-len(numbers)*(each+gap))/2
	made := make([]cell, len(numbers))
	for i, number := range numbers {
		made[i] = cell{image.Rect(x, row.Min.Y, x+each, row.Max.Y), typeset.Block{Style: digits, Lines: []string{strconv.Itoa(number)}}}
		x += each + gap
	}
	return made
}
