package source

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// ParseTOML reads a TOML text, and finds the line of every key at any depth.
func ParseTOML(file string, text []byte) (Table, error) {
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		return Table{}, syntaxError(file, text, err)
	}
	return findLines(text).table(file, "", values), nil
}

// syntaxError gives the parser's own error, with its line.
func syntaxError(file string, text []byte, err error) error {
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return Errorf(file, 0, "%s", reason)
	}
	line, column := syntax.Position()
	if rest := bytes.Split(text, []byte("\n"))[line-1][column-1:]; len(rest) > 0 {
		// The parser names only a character's first byte, and so would call a curly quote â.
		character, _ := utf8.DecodeRune(rest)
		reason = strings.Replace(reason, fmt.Sprintf("%#U", rest[0]), fmt.Sprintf("%#U", character), 1)
	}
	if isRepeatedKey := len(syntax.Key()) > 0; !isRepeatedKey {
		reason += `; a line should read like key = "text", with straight quotes, or key = 2026-12-25`
	}
	return Errorf(file, line, "%s", reason)
}

// A place is where a value first appears. The TOML decoder does not keep this, so its parser is run again.
type place struct {
	line  int
	keys  map[string]*place // of a table
	items []*place          // of an array
}

// table joins a table's decoded values to their lines. Its path is such as games.mini.
func (p *place) table(file, path string, values map[string]any) Table {
	table := Table{File: file, Line: p.line}
	for key, value := range values {
		at, keyPath := p.keys[key], strings.TrimPrefix(path+"."+key, ".")
		table.Entries = append(table.Entries, Entry{key, at.value(file, keyPath, "["+keyPath+"]", value), at.line})
	}
	sortByLine(table.Entries)
	return table
}

// value turns each map within a decoded value into a [Table].
func (p *place) value(file, path, heading string, value any) any {
	switch value := value.(type) {
	case map[string]any:
		table := p.table(file, path, value)
		table.Heading = heading
		return table
	case []any:
		for i, item := range value {
			value[i] = p.items[i].value(file, path, "[["+path+"]]", item)
		}
	}
	return value
}

// A lineFinder counts lines as the parser moves through a text.
type lineFinder struct {
	text         []byte
	line, offset int
}

// findLines takes a text that is known to be valid.
func findLines(text []byte) *place {
	finder, root := &lineFinder{text: text, line: 1}, &place{}
	var parser unstable.Parser
	parser.Reset(text)
	for table := root; parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			finder.addValue(finder.addKey(table, node), node.Value())
		case unstable.ArrayTable:
			table = finder.addItem(finder.addKey(root, node))
		default:
			table = finder.addKey(root, node)
		}
	}
	return root
}

// addKey follows a dotted key down from a table, and returns its place.
func (f *lineFinder) addKey(at *place, node *unstable.Node) *place {
	for parts := node.Key(); parts.Next(); {
		f.moveTo(parts.Node())
		// A key within an array of tables belongs to its latest table.
		if len(at.items) > 0 {
			at = at.items[len(at.items)-1]
		}
		if at.keys == nil {
			at.keys = map[string]*place{}
		}
		key := string(parts.Node().Data)
		if at.keys[key] == nil {
			at.keys[key] = &place{line: f.line}
		}
		at = at.keys[key]
	}
	return at
}

// addValue notes the places within an array or an inline table.
func (f *lineFinder) addValue(at *place, node *unstable.Node) {
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.KeyValue {
			f.addValue(f.addKey(at, child), child.Value())
			continue
		}
		if child.Kind == unstable.InlineTable {
			f.moveTo(child)
		}
		f.addValue(f.addItem(at), child)
	}
}

func (f *lineFinder) addItem(array *place) *place {
	item := &place{line: f.line}
	array.items = append(array.items, item)
	return item
}

func (f *lineFinder) moveTo(node *unstable.Node) {
	offset := int(node.Raw.Offset)
	f.line += bytes.Count(f.text[f.offset:offset], []byte("\n"))
	f.offset = offset
}
