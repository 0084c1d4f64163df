package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/alecthomas/kong"

	"numberchain/cmd/numberchain/internal/output"
	"numberchain/gen"
	"numberchain/gen/puzzle"
)

// siteFlags say which site is meant. A flag that is given beats content/site.toml.
type siteFlags struct {
	Dir      string       `default:"." placeholder:"DIR" help:"The folder that holds content/ (default: this one)."`
	BaseURL  *string      `setting:"base_url" placeholder:"URL" help:"The site's public address, such as https://example.org/chain/."`
	Language *string      `setting:"language" placeholder:"CODE" help:"The language that players see, such as fr."`
	Level    *string      `setting:"level" placeholder:"NAME" help:"How hard the puzzles are: junior, easy, classic or hard."`
	First    *string      `setting:"first" placeholder:"DATE" help:"The date of puzzle #1."`
	Horizon  *string      `setting:"horizon" placeholder:"DATE|730d" help:"The last day with a page: a date, or days past today."`
	Seed     *string      `setting:"seed" placeholder:"TEXT" help:"Another seed gives other puzzles."`
	Today    *puzzle.Date `placeholder:"DATE" help:"The day of the build (default: today in UTC)."`

	parsed *kong.Context
}

// AfterApply checks the flags before any file is read. Kong calls it once they are parsed.
func (f *siteFlags) AfterApply(parsed *kong.Context) error {
	if f.Seed != nil && *f.Seed == "" {
		note("warning: --seed is empty, which is a seed of its own; leave the flag out to keep the site's puzzles")
	}
	f.parsed = parsed
	return applyFlags(parsed, &gen.Config{})
}

// applyFlags sets each key that a given flag names in its tag "setting".
func applyFlags(parsed *kong.Context, config *gen.Config) error {
	for _, flag := range parsed.Flags() {
		if key := flag.Tag.Get("setting"); key != "" && !flag.Target.IsNil() {
			if err := config.Set(key, flag.Target.Elem().String()); err != nil {
				return badArgument("--%s: %w", flag.Name, err)
			}
		}
	}
	return nil
}

func (f *siteFlags) sources() fs.FS { return os.DirFS(f.Dir) }

func (f *siteFlags) hasSettings() bool {
	_, err := fs.Stat(f.sources(), "content/site.toml")
	return err == nil
}

func (f *siteFlags) noteDefaults() {
	if !f.hasSettings() {
		note("There is no %s, so the default settings apply. \"numberchain init\" starts a site of your own.", filepath.Join(f.Dir, "content", "site.toml"))
	}
}

func (f *siteFlags) config() (gen.Config, error) {
	if info, err := os.Stat(f.Dir); err != nil || !info.IsDir() {
		return gen.Config{}, badArgument("--dir: there is no folder %q", f.Dir)
	}
	config, err := gen.ReadConfig(f.sources())
	if err != nil {
		return config, err
	}
	if !f.hasSettings() {
		// The default settings would quietly give puzzles other than that site's.
		if folder, found := output.Enclosing(f.Dir); found {
			return config, badArgument("%s is only a part of a site; work in the folder that holds content/, or name that with --dir", folder)
		}
	}
	config.Today = puzzle.DateOf(time.Now().UTC())
	override(&config.Today, f.Today)
	err = applyFlags(f.parsed, &config)
	return config, err
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

// checkedConfig is config for a command that needs the horizon to be valid.
func (f *siteFlags) checkedConfig() (gen.Config, error) {
	config, err := f.config()
	if err != nil {
		return config, err
	}
	if _, err = config.Last(); err == nil {
		return config, nil
	}
	if f.First != nil || f.Horizon != nil || f.Today != nil {
		return config, argumentError{err}
	}
	return config, fmt.Errorf("content/site.toml: %w", err)
}

// load plans the site, and returns it with the settings that it was planned from.
func (f *siteFlags) load() (*gen.Site, gen.Config, error) {
	config, err := f.checkedConfig()
	if err != nil {
		return nil, config, err
	}
	site, err := gen.Load(config, f.sources())
	if err != nil {
		return nil, config, err
	}
	warn(site.Warnings())
	return site, config, nil
}

func warn(warnings []error) {
	for _, warning := range warnings {
		note("warning: %v", warning)
	}
}
