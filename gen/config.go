package gen

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"

	"numberchain/gen/internal/language"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// maxPuzzles stays under a sitemap's 50,000 addresses and Netlify's 54,000 files a folder.
const maxPuzzles = 40_000

// Config is everything about a site that is not in its Markdown or templates.
// [ReadConfig] gives one with the defaults filled in.
type Config struct {
	// Title and Description follow the language for as long as they hold the built-in English.
	Title       string
	Description string
	// Language is a BCP 47 tag, such as "fr". Empty means English.
	Language string
	// BaseURL is the site's public address. Without one the site is served at
	// the root, and has no sitemap or canonical links.
	BaseURL string
	// First is the date of puzzle #1.
	First   puzzle.Date
	Horizon Horizon
	Seed    string
	// Level is one of [puzzle.Levels], and Rules are changes to it. Empty means classic.
	Level string
	Rules RuleChanges
	// Hide names the pages to leave out, such as "solver".
	Hide []string
	// EmbedIn lists the origins that may frame /embed/, or is just "*". Without any there is no such page.
	EmbedIn []string
	// AllowOrigins lists the other origins from which pages may load scripts, styles, fonts, pictures and data.
	AllowOrigins []string
	// PreviewImage names a file in content/static/, for link previews. Without one the build draws a picture.
	PreviewImage string
	// Cards gives each day a preview picture of its own.
	Cards bool
	// Feed adds feed.xml, which needs a BaseURL.
	Feed bool
	// Today is the day of the build, which the caller must set.
	Today puzzle.Date
}

// settings parses and checks what a Config holds as text.
func (c Config) settings() (site.Settings, error) {
	s := site.Settings{
		Title: c.Title, Description: c.Description, First: c.First, Today: c.Today, Hide: c.Hide,
		PreviewImage: c.PreviewImage, Cards: c.Cards, Feed: c.Feed,
	}
	var err error
	if s.Base, err = ParseBaseURL(c.BaseURL); err != nil {
		return s, fmt.Errorf("base URL: %w", err)
	}
	if s.Language, err = c.language(); err != nil {
		return s, fmt.Errorf("language: %w", err)
	}
	if s.EmbedIn, err = parseFramers(c.EmbedIn); err != nil {
		return s, fmt.Errorf("embed_in: %w", err)
	}
	if s.AllowOrigins, err = parseOrigins(c.AllowOrigins); err != nil {
		return s, fmt.Errorf("allow_origins: %w", err)
	}
	s.Last, err = c.Last()
	return s, err
}

func (c Config) language() (string, error) {
	return ParseLanguage(cmp.Or(c.Language, language.English))
}

// ParseLanguage checks a language's tag, such as "fr-CA", and returns it in its usual letter case.
func ParseLanguage(text string) (string, error) { return language.ParseTag(text) }

// Horizon is the last day that gets a page: a date, or some days past today.
type Horizon struct {
	date puzzle.Date
	days int
}

// ParseHorizon reads a date such as "2030-12-31", or days such as "730d".
func ParseHorizon(text string) (Horizon, error) {
	if digits, ok := strings.CutSuffix(text, "d"); ok {
		days, err := strconv.ParseUint(digits, 10, 20)
		if errors.Is(err, strconv.ErrRange) {
			return Horizon{}, fmt.Errorf("%s is past the limit of 40,000 puzzles in a site", text)
		}
		if err == nil {
			return Horizon{days: int(days)}, nil
		}
	}
	if strings.IndexAny(text, "-/.") <= 0 {
		return Horizon{}, fmt.Errorf(`%q is neither days past today, such as "730d", nor a date, such as "2030-12-31"`, text)
	}
	date, err := puzzle.ParseDate(text)
	return Horizon{date: date}, err
}

// String writes h as [ParseHorizon] reads it.
func (h Horizon) String() string {
	if h.date.IsZero() {
		return strconv.Itoa(h.days) + "d"
	}
	return h.date.String()
}

// MarshalText writes h as [Horizon.String] does.
func (h Horizon) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a horizon as [ParseHorizon] does.
func (h *Horizon) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHorizon(string(text))
	return err
}

// Last returns the date of the last puzzle that gets a page, or why there can be none.
func (c Config) Last() (puzzle.Date, error) {
	if c.First.IsZero() || c.Today.IsZero() {
		return puzzle.Date{}, errors.New("the dates First and Today must both be set")
	}
	last := c.Horizon.date
	if last.IsZero() {
		last = c.Today.AddDays(c.Horizon.days)
	}
	switch count := c.number(last); {
	case count < 1:
		return last, fmt.Errorf("horizon %s is before the first puzzle, %s", last, c.First)
	case count > maxPuzzles:
		return last, fmt.Errorf("%s to horizon %s makes %d puzzles, and the limit is 40,000", c.First, last, count)
	case last.AddDays(1).Time().Year() > 9999:
		return last, errors.New("the horizon must be before 9999-12-31")
	}
	return last, nil
}

func (c Config) number(date puzzle.Date) int { return date.Sub(c.First) + 1 }

// ParseBaseURL checks a site's address and gives its path a last slash.
// The empty text means the root of whichever host serves the site.
func ParseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return &url.URL{Path: "/"}, nil
	}
	base, err := url.Parse(strings.TrimSpace(text))
	switch {
	case err != nil, base.Scheme != "http" && base.Scheme != "https", base.Hostname() == "":
		return nil, fmt.Errorf("%q is not a full web address, such as https://example.org/chain/", text)
	case base.User != nil:
		return nil, errors.New("the address would publish a user name or password; leave it out")
	case strings.ContainsAny(text, "?#"):
		return nil, fmt.Errorf("%q must end with its path; leave out the part from ? or #", text)
	case strings.HasSuffix(base.Path, ".html"):
		return nil, fmt.Errorf("%q names a page; end the address at its folder", text)
	}
	return &url.URL{
		Scheme: base.Scheme,
		Host:   strings.ToLower(base.Host),
		Path:   strings.TrimSuffix(path.Clean("/"+base.Path), "/") + "/",
	}, nil
}
