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

// ReadTOML hands each value of a TOML text to its field.
func (f Fields) ReadTOML(file string, text []byte) error {
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = syntax.Position()
		}
		return Errorf(file, line, "%w", f.explainTOML(text, line, err))
	}
	return f.take(file, text, values)
}

var unquotedValue = regexp.MustCompile(`^\s*(\w+)\s*=\s*([^\s"'\[{#][^#]*?)\s*(#.*)?$`)

// explainTOML improves on the parser's words for the commonest slip, a value with no straight quotes.
func (f Fields) explainTOML(text []byte, line int, err error) error {
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	lines := strings.Split(string(text), "\n")
	if line < 1 || line > len(lines) || strings.Contains(reason, "already") {
		return errors.New(reason)
	}
	if strings.Contains(lines[line-1], "\u00a0") {
		return errors.New("this line has a non-breaking space; type its spaces again")
	}
	match := unquotedValue.FindStringSubmatch(lines[line-1])
	if match == nil || f[match[1]] == nil {
		return fmt.Errorf(`%s; each line should read like: key = "value"`, reason)
	}
	key, value := match[1], strings.Trim(match[2], "“”‘’")
	if err := f[key](value); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return fmt.Errorf("%s needs straight double quotes: %s = %q", key, key, value)
}

var yamlLine = regexp.MustCompile(`line (\d+): (.*)`)

// ReadYAML hands each value of a YAML text to its field.
func (f Fields) ReadYAML(file string, text []byte) error {
	var values map[string]any
	if err := yaml.Unmarshal(text, &values); err != nil {
		line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if match := yamlLine.FindStringSubmatch(reason); match != nil {
			line, _ = strconv.Atoi(match[1])
			reason = match[2]
		}
		return Errorf(file, line, `%s; each line should read like: key: "value"`, reason)
	}
	return f.take(file, text, values)
}

func (f Fields) take(file string, text []byte, values map[string]any) error {
	lines := keyLines(text)
	keys := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
		return cmp.Or(cmp.Compare(lines[a], lines[b]), cmp.Compare(a, b))
	})
	for _, key := range keys {
		field, known := f[key]
		if !known {
			return Errorf(file, lines[key], "%w", Unknown("key", key, slices.Sorted(maps.Keys(f))))
		}
		if err := field(values[key]); err != nil {
			return Errorf(file, lines[key], "%s: %w", key, err)
		}
	}
	return nil
}

var leadingKey = regexp.MustCompile(`^[\s\[]*["']?([^"'=:.\]#]*?)["']?\s*[=:.\]]`)

// keyLines finds the line of each key, which neither parser keeps for a map.
func keyLines(text []byte) map[string]int {
	lines := map[string]int{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		if match := leadingKey.FindSubmatch(line); match != nil && lines[string(match[1])] == 0 {
			lines[string(match[1])] = i + 1
		}
	}
	return lines
}
