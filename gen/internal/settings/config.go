// Package settings declares what an owner may set, and reads and checks it.
//
// A new setting is a field of [Config] and a line in Config.declarations.
// A new rule is a field of [puzzle.Rules] and of [RuleChanges], and a line in RuleChanges.declarations.
package settings

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	"numberchain/gen/internal/language"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// File is where an owner's settings are.
const File = "content/site.toml"

// Config is everything about a site that is not in its Markdown or templates.
type Config struct {
	// Title and Description follow the language for as long as they hold the built-in English.
	Title       string
	Description string
	// Language is a BCP 47 tag, such as "fr". Empty means English.
	Language string
	// BaseURL is the site's public address. Without one the site is served at
	// the root, and has no sitemap or canonical links.
	BaseURL string
	Horizon Horizon
	// First is the date of puzzle #1.
	First puzzle.Date
	Seed  string
	// Level is one of [puzzle.Levels], and Rules are changes to it. Empty means classic.
	Level string
	Rules RuleChanges
	// Schedule changes the rules by date. Each entry that covers a date applies in turn.
	Schedule []ScheduleEntry
	// Label names the main game, which the five fields above describe. Games are the others.
	Label string
	Games []Game
	// Languages are those in which the site is shown besides Language.
	Languages []Translation
	// Hide names the pages to leave out, such as "solver".
	Hide []string
	// EmbedIn lists the origins that may frame /embed/, or is just "*". Without any there is no such page.
	EmbedIn []string
	// AllowOrigins lists the other origins from which pages may load scripts, styles, fonts, pictures and data.
	AllowOrigins []string
	// Logo names a picture in content/static/, which takes the place of the icon and the title.
	Logo string
	// PreviewImage names a file in content/static/, for link previews. Without one the build draws a picture.
	PreviewImage string
	// Cards gives each day a preview picture of its own.
	Cards bool
	// Feed adds feed.xml, which needs a BaseURL.
	Feed bool
	// Today is the day of the build, which the caller must set.
	Today puzzle.Date
}

// declarations gives each key of the file its field, its decoder and any checks.
func (c *Config) declarations() declarations {
	origins := source.List(anyAsText, `a list, such as ["https://example.org"]`)
	all := declarations{
		"title":         declare(&c.Title, source.Text, plainLine, checkNotBlank),
		"description":   declare(&c.Description, source.Text, plainLine),
		"language":      declare(&c.Language, source.Text, language.ParseTag),
		"base_url":      declare(&c.BaseURL, source.Text, checkBaseURL),
		"horizon":       declare(&c.Horizon, dateLike(ParseHorizon)),
		"hide":          declare(&c.Hide, source.List(anyAsText, `a list, such as ["solver", "match"]`)),
		"embed_in":      declare(&c.EmbedIn, origins, parseEmbedOrigins),
		"allow_origins": declare(&c.AllowOrigins, origins, parseOrigins),
		"logo":          declare(&c.Logo, source.Text),
		"preview_image": declare(&c.PreviewImage, source.Text),
		"cards":         declare(&c.Cards, source.Bool),
		"feed":          declare(&c.Feed, source.Bool),
		"games":         declare(&c.Games, decodeGames, checkGames),
		"languages":     declare(&c.Languages, decodeTranslations),
	}
	maps.Copy(all, gameDeclarations(&c.Label, &c.Seed, &c.Level, &c.First, &c.Rules, &c.Schedule))
	return all
}

// Read returns the defaults, changed by the settings file. The pages are those that "hide" may name.
func Read(sources fs.FS, pages []string) (Config, error) {
	config := Config{
		Title:       "Number chain",
		Description: "Six numbers, four targets, every day.",
		First:       puzzle.DateOf(time.Date(2023, time.August, 9, 0, 0, 0, 0, time.UTC)),
		Horizon:     Horizon{days: 730},
		Seed:        "number-chain",
	}
	text, err := source.ReadText(sources, File)
	if err != nil {
		return config, err
	}
	table, err := source.ParseTOML(File, text)
	if err != nil {
		return config, err
	}
	if err := table.Refuse(new(RuleChanges).fields(), "is a rule; put it below a line that reads [rules]"); err != nil {
		return config, err
	}
	if err := table.Read(config.declarations().fields()); err != nil {
		return config, err
	}
	for _, name := range config.Hide {
		if !slices.Contains(pages, name) {
			return config, table.Locate("hide", fmt.Errorf("hide: %w", source.Unknown("page", name, pages)))
		}
	}
	return config, nil
}

// Locate gives the line of a key to a mistake that shows only once other files are read.
func Locate(sources fs.FS, key string, mistake error) error {
	text, _ := source.ReadText(sources, File)
	table, err := source.ParseTOML(File, text)
	if err != nil {
		return err
	}
	return table.Locate(key, fmt.Errorf("%s: %w", key, mistake))
}

// Set changes one setting as the line key = "text" in content/site.toml would.
func (c *Config) Set(key, text string) error {
	fields := c.declarations().fields()
	if fields[key] == nil {
		return source.Unknown("key", key, slices.Sorted(maps.Keys(fields)))
	}
	return fields[key](text)
}

// Check returns a Config whose settings have all passed their checks, or the first mistake in it.
func Check(c Config) (Config, error) {
	c.Language = cmp.Or(c.Language, language.English)
	if err := c.declarations().check(); err != nil {
		return c, err
	}
	err := c.checkTranslations()
	return c, err
}

func checkBaseURL(text string) (string, error) {
	_, err := ParseBaseURL(text)
	return text, err
}
