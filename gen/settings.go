package gen

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// ReadConfig returns the defaults, changed by content/site.toml if dir has one.
// The caller must then set [Config.Today].
func ReadConfig(dir fs.FS) (Config, error) {
	config := Config{
		Title:       "Number chain",
		Description: "Six numbers, four targets, every day.",
		First:       puzzle.DateOf(time.Date(2023, time.August, 9, 0, 0, 0, 0, time.UTC)),
		Horizon:     Horizon{days: 730},
		Seed:        "number-chain",
	}
	// Settings that went unread would quietly give the wrong puzzles.
	if exists(dir, "site.toml") && !exists(dir, site.SettingsFile) {
		return Config{}, errors.New("site.toml is read only as content/site.toml; work in the folder above content/, or move the file")
	}
	sources := withBuiltin(dir)
	text, err := source.ReadText(sources, site.SettingsFile)
	if err != nil {
		return Config{}, err
	}
	pages, err := site.HideablePages(sources)
	if err != nil {
		return Config{}, err
	}
	err = config.read(text, config.fields(pages))
	return config, err
}

// read takes a settings file, and stops at its first mistake.
func (c *Config) read(text []byte, fields source.Fields) error {
	entries, err := fields.ParseTOML(site.SettingsFile, text)
	for _, entry := range entries {
		if entry.Key == "rules" {
			if err := c.Rules.read(entry.Value, text); err != nil {
				return err
			}
		} else if _, isRule := c.Rules.fields()[entry.Key]; isRule {
			return source.Errorf(site.SettingsFile, entry.Line, "%s is a rule; put it below a line that reads [rules]", entry.Key)
		} else if err := fields.Take(entry); err != nil {
			return source.Errorf(site.SettingsFile, entry.Line, "%w", err)
		}
	}
	return err
}

func exists(dir fs.FS, name string) bool {
	_, err := fs.Stat(dir, name)
	return err == nil
}

func (c *Config) fields(hideable []string) source.Fields {
	return source.Fields{
		"title": source.Text(func(text string) error {
			if c.Title = text; strings.TrimSpace(text) == "" {
				return errors.New("must not be empty")
			}
			return nil
		}),
		"description": source.Into(&c.Description),
		"seed":        source.Into(&c.Seed),
		"language": source.Text(func(text string) (err error) {
			c.Language, err = ParseLanguage(text)
			return err
		}),
		"level": source.Text(func(text string) (err error) {
			c.Level, err = ParseLevel(text)
			return err
		}),
		"rules": nil, // Config.read takes this table. It is listed so that a slip in its name gets a suggestion.
		"base_url": source.Text(func(text string) error {
			c.BaseURL = text
			_, err := ParseBaseURL(text)
			return err
		}),
		"first": func(value any) (err error) {
			c.First, err = puzzle.ParseDate(dateText(value))
			return err
		},
		"horizon": func(value any) (err error) {
			c.Horizon, err = ParseHorizon(dateText(value))
			return err
		},
		"hide": source.List(`["solver", "match"]`, func(names []string) error {
			c.Hide = names
			return checkPageNames(names, hideable)
		}),
		"embed_in": source.List(`["https://example.org"]`, func(texts []string) (err error) {
			c.EmbedIn, err = parseFramers(texts)
			return err
		}),
		"allow_origins": source.List(`["https://example.org"]`, func(texts []string) (err error) {
			c.AllowOrigins, err = parseOrigins(texts)
			return err
		}),
		"preview_image": source.Into(&c.PreviewImage),
		"cards":         source.Switch(&c.Cards),
		"feed":          source.Switch(&c.Feed),
	}
}

// dateText lets a date be written with or without quotes.
func dateText(value any) string {
	if date, ok := value.(toml.LocalDate); ok {
		return date.String()
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func checkPageNames(names, known []string) error {
	for _, name := range names {
		if !slices.Contains(known, name) {
			return source.Unknown("page", name, known)
		}
	}
	return nil
}
