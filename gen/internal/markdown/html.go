package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A hiddenBlock is a comment, script or style that starts a line. Its children
// are whatever follows its end on the same line.
type hiddenBlock struct {
	ast.BaseBlock
	opening, closing string
	start, end       int // in the file; end is 0 until the closing tag is found
}

var kindHiddenBlock = ast.NewNodeKind("HiddenBlock")

func (*hiddenBlock) Kind() ast.NodeKind            { return kindHiddenBlock }
func (b *hiddenBlock) Dump(text []byte, level int) { ast.DumpHelper(b, text, level, nil, nil) }

// hiddenBlockParser replaces goldmark's parser of HTML blocks, which swallows
// the text around the tags too. Any other tag is read as part of a paragraph.
type hiddenBlockParser struct{}

var (
	opensHidden  = regexp.MustCompile(`(?i)^ {0,3}(?:<!--|<(script|style)[\s>])`)
	closesHidden = regexp.MustCompile(`(?i)(-->|</script>|</style>)[ \t]*`)
	lineBreakTag = regexp.MustCompile(`(?i)^<br ?/?>`)
)

func (hiddenBlockParser) Trigger() []byte                             { return []byte{'<'} }
func (hiddenBlockParser) CanInterruptParagraph() bool                 { return true }
func (hiddenBlockParser) CanAcceptIndentedLine() bool                 { return false }
func (hiddenBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (hiddenBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	match := opensHidden.FindSubmatch(line)
	if match == nil {
		return nil, parser.NoChildren
	}
	block := &hiddenBlock{opening: "<!--", closing: "-->", start: segment.Start}
	if tag := strings.ToLower(string(match[1])); tag != "" {
		block.opening, block.closing = "<"+tag+">", "</"+tag+">"
	}
	return block, block.skipLine(reader)
}

func (hiddenBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if block := node.(*hiddenBlock); block.end == 0 {
		return parser.Continue | block.skipLine(reader)
	}
	return parser.Close
}

// skipLine passes over a line, or over as much of it as belongs to the block.
func (b *hiddenBlock) skipLine(reader text.Reader) parser.State {
	line, segment := reader.PeekLine()
	for skipped := 0; ; {
		match := closesHidden.FindSubmatchIndex(line[skipped:])
		if match == nil {
			reader.AdvanceToEOL()
			return parser.NoChildren
		}
		mark := line[skipped+match[2] : skipped+match[3]]
		if skipped += match[1]; strings.EqualFold(string(mark), b.closing) {
			b.end = min(segment.Start+skipped, segment.Stop)
			reader.Advance(skipped)
			return parser.HasChildren
		}
	}
}

func blockParsers() []util.PrioritizedValue {
	parsers := parser.DefaultBlockParsers()
	for i := range parsers {
		if parsers[i].Value == parser.NewHTMLBlockParser() {
			parsers[i].Value = hiddenBlockParser{}
		}
	}
	return parsers
}

const (
	htmlLeftOut = "HTML is left out of the page; use Markdown, or write \\< to show it as text"
	tagLeftOut  = htmlLeftOut + ". Any text between tags is shown; to hide it, put it between <!-- and -->"
)

// dropHiddenBlocks removes comments, scripts and styles, and keeps the text after them.
func (d *Document) dropHiddenBlocks() {
	for _, block := range find[*hiddenBlock](d.root) {
		line := d.lineAt(block.start)
		switch {
		case block.end == 0:
			d.warnAt(line, "this %s is never closed, and so hides the text after it; end it with %s", block.opening, block.closing)
		case block.opening != "<!--":
			d.warnAt(line, htmlLeftOut)
		case bytes.Count(d.text[block.start:block.end], []byte("<!--")) > 1:
			d.warnAt(line, "this comment hides everything up to line %d, where another ends; does it lack its own -->?", d.lineAt(block.end-1))
		}
		unwrap(block)
	}
}

// dropTags removes the HTML within paragraphs, and keeps the text between the tags.
func (d *Document) dropTags() {
	for _, tag := range find[*ast.RawHTML](d.root) {
		parent, start := tag.Parent(), tag.Segments.At(0).Start
		switch written := d.text[start:]; {
		case lineBreakTag.Match(written):
			// Markdown has no other way to break a line in a table.
			lineBreak := ast.NewTextSegment(text.NewSegment(start, start))
			lineBreak.SetHardLineBreak(true)
			parent.InsertBefore(parent, tag, lineBreak)
		case !bytes.HasPrefix(written, []byte("<!--")):
			d.warn(tag, tagLeftOut)
		}
		parent.RemoveChild(parent, tag)
	}
	for _, paragraph := range find[*ast.Paragraph](d.root) {
		if d.isBlank(paragraph) {
			paragraph.Parent().RemoveChild(paragraph.Parent(), paragraph)
		}
	}
}

func (d *Document) isBlank(paragraph *ast.Paragraph) bool {
	for child := paragraph.FirstChild(); child != nil; child = child.NextSibling() {
		if words, ok := child.(*ast.Text); !ok || !util.IsBlank(words.Value(d.text)) {
			return false
		}
	}
	return true
}
