package gen

import (
	"io"
	"io/fs"

	"numberchain/gen/internal/clippings"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// An Edition is one game in one language. It is safe for concurrent use.
type Edition struct{ site *site.Site }

// Editions lists the site's editions language by language.
// The site's own language, and the main game in each, come first.
func (s *Site) Editions() []Edition { return editionsOf(s.model) }

// LoadEditions gives [Site.Editions] without planning the site's files.
func LoadEditions(config Config, dir fs.FS) ([]Edition, error) {
	model, _, err := readModel(config, dir)
	if err != nil {
		return nil, err
	}
	return editionsOf(model), nil
}

func editionsOf(model *site.Site) (editions []Edition) {
	for _, translation := range model.Translations {
		for _, edition := range translation.Editions {
			editions = append(editions, Edition{edition})
		}
	}
	return editions
}

// Language returns the language's tag.
func (e Edition) Language() string { return e.site.Language }

// Game returns the game's name, which is empty for the main one.
func (e Edition) Game() string { return e.site.Series.Name }

// First returns the date of puzzle #1.
func (e Edition) First() puzzle.Date { return e.site.First }

// Home returns the path of the home page from the host's root.
func (e Edition) Home() string { return e.site.Link("") }

// Page returns the path of a built-in page such as "make", or "" if the site leaves it out.
func (e Edition) Page(name string) string {
	if !e.site.HasSection(name) {
		return ""
	}
	return e.site.Link(name + "/")
}

// Text returns a message in the edition's language. The placeholders are pairs of a name and a value.
func (e Edition) Text(key string, placeholders ...any) string {
	return e.site.Messages.Text(key, placeholders...)
}

// LongDate writes a date as the edition's pages do.
func (e Edition) LongDate(date puzzle.Date) string { return e.site.Messages.LongDate(date.Time()) }

// A Clipping says which day to show outside the site, and with what. For its fields, run:
//
//	go doc numberchain/gen/internal/clippings.Clipping
type Clipping = clippings.Clipping

// Clip writes a day as "text", as "html" for an e-mail, or as "svg" for print. The warnings say what it had to leave out.
func (e Edition) Clip(out io.Writer, format string, clipping Clipping) (warnings []error, err error) {
	return clippings.Write(out, format, e.site, clipping)
}
