// Package site reads and checks the model of a site: its settings, messages, days, articles and addresses.
// Each kind of output is a function of this model.
//
// A site has games, and languages to show them in. Each pair is an edition, and is a [Site] of its own.
// So a site with one game and one language is simply a site with one edition.
package site

import (
	"cmp"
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

// Site is the checked model of one game in one language. Nothing changes it once [Read] has returned.
type Site struct {
	// Config has this edition's language, title, description, label and first date.
	settings.Config
	Series *Series
	// Last is the last day with a page.
	Last puzzle.Date
	*translation
	*shared
}

// translation is what the games have in common in one language.
type translation struct {
	Messages *language.Catalogue
	// Sections and Articles are the pages that are not hidden.
	Sections []Section
	Articles []*Article
	// HasAllPages says that the site has the built-in page [AllPages].
	HasAllPages bool
	// Editions has one for each game, the main one first.
	Editions []*Site

	folder         string // such as "fr/", or "" for the site's own language
	articlesByName map[string]*Article
	drafts         []string // the names of the articles that are not to be published
	replaced       []string // the names of the built-in pages whose addresses are the owner's
}

// shared is what all editions have in common.
type shared struct {
	// Base has a path that ends in a slash. It has no host if the site's address is not known.
	Base *url.URL
	// Sources are the owner's files, over the built-in ones.
	Sources source.Overlay
	Theme   colours.Theme
	// Translations has the main game's edition in each language, the site's own first.
	Translations []*Site
	// Copies are the owner's files that are published as they are.
	Copies   []files.File
	Warnings []error

	copied map[string]int // from a path to its place in Copies
	tags   []string       // of the languages, the site's own first
}

// Read reads everything that an owner writes, and stops at the first mistake. It returns the edition at the site's root.
func Read(config settings.Config, sources source.Overlay) (_ *Site, err error) {
	if config, err = settings.Check(config); err != nil {
		return nil, err
	}
	all := &shared{Sources: sources, copied: map[string]int{}, tags: config.Tags()}
	if all.Base, err = settings.ParseBaseURL(config.BaseURL); err != nil {
		return nil, err
	}
	last, err := config.Last()
	if err != nil {
		return nil, err
	}
	var games []*Series
	if games, all.Warnings, err = ReadSeries(config, sources); err != nil {
		return nil, err
	}
	if err := all.readStaticFolder(staticFolder); err != nil {
		return nil, err
	}
	all.readTheme()
	for _, t := range slices.Concat([]settings.Translation{{Language: config.Language}}, config.Languages) {
		if err := all.addTranslation(config, t, games, last); err != nil {
			return nil, err
		}
	}
	// Links are followed last, since they may lead to any page or file.
	for _, s := range all.Translations {
		if err := cmp.Or(s.checkFolders(), s.resolveLinks()); err != nil {
			return nil, err
		}
		all.Warnings = append(all.Warnings, s.fallbackWarning()...)
	}
	root := all.Translations[0]
	for _, game := range root.Editions {
		game.warnOfEarlyPuzzles()
	}
	all.Warnings = slices.Concat(root.unusedWarnings(), all.Warnings)
	return root, nil
}

// addTranslation adds an edition of each game in one language.
func (all *shared) addTranslation(config settings.Config, t settings.Translation, games []*Series, last puzzle.Date) (err error) {
	common := &translation{articlesByName: map[string]*Article{}}
	ownersMessages := language.OwnersMessages
	if t.Language != config.Language {
		common.folder, ownersMessages = t.Folder()+"/", language.OwnersMessagesIn(t.Language)
	}
	if common.Messages, err = language.Read(all.Sources, t.Language, ownersMessages); err != nil {
		return err
	}
	if err := common.Messages.CheckAvailable(all.Sources, ownersMessages); err != nil {
		return t.Locate(err)
	}
	all.Warnings = append(all.Warnings, common.Messages.Warnings...)

	for _, series := range games {
		s := &Site{config, series, last, common, all}
		s.Language, s.First, s.Label = t.Language, series.First, cmp.Or(t.Labels[series.Name], series.Label)
		s.Title, s.Description = cmp.Or(t.Title, s.Title), cmp.Or(t.Description, s.Description)
		s.translateDefaults()
		common.Editions = append(common.Editions, s)
	}
	main := common.Editions[0]
	all.Translations = append(all.Translations, main)
	if err := main.readArticles(); err != nil {
		return err
	}
	main.chooseSections()
	main.chooseAllPages()
	return nil
}

// translateDefaults puts the built-in title, label and description into the edition's language and rules. An owner's own stay.
func (s *Site) translateDefaults() {
	if s.Title == s.Messages.InEnglish("site.title") {
		s.Title = s.Messages.Text("site.title")
	}
	s.Label = cmp.Or(s.Label, labelFrom(s.Series.Name), s.Messages.Text("level."+s.Series.Level))
	if s.Description != s.Messages.InEnglish("site.description") {
		return
	}
	rules := s.Series.BaseRules()
	switch classic, _ := puzzle.Level("classic"); {
	case s.Series.ShapeVaries():
		s.Description = s.Messages.Text("site.description_varied")
	case rules.Tiles != classic.Tiles || len(rules.Steps) != len(classic.Steps):
		s.Description = s.Messages.Text("site.description_by_rules", "tiles", rules.Tiles, "count", len(rules.Steps))
	default:
		s.Description = s.Messages.Text("site.description")
	}
}

func (s *Site) warnOfEarlyPuzzles() {
	dates := s.Series.OwnDates()
	if len(dates) > 0 && s.Number(dates[0]) < 1 {
		s.Warnings = append(s.Warnings, source.Errorf(ownpuzzles.FileIn(s.Sources), 0,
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
		if article.Language != s.Language && !isArticle(article.File) {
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
