// Package markdown turns an owner's Markdown file into the parts of a page.
package markdown

import (
	"bufio"
	"bytes"
	"cmp"
	"html"
	"html/template"
	"regexp"
	"slices"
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
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(blockParsers()...),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(delimiterCounter{}, 0))...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithASTTransformers(util.Prioritized(footnoteLister{}, 0)),
		parser.WithAutoHeadingID(),
	)),
	goldmark.WithExtensions(
		// The default, a style attribute, is blocked by the content security policy.
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough,
		extension.Linkify,
		extension.Footnote,
	),
)

// Pasted text may have a non-breaking space after the marker of a heading or list, which would make it plain text.
var markerThenNoBreakSpace = regexp.MustCompile(`(?m)^( *(?:#{1,6}|[-*+]|\d+\.))\x{A0}`)

// Document is a parsed Markdown file.
type Document struct {
	FrontMatter

	// Heading is the text of the level-one heading that opens the file, if one does.
	Heading string
	// Summary is the text of the first paragraph.
	Summary string
	// Warnings name the things that will be missing from the page.
	Warnings []error

	// SkipsHidden leaves out a whole paragraph that links to a hidden page, and not just the link.
	SkipsHidden bool

	file     string
	text     []byte
	lineEnds []int // the offset of each "\n" in text
	root     ast.Node
	opening  *ast.Heading
	warned   map[string]bool
}

// Parse reads a Markdown text, with its optional front matter. Of a draft, it reads only that.
func Parse(file string, content []byte) (*Document, error) {
	d := &Document{file: file, root: ast.NewDocument(), warned: map[string]bool{}}
	body, err := d.readFrontMatter(content)
	if err != nil || d.Draft {
		return d, err
	}
	if err := d.parseBody(markerThenNoBreakSpace.ReplaceAll(body, []byte("$1 "))); err != nil {
		return nil, err
	}
	if d.Draft = d.hasStrayDraftLine(); d.Draft {
		return d, nil
	}
	d.dropTags()
	d.warnOfLinksWithSpaces()
	for _, table := range find[*extast.Table](d.root) {
		table.SetAttributeString("tabindex", []byte("0")) // so that a keyboard can scroll a wide one
	}
	if heading, ok := d.root.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		d.opening, d.Heading = heading, d.plainText(heading)
	}
	if paragraphs := find[*ast.Paragraph](d.root); len(paragraphs) > 0 {
		d.Summary = d.plainText(paragraphs[0])
	}
	return d, nil
}

func (d *Document) parseBody(body []byte) error {
	if err := checkSize(d.file, body); err != nil {
		return err
	}
	d.text = body
	for offset, char := range body {
		if char == '\n' {
			d.lineEnds = append(d.lineEnds, offset)
		}
	}
	context, cost := parser.NewContext(parser.WithIDs(headingIDs{})), &delimiterCost{}
	context.Set(delimiterCostKey, cost)
	d.root = converter.Parser().Parse(text.NewReader(body), parser.WithContext(context))
	if cost.stoppedAt != nil {
		return source.Errorf(d.file, d.line(cost.stoppedAt),
			"this paragraph is too long for so many marks such as [ and *; split it with blank lines, or put it between ``` lines")
	}
	d.warnOfOmittedText(context)
	d.dropHiddenBlocks()
	return nil
}

// Rendered is a document as HTML. The opening heading is separate, for the layout to place.
type Rendered struct {
	// Heading is what goes inside the heading's tag. It is empty if the file opens with none.
	Heading   template.HTML
	HeadingID string
	Body      template.HTML
}

// Render writes the document, with the headings of its body pushed down by the given number of levels.
func (d *Document) Render(demote int) (page Rendered, err error) {
	for _, heading := range find[*ast.Heading](d.root) {
		level := heading.Level
		heading.Level = min(level+demote, 6)
		defer func() { heading.Level = level }()
	}
	first := d.root.FirstChild()
	if d.opening != nil && first == d.opening {
		if id, ok := d.opening.AttributeString("id"); ok {
			page.HeadingID = string(id.([]byte))
		}
		if page.Heading, err = d.renderFrom(first.FirstChild()); err != nil {
			return page, err
		}
		first = first.NextSibling()
	}
	page.Body, err = d.renderFrom(first)
	return page, err
}

// renderFrom writes a node and the siblings that follow it.
func (d *Document) renderFrom(node ast.Node) (template.HTML, error) {
	var out bytes.Buffer
	buffered := bufio.NewWriter(&out) // Otherwise goldmark makes one for each node.
	for ; node != nil; node = node.NextSibling() {
		if err := converter.Renderer().Render(buffered, d.text, node); err != nil {
			return "", source.Errorf(d.file, 0, "%w", err)
		}
	}
	return template.HTML(out.String()), nil
}

func (d *Document) warn(node ast.Node, format string, args ...any) {
	d.warnAt(d.line(node), format, args...)
}

// warnAt adds a warning, unless the line has that one already.
func (d *Document) warnAt(line int, format string, args ...any) {
	if warning := source.Errorf(d.file, line, format, args...); !d.warned[warning.Error()] {
		d.warned[warning.Error()] = true
		d.Warnings = append(d.Warnings, warning)
	}
}

func (d *Document) line(node ast.Node) int {
	for node.Pos() < 0 && node.Parent() != nil {
		node = node.Parent()
	}
	return d.lineAt(node.Pos())
}

func (d *Document) lineAt(offset int) int {
	before, _ := slices.BinarySearch(d.lineEnds, offset)
	return before + 1
}

// plainText returns a node's text. A picture's alt text is used only if there is no other.
func (d *Document) plainText(node ast.Node) string {
	var words, altText strings.Builder
	_ = ast.Walk(node, func(child ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch child := child.(type) {
		case *ast.Image:
			if child != node {
				altText.WriteString(d.plainText(child) + " ")
				return ast.WalkSkipChildren, nil
			}
		case *ast.AutoLink:
			words.Write(child.Label(d.text))
		case *ast.Text:
			words.WriteString(unescape(child.Value(d.text)))
			if child.SoftLineBreak() || child.HardLineBreak() {
				words.WriteByte(' ')
			}
		}
		return ast.WalkContinue, nil
	})
	return cmp.Or(source.PlainLine(words.String()), source.PlainLine(altText.String()))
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
