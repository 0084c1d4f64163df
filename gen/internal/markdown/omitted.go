package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var footnotesKey = parser.NewContextKey()

// footnoteLister notes every footnote, before goldmark removes those that nothing refers to.
type footnoteLister struct{}

func (footnoteLister) Transform(root *ast.Document, _ text.Reader, context parser.Context) {
	context.Set(footnotesKey, find[*extast.Footnote](root))
}

// warnOfOmittedText finds the text that Markdown's own rules leave out of a page.
func (d *Document) warnOfOmittedText(context parser.Context) {
	for _, footnote := range context.Get(footnotesKey).([]*extast.Footnote) {
		if footnote.Index < 0 {
			d.warn(footnote, "this footnote is left out, since the text has no [^%s]", footnote.Ref)
		}
	}
	for _, row := range find[*extast.TableRow](d.root) {
		last := row.LastChild()
		if last == nil || last.Lines().Len() == 0 {
			continue
		}
		end := last.Lines().At(0).Stop
		if rest, _, _ := bytes.Cut(d.text[end:], []byte("\n")); len(bytes.Trim(rest, "| \t")) > 0 {
			d.warnAt(d.lineAt(end), `this row has more cells than the table's first row, and they are left out; write \| for a bar within a cell`)
		}
	}
}
