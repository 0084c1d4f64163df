package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Table is the keys of a file, or of one heading in it, with their lines.
type Table struct {
	File string
	// Heading is such as "[rules]" or "[[games.mini.schedule]]". It is empty, and Line is 0, for the whole file.
	Heading string
	Line    int
	// Entries are in the order of the file.
	Entries []Entry
}

// An Entry is one key of a table. In TOML its value may be a [Table], or a []any of them.
type Entry struct {
	Key   string
	Value any
	Line  int
}

// Read passes each value to its field, and stops at the first mistake. A field may read a subtable in turn.
func (t Table) Read(fields Fields) error {
	for _, entry := range t.Entries {
		if err := fields.Take(entry); err != nil {
			return t.Locate(entry.Key, err)
		}
	}
	return nil
}

// Refuse reports the first key that belongs to another table's fields. The advice follows the key's name.
func (t Table) Refuse(others Fields, advice string) error {
	for _, entry := range t.Entries {
		if others[entry.Key] != nil {
			return t.Locate(entry.Key, fmt.Errorf("%s %s", entry.Key, advice))
		}
	}
	return nil
}

// locatedError already names its file and line, so the tables around it add nothing.
type locatedError struct{ error }

func (e locatedError) Unwrap() error { return e.error }

// Locate puts the file, a key's line and the heading before an error. For a key that the table lacks it gives the heading's line.
// The zero Table stands for settings that came from no file, and adds nothing.
func (t Table) Locate(key string, err error) error {
	if located, ok := errors.AsType[locatedError](err); ok {
		return located
	}
	if err == nil || t.File == "" {
		return err
	}
	line := t.Line
	if i := slices.IndexFunc(t.Entries, func(entry Entry) bool { return entry.Key == key }); i >= 0 {
		line = t.Entries[i].Line
	}
	if t.Heading != "" {
		err = fmt.Errorf("%s %w", t.Heading, err)
	}
	return locatedError{Errorf(t.File, line, "%w", err)}
}

func sortByLine(entries []Entry) {
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Key, b.Key)) })
}
