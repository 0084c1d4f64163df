package gen

import (
	"io/fs"
	"path"
	"regexp"

	"numberchain"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
)

// A Starter is a built-in file, ready for an owner to edit.
type Starter struct {
	// Path is where it goes in the site's folder, such as "content/faq.md".
	Path string
	Data []byte
	// Untranslated marks a text that is in English because the site's language is not built in.
	Untranslated bool
}

// messageLine matches every line of a catalogue but a table's heading and an empty one.
var messageLine = regexp.MustCompile(`(?m)^[^\[\n].*$`)

const messagesAdvice = "# # To change a message, take the first # from its line. The others keep their built-in text.\n\n"

// Starters lists the built-in files that an owner may replace, in the site's languages and for its rules. The first is the catalogue.
// That has every message commented out, so that later releases can still improve those that are left alone.
func Starters(config Config) ([]Starter, error) {
	config, err := settings.Check(config)
	if err != nil {
		return nil, err
	}
	builtIn := numberchain.Builtin()
	games, _, err := site.ReadSeries(config, builtIn)
	if err != nil {
		return nil, err
	}
	var starters []Starter
	for _, tag := range config.Tags() {
		texts, err := startersIn(tag, config, games[0])
		if err != nil {
			return nil, err
		}
		starters = append(starters, texts...)
	}
	for _, name := range []string{"templates/layouts/head.html", "templates/layouts/footer.html", "templates/icons/icon.svg"} {
		data, err := fs.ReadFile(builtIn, name)
		if err != nil {
			return nil, err
		}
		starters = append(starters, Starter{Path: name, Data: data})
	}
	return starters, nil
}

// startersIn returns the catalogue and the articles of one of the site's languages.
func startersIn(tag string, config Config, main *site.Series) ([]Starter, error) {
	builtIn := numberchain.Builtin()
	messages, err := language.Read(builtIn, tag, language.OwnersMessages)
	if err != nil {
		return nil, err
	}
	from, isUntranslated := language.Find(builtIn, tag, path.Base(language.OwnersMessages))
	catalogue, err := fs.ReadFile(builtIn, from)
	if err != nil {
		return nil, err
	}
	suffix := ""
	if tag != config.Language {
		suffix = "." + tag
	}
	commented := append([]byte(messagesAdvice), messageLine.ReplaceAll(catalogue, []byte("# $0"))...)
	starters := []Starter{{"content/messages" + suffix + ".toml", commented, isUntranslated}}

	facts := site.NewFacts(config, main, messages)
	for _, article := range site.BuiltInArticles {
		from, isUntranslated := language.Find(builtIn, tag, article+".md")
		data, err := facts.ReadArticle(builtIn, from)
		if err != nil {
			return nil, err
		}
		starters = append(starters, Starter{"content/" + article + suffix + ".md", data, isUntranslated})
	}
	return starters, nil
}
