package language

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"

	"numberchain/gen/internal/source"
)

const firstWeekdayKey = "date.first_weekday"

// formNames are CLDR's plural forms.
var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

var placeholder = regexp.MustCompile(`\{([^{}]*)\}`)

// A message is plain text, a list such as the months, or a text for each plural form.
type message struct {
	text  string
	list  []string
	forms map[string]string
}

// MarshalJSON writes the message as templates/js/text/messages.js reads it.
func (m message) MarshalJSON() ([]byte, error) {
	switch {
	case m.list != nil:
		return json.Marshal(m.list)
	case m.forms != nil:
		return json.Marshal(m.forms)
	}
	return json.Marshal(m.text)
}

// placeholders lists the names of the placeholders in any of the message's texts.
func (m message) placeholders() []string {
	var names []string
	for _, text := range slices.Concat([]string{m.text}, m.list, slices.Collect(maps.Values(m.forms))) {
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// readMessage converts a TOML value.
func readMessage(value any) (m message, err error) {
	switch value := value.(type) {
	case int64:
		m.text = strconv.FormatInt(value, 10)
	case []any:
		m.list = make([]string, len(value))
		for i, item := range value {
			if m.list[i], err = readText(item); err != nil {
				return m, err
			}
		}
	case source.Table:
		m.forms = map[string]string{}
		known := slices.Sorted(maps.Values(formNames))
		for _, entry := range value.Entries {
			form := entry.Key
			if !slices.Contains(known, form) {
				return m, source.Unknown("plural form", form, known)
			}
			if m.forms[form], err = readText(entry.Value); err != nil {
				return m, err
			}
		}
	default:
		m.text, err = readText(value)
	}
	return m, err
}

func readText(value any) (string, error) {
	text, ok := value.(string)
	if !ok {
		return "", errors.New("must be text, in double quotes")
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("must not be empty")
	}
	return text, nil
}

// checkAgainst returns an error if a message cannot replace the English one.
func (m message) checkAgainst(key string, english message) error {
	switch {
	case len(m.list) != len(english.list) && english.list != nil:
		return fmt.Errorf("must be a list of %d texts", len(english.list))
	case m.list != nil && english.list == nil, m.forms != nil && english.forms == nil:
		return errors.New("must be one text, in double quotes")
	case key == firstWeekdayKey && (len(m.text) != 1 || m.text < "1" || m.text > "7"):
		return errors.New("must be a number from 1 for Monday to 7 for Sunday")
	}
	known := english.placeholders()
	for _, name := range m.placeholders() {
		if len(known) == 0 {
			return fmt.Errorf("unknown placeholder {%s}; this message has none", name)
		}
		if !slices.Contains(known, name) {
			return source.Unknown("placeholder", name, known)
		}
	}
	return nil
}
