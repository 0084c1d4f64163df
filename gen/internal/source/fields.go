package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// Fields maps each key that a file may hold to the function that takes its value.
type Fields map[string]func(value any) error

// Text makes a field that takes text alone.
func Text(take func(string) error) func(any) error {
	return func(value any) error {
		text, ok := value.(string)
		if !ok {
			return errors.New("must be text, in double quotes")
		}
		return take(text)
	}
}

// Into makes a field that stores its text.
func Into(target *string) func(any) error {
	return Text(func(text string) error {
		*target = text
		return nil
	})
}

// Switch makes a field that stores true or false.
func Switch(target *bool) func(any) error {
	return func(value any) error {
		var ok bool
		if *target, ok = value.(bool); !ok {
			return errors.New("must be true or false, without quotes")
		}
		return nil
	}
}

// List makes a field that takes a list, with each item as text. The example is for its error.
func List(example string, take func([]string) error) func(any) error {
	return func(value any) error {
		items, ok := value.([]any)
		if !ok {
			return errors.New("must be a list, such as " + example)
		}
		var texts []string
		for _, item := range items {
			texts = append(texts, fmt.Sprint(item))
		}
		return take(texts)
	}
}

// An Entry is one key of a file, with its value.
type Entry struct {
	Key   string
	Value any
	Line  int
}

// Take hands an entry's value to its field.
func (f Fields) Take(entry Entry) error {
	field, known := f[entry.Key]
	if !known {
		return Unknown("key", entry.Key, slices.Sorted(maps.Keys(f)))
	}
	if err := field(entry.Value); err != nil {
		return fmt.Errorf("%s: %w", entry.Key, err)
	}
	return nil
}

// ReadTOML hands each value of a TOML text to its field, and stops at the first mistake.
func (f Fields) ReadTOML(file string, text []byte) error {
	entries, err := f.ParseTOML(file, text)
	for _, entry := range entries {
		if err := f.Take(entry); err != nil {
			return Errorf(file, entry.Line, "%w", err)
		}
	}
	return err
}

// ParseTOML lists the entries of a TOML text. The fields serve to explain a mistake.
func (f Fields) ParseTOML(file string, text []byte) ([]Entry, error) {
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = syntax.Position()
		}
		return nil, Errorf(file, line, "%w", f.explainTOML(text, line, err))
	}
	return InOrder(text, values), nil
}

var yamlLine = regexp.MustCompile(`line (\d+): (.*)`)

// ParseYAML lists the entries of a YAML text.
func ParseYAML(file string, text []byte) ([]Entry, error) {
	var values map[string]any
	if err := yaml.Unmarshal(text, &values); err != nil {
		line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if match := yamlLine.FindStringSubmatch(reason); match != nil {
			line, _ = strconv.Atoi(match[1])
			reason = match[2]
		}
		if strings.HasPrefix(reason, "cannot unmarshal") {
			reason = "there is no colon after the key"
		}
		return nil, Errorf(file, line, `%s; each line should read like: key: "value"`, reason)
	}
	return InOrder(text, values), nil
}

// InOrder lists the values that were read from a text, in the order of their lines.
func InOrder(text []byte, values map[string]any) []Entry {
	lines := KeyLines(text)
	var entries []Entry
	for key, value := range values {
		entries = append(entries, Entry{key, value, lines[key]})
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Key, b.Key)) })
	return entries
}

var leadingKey = regexp.MustCompile(`^[\s\[]*["']?([^"'=:.\]#]*?)["']?\s*[=:.\]]`)

// KeyLines finds the line of each key, which neither parser keeps for a map.
func KeyLines(text []byte) map[string]int {
	lines := map[string]int{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		if match := leadingKey.FindSubmatch(line); match != nil && lines[string(match[1])] == 0 {
			lines[string(match[1])] = i + 1
		}
	}
	return lines
}
