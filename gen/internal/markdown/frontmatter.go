package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"numberchain/gen/internal/source"
)

// FrontMatter is the metadata at the top of a file: YAML between "---" lines, or TOML between "+++" lines.
type FrontMatter struct {
	Title       string
	Description string
	// InMenu is nil if there is no "menu" key. Place is the position in the menu, or nil if none is given.
	InMenu *bool
	Place  *int
	// Draft marks a page that is not to be published.
	Draft bool
}

// ignoredKeys are common in other tools' pages, and an owner expects nothing of them here.
var ignoredKeys = []string{"author", "authors", "categories", "category", "date", "lastmod", "layout", "tags"}

const (
	// A word processor turns "---" into a long dash, with or without a hyphen, and may export it after a backslash.
	yamlFence = `\\?(?:[\p{Pd}−]{2,3}|[–—―])`
	tomlFence = `\+\+\+`
	fenceEnd  = `[\t\p{Zs}]*(?:\n|$)`
	// A "---" that is not followed by a key is a horizontal rule.
	yamlStart = `(?:\s*#.*\n)*\s*(?:["']?[\w-]+["']?[\t\p{Zs}]*[:=]|---|(?:[^-\n].*\n)+(?i:title|draft):)`
)

var (
	opensFrontMatter = regexp.MustCompile(`^\s*(?:(` + tomlFence + `)` + fenceEnd + `|(` + yamlFence + `)` + fenceEnd + yamlStart + `)`)
	closesYAML       = regexp.MustCompile(`\n` + yamlFence + fenceEnd)
	closesTOML       = regexp.MustCompile(`\n` + tomlFence + fenceEnd)
)

// readFrontMatter reads the front matter and returns the rest. Blank lines
// replace the front matter, so that line numbers still match the file.
func (d *Document) readFrontMatter(content []byte) (body []byte, err error) {
	opening := opensFrontMatter.FindSubmatchIndex(content)
	if opening == nil {
		return content, nil
	}
	fence, closes, start := "+++", closesTOML, opening[3]
	if start < 0 {
		fence, closes, start = "---", closesYAML, opening[5]
	}
	closing := closes.FindIndex(content[start:])
	if closing == nil {
		return nil, source.Errorf(d.file, source.LineAt(content, start), "the front matter has no closing %q line", fence)
	}
	end, rest := start+closing[0], start+closing[1]
	matter := append(lineEnds(content[:start]), bytes.TrimLeftFunc(content[start:end], isPadding)...)

	fields := d.fields()
	var table source.Table
	if fence == "+++" {
		table, err = source.ParseTOML(d.file, matter)
	} else {
		table, err = source.ParseYAML(d.file, quoteText(matter))
	}
	// The page may come from another tool, so an entry that makes no sense here does not stop the build.
	for _, entry := range table.Entries {
		if entry.Key = strings.ToLower(entry.Key); slices.Contains(ignoredKeys, entry.Key) {
			continue
		}
		if err := fields.Take(entry); err != nil {
			d.warnAt(entry.Line, "%w (this line is ignored)", err)
		}
	}
	return append(lineEnds(content[:rest]), content[rest:]...), err
}

func isPadding(char rune) bool { return unicode.Is(unicode.Zs, char) }

var draftLine = regexp.MustCompile(`(?i)^(?:draft[\s\p{Zs}]*[:=]\PL*(?:true|yes)|published[\s\p{Zs}]*[:=]\PL*(?:false|no))\PL*$`)

// hasStrayDraftLine finds a draft whose front matter was taken for text,
// as when a word processor has turned the "---" lines into borders.
func (d *Document) hasStrayDraftLine() bool {
	for block := d.root.FirstChild(); block != nil; block = block.NextSibling() {
		if block.IsRaw() {
			continue
		}
		for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
			if draftLine.Match(line.Value(d.text)) {
				return true
			}
		}
	}
	return false
}

func lineEnds(text []byte) []byte {
	return bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n")))
}

func (f *FrontMatter) fields() source.Fields {
	return source.Fields{
		"title":       source.Into(&f.Title, decodeLine),
		"description": source.Into(&f.Description, decodeLine),
		"menu":        f.setMenu,
		// Any value but a clear "no" makes a draft, since publishing cannot be undone.
		"draft": func(value any) error {
			f.Draft = f.Draft || value != nil && !isOneOf(value, noWords)
			return nil
		},
		"published": func(value any) error {
			f.Draft = f.Draft || isOneOf(value, noWords)
			return nil
		},
	}
}

func decodeLine(value any) (string, error) {
	text, err := source.Text(value)
	return source.PlainLine(text), err
}

var (
	yesWords = []string{"true", "yes", "on"}
	noWords  = []string{"false", "no", "off", "0"}
)

// isOneOf ignores curly quotes, which YAML takes for part of the value.
func isOneOf(value any, words []string) bool {
	return slices.Contains(words, strings.ToLower(strings.Trim(fmt.Sprint(value), " \t\n\u00a0\u202f“”„‘’«»")))
}

func (f *FrontMatter) setMenu(value any) error {
	if place, err := strconv.Atoi(fmt.Sprint(value)); err == nil {
		f.InMenu, f.Place = new(true), &place
	} else if isOneOf(value, yesWords) || isOneOf(value, noWords) {
		f.InMenu = new(isOneOf(value, yesWords))
	} else {
		return errors.New("must be a whole number, such as 3, or false to leave the page out of the menu")
	}
	return nil
}
