package markdown

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// headingIDs makes ids for headings in any alphabet; goldmark's own generator keeps only ASCII.
// No such id has an underscore, and every id in the layouts does, so they cannot clash.
// It maps each id in use to the next numeric suffix to try.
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
