package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// yamlError finds the line in an error, which the library gives only as text.
var yamlError = regexp.MustCompile(`line (\d+): (.*)`)

// ParseYAML reads the top-level keys of a YAML text.
func ParseYAML(file string, text []byte) (Table, error) {
	var values map[string]any
	var document yaml.Node
	err := yaml.Unmarshal(text, &document)
	if err == nil {
		err = document.Decode(&values)
	}
	if err != nil {
		line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if match := yamlError.FindStringSubmatch(reason); match != nil {
			line, _ = strconv.Atoi(match[1])
			reason = match[2]
		}
		if strings.HasPrefix(reason, "cannot unmarshal") {
			reason = "there is no colon after the key"
		}
		return Table{}, Errorf(file, line, `%s; each line should read like: key: "value"`, reason)
	}
	lines := map[string]int{}
	for _, mapping := range document.Content {
		for keyAndValue := range slices.Chunk(mapping.Content, 2) {
			lines[keyAndValue[0].Value] = keyAndValue[0].Line
		}
	}
	table := Table{File: file}
	for key, value := range values {
		table.Entries = append(table.Entries, Entry{key, value, lines[key]})
	}
	sortByLine(table.Entries)
	return table, nil
}
