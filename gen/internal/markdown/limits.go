package markdown

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"numberchain/gen/internal/source"
)

// For some texts, goldmark's time grows with the square of their size. These
// limits refuse such a text quickly, and lie far beyond any page that is meant to be read.
const (
	maxNesting    = 200
	maxBracketed  = 5_000 // footnotes and link definitions
	maxTableCells = 200_000
	maxMarkWork   = 200_000_000
)

var (
	blockMarks = regexp.MustCompile(`^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t]|<!--.*?-->)+`)
	blockMark  = regexp.MustCompile(`[-*+.)][ \t]|>`)
	tableRule  = regexp.MustCompile(`^[ \t>|:-]*-[ \t|:-]*$`)
)

// checkSize refuses a text with too many nested blocks, footnotes or table cells.
func checkSize(file string, body []byte) error {
	var bracketed, columns, cells int
	for i, line := range bytes.Split(body, []byte("\n")) {
		bracketed += bytes.Count(line, []byte("[^")) + bytes.Count(line, []byte("]:"))
		if len(bytes.TrimSpace(line)) == 0 {
			columns = 0
		} else if tableRule.Match(line) {
			columns = max(columns, bytes.Count(line, []byte("|")))
		}
		// A short row is filled out to the table's width.
		cells += columns
		switch {
		case len(blockMark.FindAllIndex(blockMarks.Find(line), maxNesting+1)) > maxNesting:
			return source.Errorf(file, i+1, "this line opens more than %d lists, quotes or comments", maxNesting)
		case bracketed > maxBracketed:
			return source.Errorf(file, i+1, "the page has too many footnotes and link definitions; split it")
		case cells > maxTableCells:
			return source.Errorf(file, i+1, "the page has more than 200,000 table cells; split it")
		}
	}
	return nil
}

// markWork estimates the time spent on marks such as [ and *. To find what a
// mark pairs with, goldmark may search the whole of its paragraph.
type markWork struct {
	total     int
	stoppedAt ast.Node // the paragraph in which the limit was passed
}

var markWorkKey = parser.NewContextKey()

// markCounter sees each mark before goldmark does. Past the limit, it skips the rest of each line.
type markCounter struct{}

func (markCounter) Trigger() []byte { return []byte("[]!*_~<`") }

func (markCounter) Parse(paragraph ast.Node, reader text.Reader, context parser.Context) ast.Node {
	work, lines := context.Get(markWorkKey).(*markWork), paragraph.Lines()
	if work.stoppedAt == nil {
		work.total += lines.At(lines.Len()-1).Stop - lines.At(0).Start
		if work.total <= maxMarkWork {
			return nil
		}
		work.stoppedAt = paragraph
	}
	line, _ := reader.PeekLine()
	reader.Advance(len(line))
	return ast.NewText()
}
