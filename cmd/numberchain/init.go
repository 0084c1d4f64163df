package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"numberchain"
	"numberchain/gen/puzzle"
)

type initCommand struct {
	Dir   string       `arg:"" optional:"" default:"." help:"The folder for the site (default: this one)."`
	Today *puzzle.Date `placeholder:"DATE" help:"The date of puzzle #1 (default: today)."`
}

const nextSteps = `Wrote %s, with puzzle #1 on %s and a seed of your own.

Next:%s
  1. Preview it:       numberchain serve
  2. Set its address:  fill in base_url, and your title, in content/site.toml
  3. Build it:         numberchain build
  4. Publish it:       drop the folder public/ on https://app.netlify.com/drop,
                       or push what is in it to a GitHub Pages branch

Keep content/: its seed is what makes these puzzles yours.
`

func (c *initCommand) Run() error {
	// The owner's own date, so that #1 is open when they first look.
	today := puzzle.DateOf(time.Now())
	override(&today, c.Today)

	settings, err := fs.ReadFile(numberchain.Builtin(), "content/site.toml")
	if err != nil {
		return err
	}
	settings = withSetting(settings, "first", today.String())
	settings = withSetting(settings, "seed", `"`+strings.ToLower(rand.Text()[:16])+`"`)

	name := filepath.Join(c.Dir, "content", "site.toml")
	if err := createFile(name, settings); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already, and init overwrites nothing; edit it, or name a new folder", name)
	} else if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	enter := ""
	if filepath.Clean(c.Dir) != "." {
		enter = ` (after cd "` + c.Dir + `")`
	}
	_, err = fmt.Printf(nextSteps, name, today, enter)
	return err
}

// withSetting puts a value in place of a key's commented default.
func withSetting(settings []byte, key, value string) []byte {
	return regexp.MustCompile(`(?m)^# `+key+` = .*$`).ReplaceAllLiteral(settings, []byte(key+" = "+value))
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
