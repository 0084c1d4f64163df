package main

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"numberchain"
	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

type initCommand struct {
	Dir      string       `arg:"" optional:"" default:"." help:"The folder for the site (default: this one)."`
	Today    *puzzle.Date `placeholder:"DATE" help:"The date of puzzle #1 (default: today)."`
	Language *string      `setting:"language" placeholder:"CODE" help:"The language that players see, such as fr (default: en)."`
	Level    *string      `setting:"level" placeholder:"NAME" help:"How hard the puzzles are: junior, easy, classic or hard (default: classic)."`
	Rising   bool         `help:"Make each week get harder from Monday to Saturday."`
}

const nextSteps = `Wrote %s, with puzzle #1 on %s and a seed of your own.

Next:%s
  1. Preview it:       numberchain serve
  2. Make it yours:    set your title in content/site.toml
  3. Publish it:       numberchain deploy https://github.com/USER/REPOSITORY

For Netlify or another host, fill in base_url too. Then run numberchain build,
and drop the folder public/ on https://app.netlify.com/drop or upload it.

Keep content/: its seed is what makes these puzzles yours.
`

const gitignore = "# The built site, which numberchain can always make again.\n/public/\n"

func (c *initCommand) Run(parsed *kong.Context) error {
	var chosen gen.Config
	if err := applyFlags(parsed, &chosen); err != nil {
		return err
	}
	// The owner's own date, so that #1 is open when they first look.
	today := puzzle.DateOf(time.Now())
	override(&today, c.Today)

	settings, err := fs.ReadFile(numberchain.Builtin(), "content/site.toml")
	if err != nil {
		return err
	}
	settings = withSetting(settings, "first", today.String())
	settings = withSetting(settings, "seed", `"`+strings.ToLower(rand.Text()[:16])+`"`)
	settings = withSetting(settings, "cards", "true")
	if c.Level != nil {
		settings = withSetting(settings, "level", `"`+chosen.Level+`"`)
		settings = withRulesOf(settings, chosen.Level)
	}
	if c.Rising {
		settings = withRisingWeek(settings, chosen.AllGames()[0].Level)
	}
	if c.Language != nil {
		settings = withSetting(settings, "language", `"`+chosen.Language+`"`)
	}

	name := filepath.Join(c.Dir, "content", "site.toml")
	if err := createFile(name, settings); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already, and init overwrites nothing; edit it, or name a new folder", name)
	} else if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	ignored := filepath.Join(c.Dir, ".gitignore")
	if err := createFile(ignored, []byte(gitignore)); err != nil && !errors.Is(err, fs.ErrExist) {
		note("warning: cannot write %s: %v", ignored, cmp.Or(errors.Unwrap(err), err))
	}
	enter := ""
	if filepath.Clean(c.Dir) != "." {
		enter = ` (after cd "` + c.Dir + `")`
	}
	if _, err = fmt.Printf(nextSteps, name, today, enter); err != nil || c.Language == nil {
		return err
	}
	return offerCatalogue(c.Dir, chosen.Language)
}

// offerCatalogue writes the messages to translate, if the language is not built in.
func offerCatalogue(dir, language string) error {
	starters, err := gen.Starters(gen.Config{Language: language})
	if err != nil || !starters[0].Untranslated {
		return err
	}
	name, err := writeStarter(dir, starters[0])
	if err == nil {
		_, err = fmt.Printf("\nThe language %q is not built in, so the site is in English until you translate %s.\n", language, name)
	}
	return err
}

// withSetting puts a value in place of a key's commented default.
func withSetting(settings []byte, key, value string) []byte {
	return replaceDefault(settings, key, key+" = "+value)
}

// withRulesOf shows a level's own values in the commented rules, so that the owner sees what they would change.
func withRulesOf(settings []byte, level string) []byte {
	rules, _ := puzzle.Level(level)
	for key, value := range puzzlejson.RulesByKey(rules) {
		settings = replaceDefault(settings, key, "# "+key+" = "+value)
	}
	return bytes.Replace(settings, []byte("classic's"), []byte(level+"'s"), 1)
}

// replaceDefault replaces a key's first commented line. Any later one is part of an example.
func replaceDefault(settings []byte, key, line string) []byte {
	at := regexp.MustCompile(`(?m)^# ` + key + ` = .*$`).FindIndex(settings)
	if at == nil {
		return settings
	}
	return slices.Concat(settings[:at[0]], []byte(line), settings[at[1]:])
}

func createFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err != nil {
		// Half a file would stop the next init, and might lack the seed.
		_ = os.Remove(name)
	}
	return err
}
