package language

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"numberchain"
	"numberchain/gen/internal/source"
)

const (
	// Folder holds a folder for each language, with its catalogue and its articles.
	Folder = "content/languages"
	// OwnersMessages replaces any messages of the site's own language.
	OwnersMessages = "content/messages.toml"

	catalogueName = "messages.toml"
)

// OwnersMessagesIn returns the file that replaces any messages of one of the site's other languages.
func OwnersMessagesIn(tag string) string { return "content/messages." + tag + ".toml" }

// Read gathers a language's messages: English first, then each catalogue that is closer to the tag, then the owner's.
// A message that is unknown or invalid is skipped with a warning, so that a later release can remove a key.
func Read(sources fs.FS, tag, ownersFile string) (*Catalogue, error) {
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
	if err := c.merge(sources, ownersFile, isEnglish(tag)); err != nil {
		return nil, err
	}
	return c, nil
}

// CheckAvailable fails for a language that has no messages, unless the owner has a file of them.
func (c *Catalogue) CheckAvailable(sources fs.FS, ownersFile string) error {
	if !c.IsEnglish() && len(c.translated) == 0 && !exists(sources, ownersFile) {
		return fmt.Errorf(`there are no messages for the language %q; choose from %s, or run "numberchain copy %s" and translate that file`,
			c.Tag, strings.Join(BuiltIn(), ", "), path.Base(ownersFile))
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
func Find(sources fs.FS, tag, name string) (file string, isUntranslated bool) {
	for _, layer := range fallbackChain(tag) {
		if file = Folder + "/" + layer + "/" + name; exists(sources, file) {
			return file, isEnglish(layer) && !isEnglish(tag)
		}
	}
	return file, !isEnglish(tag)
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
	catalogue, err := source.ParseTOML(file, text)
	var entries []source.Entry
	for _, group := range catalogue.Entries {
		table, isTable := group.Value.(source.Table)
		if !isTable {
			entries = append(entries, group)
		}
		for _, entry := range table.Entries {
			entry.Key = group.Key + "." + entry.Key
			entries = append(entries, entry)
		}
	}
	return entries, err
}
