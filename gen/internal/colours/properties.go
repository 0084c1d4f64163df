package colours

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// properties maps each custom property to its declarations, with the one that wins first.
type properties map[string][]declaration

type declaration struct {
	value string
	rank  int
	file  string
	line  int
}

// selectorRanks orders the selectors that apply to the whole page, by precedence. As in a browser, html loses to the built-in :root.
var selectorRanks = map[string]int{"html": 1, ":root": 2, "html:root": 3, "*": 4, "body": 5}

var (
	// lightScreen matches the conditions that hold on every screen in the light theme.
	lightScreen = regexp.MustCompile(`^@media ?(only |screen|all| and |\( ?prefers-color-scheme ?: ?light ?\))+$`)
	important   = regexp.MustCompile(`(?i) ?! ?important$`)
)

// read adds what a sheet declares for the whole page, in the light theme.
func (p properties) read(sheet Sheet) {
	lexer := css.NewLexer(parse.NewInput(bytes.NewReader(sheet.Text)))
	var blocks []string // the selector or at-rule of each open block
	var words []string
	line, startLine := 1, 1
	for {
		kind, text := lexer.Next()
		switch kind {
		case css.CommentToken:
		case css.LeftBraceToken:
			blocks, words = append(blocks, strings.ToLower(join(words))), nil
		case css.SemicolonToken, css.RightBraceToken, css.ErrorToken:
			p.declare(join(words), declaration{rank: rankOf(blocks), file: sheet.Name, line: startLine})
			words = nil
			if kind == css.ErrorToken {
				return
			}
			if kind == css.RightBraceToken && len(blocks) > 0 {
				blocks = blocks[:len(blocks)-1]
			}
		case css.WhitespaceToken:
			if words != nil {
				words = append(words, " ")
			}
		default:
			if words == nil {
				startLine = line
			}
			words = append(words, string(text))
		}
		line += bytes.Count(text, []byte("\n"))
	}
}

func join(words []string) string { return strings.Join(strings.Fields(strings.Join(words, "")), " ") }

// rankOf returns the precedence of a declaration within these blocks, or 0 if it does not apply.
func rankOf(blocks []string) int {
	rules := slices.DeleteFunc(slices.Clone(blocks), lightScreen.MatchString)
	if len(rules) != 1 {
		return 0
	}
	rank := 0
	for selector := range strings.SplitSeq(rules[0], ",") {
		rank = max(rank, selectorRanks[strings.TrimSpace(selector)])
	}
	return rank
}

func (p properties) declare(text string, d declaration) {
	name, value, ok := strings.Cut(text, ":")
	if !ok || d.rank == 0 || !strings.HasPrefix(name, "--") {
		return
	}
	if important.MatchString(value) {
		d.rank += len(selectorRanks)
	}
	name, d.value = strings.TrimSpace(name), strings.TrimSpace(important.ReplaceAllString(value, ""))
	// Of two with one rank, the later wins.
	p[name] = slices.Insert(p[name], 0, d)
	slices.SortStableFunc(p[name], func(a, b declaration) int { return b.rank - a.rank })
}
