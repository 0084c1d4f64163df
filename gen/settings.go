package gen

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

const settingsFile = "content/site.toml"

// ReadConfig returns the defaults, changed by content/site.toml if dir has one.
func ReadConfig(dir fs.FS) (Config, error) {
	config := Config{
		Title:       "Number chain",
		Description: "Six numbers, four targets, every day.",
		First:       puzzle.DateOf(time.Date(2023, time.August, 9, 0, 0, 0, 0, time.UTC)),
		Horizon:     Horizon{days: 730},
		Seed:        "number-chain",
	}
	// Settings that went unread would quietly give the wrong puzzles.
	if exists(dir, "site.toml") && !exists(dir, settingsFile) {
		return Config{}, errors.New("site.toml is read only as content/site.toml; work in the folder above content/, or move the file")
	}
	sources := withBuiltin(dir)
	text, err := source.ReadText(sources, settingsFile)
	if err != nil {
		return Config{}, err
	}
	pages, err := hideablePages(sources)
	if err != nil {
		return Config{}, err
	}
	err = config.fields(pages).ReadTOML(settingsFile, text)
	return config, err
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
		"hide": func(value any) (err error) {
			c.Hide, err = pageNames(value, hideable)
			return err
		},
	}
}

// dateText lets a date be written with or without quotes.
func dateText(value any) string {
	if date, ok := value.(toml.LocalDate); ok {
		return date.String()
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func pageNames(value any, known []string) ([]string, error) {
	list, ok := value.([]any)
	if !ok {
		return nil, errors.New(`must be a list, such as ["solver", "match"]`)
	}
	var names []string
	for _, item := range list {
		name := fmt.Sprint(item)
		if !slices.Contains(known, name) {
			return nil, source.Unknown("page", name, known)
		}
		names = append(names, name)
	}
	return names, nil
}

func hideablePages(sources fs.FS) ([]string, error) {
	files, err := articleFiles(sources)
	var names []string
	for _, section := range sections {
		names = append(names, section.name)
	}
	for _, file := range files {
		names = append(names, articleName(file))
	}
	return names, err
}
