package gen

import (
	"errors"
	"io/fs"
	"net/url"

	"numberchain/gen/internal/language"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
)

// Config is everything about a site that is not in its Markdown or templates: a field for each key of
// content/site.toml, and Today. [ReadConfig] gives one with the defaults filled in. For its fields and methods, run:
//
//	go doc -all numberchain/gen/internal/settings
type Config = settings.Config

// RuleChanges are an owner's changes to a level's rules: a field for each key of [rules]. A nil field changes nothing.
type RuleChanges = settings.RuleChanges

// A ScheduleEntry is one [[schedule]] of a game.
type ScheduleEntry = settings.ScheduleEntry

// A Game is one [games.NAME]. [Config.AllGames] also gives the main game in this form.
type Game = settings.Game

// A Translation is one [languages.TAG].
type Translation = settings.Translation

// Horizon is the last day that gets a page: a date, or some days past today.
type Horizon = settings.Horizon

// ReadConfig returns the defaults, changed by content/site.toml if dir has one.
// The caller must then set the field Today.
func ReadConfig(dir fs.FS) (Config, error) {
	// Settings that went unread would quietly give the wrong puzzles.
	if exists(dir, "site.toml") && !exists(dir, settings.File) {
		return Config{}, errors.New("site.toml is read only as content/site.toml; work in the folder above content/, or move the file")
	}
	sources := withBuiltin(dir)
	pages, err := site.HideablePages(sources)
	if err != nil {
		return Config{}, err
	}
	return settings.Read(sources, pages)
}

func exists(dir fs.FS, name string) bool {
	_, err := fs.Stat(dir, name)
	return err == nil
}

// ParseBaseURL checks a site's address and gives its path a trailing slash.
// The empty text means the root of whichever host serves the site.
func ParseBaseURL(text string) (*url.URL, error) { return settings.ParseBaseURL(text) }

// ParseHorizon reads a date such as "2030-12-31", or days such as "730d".
func ParseHorizon(text string) (Horizon, error) { return settings.ParseHorizon(text) }

// ParseLanguage checks a language's tag, such as "fr-CA", and returns it in its usual letter case.
func ParseLanguage(text string) (string, error) { return language.ParseTag(text) }

// ParseLevel checks the name of a level, and returns it in lower case.
func ParseLevel(text string) (string, error) { return settings.ParseLevel(text) }
