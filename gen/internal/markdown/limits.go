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
// limits refuse such a text quickly, and are far above what a real page needs.
const (
	maxNesting       = 200
	maxReferences    = 5_000 // footnotes and link definitions
	maxTableCells    = 200_000
	maxDelimiterCost = 200_000_000
)

var (
	blockMarkers = regexp.MustCompile(`^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t]|<!--.*?-->)+`)
	blockMarker  = regexp.MustCompile(`[-*+.)][ \t]|>`)
	tableDivider = regexp.MustCompile(`^[ \t>|:-]*-[ \t|:-]*$`)
)

// checkSize refuses a text with too many nested blocks, footnotes or table cells.
func checkSize(file string, body []byte) error {
	var references, columns, cells int
	for i, line := range bytes.Split(body, []byte("\n")) {
		references += bytes.Count(line, []byte("[^")) + bytes.Count(line, []byte("]:"))
		if len(bytes.TrimSpace(line)) == 0 {
			columns = 0
		} else if tableDivider.Match(line) {
			columns = max(columns, bytes.Count(line, []byte("|")))
		}
		// A short row is padded to the table's width.
		cells += columns
		switch {
		case len(blockMarker.FindAllIndex(blockMarkers.Find(line), maxNesting+1)) > maxNesting:
			return source.Errorf(file, i+1, "this line opens more than %d lists, quotes or comments", maxNesting)
		case references > maxReferences:
			return source.Errorf(file, i+1, "the page has too many footnotes and link definitions; split it")
		case cells > maxTableCells:
			return source.Errorf(file, i+1, "the page has more than 200,000 table cells; split it")
		}
	}
	return nil
}

// delimiterCost estimates the time spent on delimiters such as [ and *. To find what a
// delimiter pairs with, goldmark may search the whole of its paragraph.
type delimiterCost struct {
	total     int
	stoppedAt ast.Node // the paragraph in which the limit was passed
}

var delimiterCostKey = parser.NewContextKey()

// delimiterCounter sees each delimiter before goldmark does. Past the limit, it skips the rest of each line.
type delimiterCounter struct{}

func (delimiterCounter) Trigger() []byte { return []byte("[]!*_~<`") }

func (delimiterCounter) Parse(paragraph ast.Node, reader text.Reader, context parser.Context) ast.Node {
	cost, lines := context.Get(delimiterCostKey).(*delimiterCost), paragraph.Lines()
	if cost.stoppedAt == nil {
		cost.total += lines.At(lines.Len()-1).Stop - lines.At(0).Start
		if cost.total <= maxDelimiterCost {
			return nil
		}
		cost.stoppedAt = paragraph
	}
	line, _ := reader.PeekLine()
	reader.Advance(len(line))
	return ast.NewText()
}
