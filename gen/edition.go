package gen

import (
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// An Edition is one game in one language.
type Edition struct{ site *site.Site }

// Editions lists them language by language. The site's own language, and the main game in each, come first.
func (s *Site) Editions() (editions []Edition) {
	for _, translation := range s.model.Translations {
		for _, edition := range translation.Editions {
			editions = append(editions, Edition{edition})
		}
	}
	return editions
}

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
