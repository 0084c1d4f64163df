// Package markdown turns an owner's Markdown file into the parts of a page.
package markdown

import (
	"bytes"
	"html"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"numberchain/gen/internal/source"
)

var converter = goldmark.New(
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	goldmark.WithExtensions(
		// The default, a style attribute, is blocked by the content security policy.
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough,
		extension.Linkify,
		extension.Footnote,
	),
)

// Document is a parsed Markdown file.
type Document struct {
	FrontMatter

	// Heading is the text of the level-one heading that opens the file, if one
	// does. It is left out of the body, for the layout to place.
	Heading string
	// Summary is the text of the first paragraph.
	Summary string
	// Warnings name the things that will be missing from the page.
	Warnings []error

	// SkipsHidden leaves out a whole paragraph that links to a hidden page, and not just the link.
	SkipsHidden bool

	file string
	text []byte
	root ast.Node
}

// Parse reads a Markdown text, with its optional front matter.
func Parse(file string, content []byte) (*Document, error) {
	front, body, err := splitFrontMatter(file, content)
	if err != nil {
		return nil, err
	}
	context := parser.NewContext(parser.WithIDs(headingIDs{}))
	root := converter.Parser().Parse(text.NewReader(body), parser.WithContext(context))
	d := &Document{FrontMatter: front, file: file, text: body, root: root}

	d.dropRawHTML()
	d.warnOfSpacedLinks()
	for _, table := range find[*extast.Table](root) {
		table.SetAttributeString("tabindex", []byte("0")) // so that a keyboard can scroll a wide one
	}
	if heading, ok := root.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		d.Heading = d.plainText(heading)
		root.RemoveChild(root, heading)
	}
	if paragraphs := find[*ast.Paragraph](root); len(paragraphs) > 0 {
		d.Summary = d.plainText(paragraphs[0])
	}
	return d, nil
}

// HTML renders the body, with its headings pushed down by the given number of levels.
func (d *Document) HTML(demote int) (template.HTML, error) {
	for _, heading := range find[*ast.Heading](d.root) {
		level := heading.Level
		heading.Level = min(level+demote, 6)
		defer func() { heading.Level = level }()
	}
	var out bytes.Buffer
	if err := converter.Renderer().Render(&out, d.text, d.root); err != nil {
		return "", source.Errorf(d.file, 0, "%w", err)
	}
	return template.HTML(out.String()), nil
}

func (d *Document) dropRawHTML() {
	warned := map[int]bool{}
	for _, node := range find[ast.Node](d.root) {
		if node.Kind() != ast.KindHTMLBlock && node.Kind() != ast.KindRawHTML {
			continue
		}
		isComment := bytes.HasPrefix(bytes.TrimSpace(d.text[max(node.Pos(), 0):]), []byte("<!--"))
		if line := d.line(node); !isComment && !warned[line] {
			warned[line] = true
			d.warn(node, "HTML is left out of the page; use Markdown, or write \\< to show it as text")
		}
		node.Parent().RemoveChild(node.Parent(), node)
	}
}

func (d *Document) warn(node ast.Node, format string, args ...any) {
	d.Warnings = append(d.Warnings, source.Errorf(d.file, d.line(node), format, args...))
}

func (d *Document) line(node ast.Node) int {
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	return source.LineAt(d.text, node.Pos())
}

func (d *Document) plainText(node ast.Node) string {
	var out strings.Builder
	for _, child := range find[ast.Node](node) {
		switch child := child.(type) {
		case *ast.AutoLink:
			out.Write(child.Label(d.text))
		case *ast.Text:
			out.WriteString(unescape(child.Value(d.text)))
			if child.SoftLineBreak() || child.HardLineBreak() {
				out.WriteByte(' ')
			}
		}
	}
	return strings.TrimSpace(out.String())
}

func unescape(markdown []byte) string {
	return html.UnescapeString(string(util.UnescapePunctuations(markdown)))
}

// find lists the nodes of one type in document order, so that callers may change the tree as they go.
func find[T ast.Node](root ast.Node) []T {
	var found []T
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if match, ok := node.(T); ok && entering {
			found = append(found, match)
		}
		return ast.WalkContinue, nil
	})
	return found
}
