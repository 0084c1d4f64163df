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
// For each name in use, it holds the next number to try after that name.
type headingIDs map[string]int

func (used headingIDs) Generate(heading []byte, _ ast.NodeKind) []byte {
	text := strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(string(heading)))
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	stem := cmp.Or(strings.Join(words, "-"), "section")
	id := stem
	for used[id] > 0 {
		id = stem + "-" + strconv.Itoa(used[stem])
		used[stem]++
	}
	used[id] = 1
	return []byte(id)
}

func (used headingIDs) Put(id []byte) { used[string(id)] = max(1, used[string(id)]) }
