// Package site reads and checks the model of a site: its settings, messages, days, articles and addresses.
// Each kind of output is a function of this model.
package site

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"numberchain/gen/internal/colours"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// Site is the checked model. Nothing changes it once [Read] has returned.
type Site struct {
	settings.Config
	// Base has a path that ends in a slash. It has no host if the site's address is not known.
	Base *url.URL
	// Last is the last day with a page.
	Last puzzle.Date
	// Sources are the owner's files, over the built-in ones.
	Sources  source.Overlay
	Series   *Series
	Messages *language.Catalogue
	Theme    colours.Theme
	// Sections and Articles are the pages that are not hidden.
	Sections []Section
	Articles []*Article
	// HasAllPages says that the site has the built-in page [AllPages].
	HasAllPages bool
	// Copies are the owner's files that are published as they are.
	Copies   []files.File
	Warnings []error

	articlesByName map[string]*Article
	drafts         []string       // the names of the articles that are not to be published
	copied         map[string]int // from a path to its place in Copies
	replaced       []string       // the names of the built-in pages whose addresses are the owner's
}

// Read reads everything that an owner writes, and stops at the first mistake.
func Read(config settings.Config, sources source.Overlay) (_ *Site, err error) {
	s := &Site{Sources: sources, articlesByName: map[string]*Article{}, copied: map[string]int{}}
	if s.Config, err = settings.Check(config); err != nil {
		return nil, err
	}
	if s.Base, err = settings.ParseBaseURL(config.BaseURL); err != nil {
		return nil, err
	}
	if s.Last, err = config.Last(); err != nil {
		return nil, err
	}
	if s.Series, err = ReadSeries(config, sources); err != nil {
		return nil, err
	}
	if s.Messages, err = language.Read(sources, s.Language); err != nil {
		return nil, err
	}
	if err := s.Messages.CheckAvailable(sources); err != nil {
		return nil, err
	}
	s.Warnings = slices.Concat(s.Series.Warnings, s.Messages.Warnings)
	s.translateDefaults()
	s.warnOfEarlyPuzzles()
	if err := s.readStaticFolder(staticFolder); err != nil {
		return nil, err
	}
	s.readTheme()
	if err := s.readArticles(); err != nil {
		return nil, err
	}
	s.chooseSections()
	s.chooseAllPages()
	// Links are followed last, since they may lead to any page or file.
	if err := s.resolveLinks(); err != nil {
		return nil, err
	}
	s.Warnings = slices.Concat(s.unusedWarnings(), s.Warnings, s.fallbackWarning())
	return s, nil
}

// translateDefaults puts the built-in title and description into the site's language and rules. An owner's own stay.
func (s *Site) translateDefaults() {
	if s.Title == s.Messages.InEnglish("site.title") {
		s.Title = s.Messages.Text("site.title")
	}
	if s.Description != s.Messages.InEnglish("site.description") {
		return
	}
	s.Description = s.Messages.Text("site.description")
	rules := s.Series.RulesOn(s.Today)
	if classic, _ := puzzle.Level("classic"); rules.Tiles != classic.Tiles || len(rules.Steps) != len(classic.Steps) {
		s.Description = s.Messages.Text("site.description_by_rules", "tiles", rules.Tiles, "count", len(rules.Steps))
	}
}

func (s *Site) warnOfEarlyPuzzles() {
	dates := s.Series.OwnDates()
	if len(dates) > 0 && s.Number(dates[0]) < 1 {
		s.Warnings = append(s.Warnings, source.Errorf(ownpuzzles.File, 0,
			"the puzzle for %s, and any other before #1 on %s, is never shown", dates[0], s.First))
	}
}

// fallbackWarning names, all at once, what players will see in English on a site in another language.
func (s *Site) fallbackWarning() []error {
	var missing []string
	if keys := s.Messages.Untranslated(); len(keys) > 0 {
		const mostNamed = 3
		named := strings.Join(keys[:min(len(keys), mostNamed)], ", ")
		if len(keys) > mostNamed {
			named = fmt.Sprintf("%d messages, such as %s", len(keys), named)
		}
		missing = append(missing, named)
	}
	for _, article := range s.Articles {
		if article.IsUntranslated {
			missing = append(missing, article.Name+".md")
		}
	}
	if missing == nil {
		return nil
	}
	return []error{fmt.Errorf(`these have no translation into %q, and are shown in English: %s; "numberchain copy" gives the files to translate`,
		s.Language, strings.Join(missing, "; "))}
}

// Shows reports whether the owner has left a page in.
func (s *Site) Shows(page string) bool { return !slices.Contains(s.Hide, page) }

// Number returns a day's place in the series, from 1.
func (s *Site) Number(date puzzle.Date) int { return date.Sub(s.First) + 1 }

// BuiltUpTo returns a date, or the last day with a page if that is earlier.
func (s *Site) BuiltUpTo(date puzzle.Date) puzzle.Date {
	if date.Sub(s.Last) < 0 {
		return date
	}
	return s.Last
}
