package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"numberchain/gen/internal/language"
	"numberchain/gen/internal/source"
)

const maxLanguages = 8

// A Translation is the whole site in one more language. An empty field takes the site's own value.
type Translation struct {
	// Language is a BCP 47 tag. In lower case, it is the first part of the translation's addresses.
	Language           string
	Title, Description string
	// Labels holds the games' labels by name, with "" for the main game.
	Labels map[string]string

	table source.Table
}

func (t *Translation) declarations() declarations {
	return declarations{
		"title":       declare(&t.Title, source.Text, plainLine, checkNotBlank),
		"description": declare(&t.Description, source.Text, plainLine),
	}
}

func decodeTranslations(value any) ([]Translation, error) {
	return decodeNamedTables(value, "[languages.fr]", func(t *Translation, name string, table source.Table) error {
		t.Language, t.table, t.Labels = name, table, map[string]string{}
		readLabel := func(game string, value any) (err error) {
			var label string
			err = declare(&label, source.Text, plainLine, checkNotBlank).read(value)
			t.Labels[game] = label
			return err
		}
		fields := t.declarations().fields()
		fields["label"] = func(value any) error { return readLabel("", value) }
		fields["labels"] = func(value any) error {
			labels, err := source.Subtable(value)
			for _, entry := range labels.Entries {
				if err := readLabel(entry.Key, entry.Value); err != nil {
					return fmt.Errorf("%s %w", entry.Key, err)
				}
			}
			return err
		}
		return readSubtable(table, fields)
	})
}

// checkTranslations is given the whole Config, since a translation must fit the site's own language and its games.
func (c *Config) checkTranslations() (err error) {
	if c.Languages, err = checkEach(c.Languages, (*Translation).declarations); err != nil {
		return err
	}
	var games []string
	for _, game := range c.Games {
		games = append(games, game.Name)
	}
	tags := []string{c.Language}
	for i := range c.Languages {
		t := &c.Languages[i]
		if t.Language, err = language.ParseTag(t.Language); err != nil {
			return t.Locate(err)
		}
		if slices.Contains(tags, t.Language) {
			return t.Locate(fmt.Errorf("the site is in %q already", t.Language))
		}
		if tags = append(tags, t.Language); len(tags) > maxLanguages {
			return t.Locate(fmt.Errorf("a site may have up to %d languages, counting its own", maxLanguages))
		}
		for _, game := range slices.Sorted(maps.Keys(t.Labels)) {
			if game != "" && !slices.Contains(games, game) {
				return t.table.Locate("labels", fmt.Errorf(`labels: there is no [games.%s]; for the main game, write label = "…"`, game))
			}
		}
	}
	return nil
}

// Folder returns the first part of the translation's addresses, such as "fr".
func (t Translation) Folder() string { return strings.ToLower(t.Language) }

// Locate puts the file and the line of the translation's heading before an error.
func (t Translation) Locate(err error) error { return t.table.Locate("", err) }

// Tags lists the site's languages, its own first.
func (c Config) Tags() []string {
	tags := []string{cmp.Or(c.Language, language.English)}
	for _, t := range c.Languages {
		tags = append(tags, t.Language)
	}
	return tags
}
