package markdown

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// headingIDs names headings in any alphabet, which goldmark's own does not.
// No name has an underscore, and every id in the layouts does, so they cannot clash.
type headingIDs map[string]bool

func (used headingIDs) Generate(heading []byte, _ ast.NodeKind) []byte {
	text := strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(string(heading)))
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	stem := cmp.Or(strings.Join(words, "-"), "section")
	id := stem
	for n := 1; used[id]; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	used[id] = true
	return []byte(id)
}

func (used headingIDs) Put(id []byte) { used[string(id)] = true }
