package settings

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
)

// declarations are the settings of one table, by key.
type declarations map[string]setting

type setting struct {
	// read takes a value from the file or from a flag.
	read func(value any) error
	// check is for a field that Go code may have set. The zero value always passes.
	check func() error
}

// declare joins a field to its decoder. A check may rewrite the value, as "FR" to "fr".
func declare[T any](field *T, decode source.Decoder[T], checks ...func(T) (T, error)) setting {
	runChecks := func() (err error) {
		for _, check := range checks {
			if *field, err = check(*field); err != nil {
				break
			}
		}
		return err
	}
	return setting{
		read: func(value any) (err error) {
			if *field, err = decode(value); err != nil {
				return err
			}
			return runChecks()
		},
		check: func() error {
			if reflect.ValueOf(*field).IsZero() {
				return nil
			}
			return runChecks()
		},
	}
}

func (d declarations) fields() source.Fields {
	fields := source.Fields{}
	for key, setting := range d {
		fields[key] = setting.read
	}
	return fields
}

func (d declarations) check() error {
	for _, key := range slices.Sorted(maps.Keys(d)) {
		if err := d[key].check(); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

// checkEach checks a copy of a list of tables, since the caller of [Check] keeps the original.
func checkEach[T any](tables []T, declare func(*T) declarations) ([]T, error) {
	tables = slices.Clone(tables)
	for i := range tables {
		if err := declare(&tables[i]).check(); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// readSubtable knows the likeliest mistake: TOML gives a line that is added at the end of the file to the last heading.
func readSubtable(table source.Table, fields source.Fields) error {
	misplaced := new(Config).declarations().fields()
	maps.DeleteFunc(misplaced, func(key string, _ func(any) error) bool { return fields[key] != nil })
	if err := table.Refuse(misplaced, "is a setting of the whole site; move it above the first line in square brackets"); err != nil {
		return err
	}
	return table.Read(fields)
}

// decodeNamedTables reads tables with headings such as the example, in the order of the file.
func decodeNamedTables[T any](value any, example string, read func(item *T, name string, table source.Table) error) ([]T, error) {
	wrongShape := fmt.Errorf("must be a heading with a name, such as %s", example)
	parent, isTable := value.(source.Table)
	if !isTable {
		return nil, wrongShape
	}
	items := make([]T, len(parent.Entries))
	for i, entry := range parent.Entries {
		table, isTable := entry.Value.(source.Table)
		if !isTable {
			return nil, wrongShape
		}
		if err := read(&items[i], entry.Key, table); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func plainLine(text string) (string, error) { return source.PlainLine(text), nil }

func checkNotBlank(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return text, errors.New("must not be empty")
	}
	return text, nil
}

// anyAsText lets a page such as 2026.md be named without quotes.
func anyAsText(value any) (string, error) { return fmt.Sprint(value), nil }

// dateLike lets a date be written with or without quotes.
func dateLike[T any](parse func(string) (T, error)) source.Decoder[T] {
	return func(value any) (T, error) { return parse(strings.TrimSpace(fmt.Sprint(value))) }
}
