package language

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"numberchain"
	"numberchain/gen/internal/source"
)

const (
	// Folder holds a folder for each language, with its catalogue and its articles.
	Folder = "content/languages"
	// OwnersMessages replaces any messages, whatever the language.
	OwnersMessages = "content/messages.toml"

	catalogueName = "messages.toml"
)

// Read gathers a language's messages: English first, then each catalogue that is closer to the tag, then the owner's.
// A message that is unknown or invalid is skipped with a warning, so that a later release can remove a key.
func Read(sources fs.FS, tag string) (*Catalogue, error) {
	c := newCatalogue(tag)
	english, err := readEntries(numberchain.Builtin(), Folder+"/"+English+"/"+catalogueName)
	if err != nil {
		return nil, err
	}
	for _, entry := range english {
		if c.english[entry.Key], err = readMessage(entry.Value); err != nil {
			return nil, fmt.Errorf("the built-in message %s %w", entry.Key, err)
		}
	}
	c.messages = maps.Clone(c.english)

	for _, layer := range slices.Backward(fallbackChain(tag)) {
		// An owner's catalogue for a built-in language adds to that one, so that it may lack newer messages.
		for _, fsys := range []fs.FS{numberchain.Builtin(), sources} {
			if err := c.merge(fsys, Folder+"/"+layer+"/"+catalogueName, isEnglish(layer)); err != nil {
				return nil, err
			}
		}
	}
	if err := c.merge(sources, OwnersMessages, isEnglish(tag)); err != nil {
		return nil, err
	}
	return c, nil
}

// CheckAvailable fails for a language that has no messages, unless the owner has a messages.toml.
func (c *Catalogue) CheckAvailable(sources fs.FS) error {
	if !c.IsEnglish() && len(c.translated) == 0 && !exists(sources, OwnersMessages) {
		return fmt.Errorf(`there are no messages for the language %q; choose from %s, or run "numberchain copy messages.toml" and translate that file`,
			c.Tag, strings.Join(BuiltIn(), ", "))
	}
	return nil
}

// BuiltIn lists the languages that come with the program.
func BuiltIn() (tags []string) {
	folders, _ := fs.ReadDir(numberchain.Builtin(), Folder) // It is embedded, so it cannot fail.
	for _, folder := range folders {
		tags = append(tags, folder.Name())
	}
	return tags
}

// Find returns the path of a language's version of a file, such as "faq.md", and whether that had to be the English one.
func Find(sources fs.FS, tag, name string) (path string, isUntranslated bool) {
	for _, layer := range fallbackChain(tag) {
		if path = Folder + "/" + layer + "/" + name; exists(sources, path) {
			return path, isEnglish(layer) && !isEnglish(tag)
		}
	}
	return path, !isEnglish(tag)
}

func exists(fsys fs.FS, name string) bool {
	_, err := fs.Lstat(fsys, name)
	return err == nil
}

// merge adds a file's messages, replacing earlier ones. A missing file adds none.
func (c *Catalogue) merge(fsys fs.FS, file string, isInEnglish bool) error {
	if !exists(fsys, file) {
		return nil
	}
	entries, err := readEntries(fsys, file)
	for _, entry := range entries {
		if err := c.set(entry.Key, entry.Value, isInEnglish); err != nil {
			c.Warnings = append(c.Warnings, source.Errorf(file, entry.Line, "this message is skipped: %w", err))
		}
	}
	return err
}

func (c *Catalogue) set(key string, value any, isInEnglish bool) error {
	english, known := c.english[key]
	if !known {
		return source.Unknown("key", key, c.similarKeys(key))
	}
	m, err := readMessage(value)
	if err == nil {
		err = m.checkAgainst(key, english)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	// An owner may change one plural form and leave the others, but must not mix two languages.
	if isSameLanguage := isInEnglish || c.translated[key]; m.forms != nil && isSameLanguage {
		forms := map[string]string{}
		maps.Copy(forms, c.messages[key].forms)
		maps.Copy(forms, m.forms)
		m.forms = forms
	}
	if m.forms != nil && m.forms["other"] == "" {
		return fmt.Errorf(`%s: the plural form "other" is missing`, key)
	}
	c.messages[key] = m
	if !isInEnglish {
		c.translated[key] = true
	}
	return nil
}

// similarKeys lists the keys in the same table as an unknown one, or else those of the same name in any table,
// or else the tables.
func (c *Catalogue) similarKeys(unknown string) []string {
	table, name, hasTable := strings.Cut(unknown, ".")
	if !hasTable {
		name = table
	}
	var inTable, sameName, tables []string
	for _, key := range slices.Sorted(maps.Keys(c.english)) {
		itsTable, itsName, _ := strings.Cut(key, ".")
		tables = append(tables, "["+itsTable+"]")
		if itsTable == table {
			inTable = append(inTable, key)
		} else if itsName == name {
			sameName = append(sameName, key)
		}
	}
	switch {
	case inTable != nil:
		return inTable
	case sameName != nil:
		return sameName
	}
	return slices.Compact(tables)
}

// readEntries lists a catalogue's values in the order of the file, under keys such as "game.finish".
func readEntries(fsys fs.FS, file string) ([]source.Entry, error) {
	text, err := source.ReadText(fsys, file)
	if err != nil {
		return nil, err
	}
	tables, err := source.Fields{}.ParseTOML(file, text)
	lines := keyLines(text)
	var entries []source.Entry
	for _, table := range tables {
		values, isTable := table.Value.(map[string]any)
		if !isTable {
			entries = append(entries, table)
		}
		for name, value := range values {
			key := table.Key + "." + name
			entries = append(entries, source.Entry{Key: key, Value: value, Line: cmp.Or(lines[key], table.Line)})
		}
	}
	slices.SortFunc(entries, func(a, b source.Entry) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Key, b.Key)) })
	return entries, err
}

// keyLines finds the first line of each message, which the TOML decoder does not keep.
func keyLines(text []byte) map[string]int {
	lines := map[string]int{}
	var parser unstable.Parser
	parser.Reset(text)
	var table []string
	line, counted := 1, 0
	for parser.NextExpression() {
		expression := parser.Expression()
		path := slices.Clone(table)
		if expression.Kind != unstable.KeyValue {
			path = nil
		}
		for keys := expression.Key(); keys.Next(); {
			path = append(path, string(keys.Node().Data))
			offset := int(keys.Node().Raw.Offset)
			line, counted = line+source.LineAt(text[counted:], offset-counted)-1, offset
		}
		if expression.Kind != unstable.KeyValue {
			table = path
		}
		if key := strings.Join(path[:min(2, len(path))], "."); lines[key] == 0 {
			lines[key] = line
		}
	}
	return lines
}
