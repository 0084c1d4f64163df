// Package cards makes the pictures that apps show beside a shared link: one for the site, and one for each day.
package cards

import (
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/gen/internal/typeset"
	"numberchain/gen/puzzle"
)

// A Picture is a published file, and its size in pixels.
type Picture struct {
	Address       string
	Width, Height int
}

// Cards are a site's pictures. No player's browser needs them, so none is kept for offline use.
type Cards struct {
	// Site is the picture for every page that has none of its own.
	Site Picture
	// Supplied holds the days whose card is a static file of the owner's.
	Supplied map[puzzle.Date]Picture
	Files    []files.File
	Warnings []error
}

// Build checks the owner's pictures, and lists the files of the built-in ones. A day's card is drawn only when it is asked for.
func Build(s *site.Site) (*Cards, error) {
	c := &Cards{Supplied: map[puzzle.Date]Picture{}}
	addSite := c.addDrawnSite
	if s.PreviewImage != "" {
		addSite = c.addPreviewImage
	}
	err := addSite(s)
	if err == nil && s.Cards {
		err = c.addDays(s)
	}
	return c, err
}

// Drawn returns the card that the build draws for a date.
func Drawn(s *site.Site, date string) Picture {
	return Picture{s.InGame(site.CardAddress(date)), width, height}
}

// addDrawnSite puts a hash in the picture's name, so that it cannot clash with an owner's file, and apps fetch it again when it changes.
func (c *Cards) addDrawnSite(s *site.Site) error {
	data, err := drawSite(s)
	file := files.BuiltIn(s.InGame("assets/preview-"+files.Hash(data)+".png"), data)
	file.Hashed = true
	c.Site, c.Files = Picture{file.Path, width, height}, append(c.Files, file)
	if typeset.Drawable(s.Title) == "" && s.Base.Host != "" {
		c.Warnings = append(c.Warnings, source.Errorf(settings.File, 0,
			"the font for link previews cannot draw the title, so they show %s; set preview_image to use a picture of your own", s.Base.Hostname()))
	}
	return err
}

func (c *Cards) addDays(s *site.Site) (err error) {
	for date := s.First; date.Sub(s.Last) <= 0; date = date.AddDays(1) {
		address := Drawn(s, date.String()).Address
		if file, ok := s.Copy(address); ok {
			if c.Supplied[date], err = c.measure(file); err != nil {
				return err
			}
			continue
		}
		c.Files = append(c.Files, files.File{
			Path:   address,
			Origin: "the built-in card",
			Make:   func() ([]byte, error) { return drawDay(s, s.Series.Day(date)) },
		})
	}
	return nil
}
