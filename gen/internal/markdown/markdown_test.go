package markdown

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// render returns a text's body as HTML on one line, and its warnings.
func render(t *testing.T, text string) (body, warnings string) {
	t.Helper()
	document, err := Parse("a.md", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	page, err := document.Render(0)
	if err != nil {
		t.Fatal(err)
	}
	if len(document.Warnings) > 0 {
		warnings = errors.Join(document.Warnings...).Error()
	}
	return strings.Join(strings.Fields(string(page.Body)), " "), warnings
}

func TestTextBesideHTMLStays(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, want, warning string }{
		{"<!-- check --> We meet on Tuesday.", "<p>We meet on Tuesday.</p>", ""},
		{"<!-- a\n\nb --> We *meet*\non Tuesday.", "<p>We <em>meet</em> on Tuesday.</p>", ""},
		{"<!-- a --><!-- b -->      One", "<p>One</p>", ""},
		{"<!-- a -->\n## Two\nText", `<h2 id="two">Two</h2> <p>Text</p>`, ""},
		{"<!-- a --> ## Two", `<h2 id="two">Two</h2>`, ""},
		{"<!--> One", "<p>One</p>", ""},
		{"One <!-- a --> two", "<p>One two</p>", ""},
		{"One <!-- two", "<p>One &lt;!-- two</p>", ""},
		{"> <!-- a\n> b --> One", "<blockquote> <p>One</p> </blockquote>", ""},
		{"```\n<!-- a\n```", "<pre><code>&lt;!-- a </code></pre>", ""},
		{"One<br>two", "<p>One<br> two</p>", ""},
		{"<?note One", "<p>&lt;?note One</p>", ""},
		{"<center>One</center>", "<p>One</p>", "a.md:1: HTML is left out"},
		{"<div>\n\nOne\n\n</div>", "<p>One</p>", "a.md:5: HTML is left out"},
		{"<img src=a.png>\nOne", "<p> One</p>", "a.md:1: HTML is left out"},
		{"<STYLE>\n\np { --> }\n</Style> One", "<p>One</p>", "a.md:1: HTML is left out"},
		{"<div hidden>\nOne\n</div>", "<p> One </p>", "Any text between tags is shown"},
		{"One\n\n<!-- check\n\nTwo", "<p>One</p>", "a.md:3: this <!-- is never closed, and so hides the text after it; end it with -->"},
		{"<!-- check –>\nTwo", "", "a.md:1: this <!-- is never closed"},
		{"- <!-- check\n- Two -->", "<ul> <li></li> <li>Two --&gt;</li> </ul>", "a.md:1: this <!-- is never closed"},
		{"<script>\n\nTwo", "", "a.md:1: this <script> is never closed"},
		{"<!-- a\n\nOne\n\n<!-- b -->\nTwo", "<p>Two</p>", "a.md:1: this comment hides everything up to line 5"},
	} {
		body, warnings := render(t, c.text)
		if body != c.want || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%q\ngot  %s (%s)\nwant %s (%s)", c.text, body, warnings, c.want, c.warning)
		}
	}
}

func TestANonBreakingSpaceMayFollowAMark(t *testing.T) {
	t.Parallel()
	const want = `<h2 id="one">One</h2> <ul> <li>Two</li> </ul>`
	if body, _ := render(t, "##\u00a0One\n-\u00a0Two"); body != want {
		t.Errorf("got %s, want %s", body, want)
	}
}

func TestTextThatMarkdownLeavesOutIsWarnedOf(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"One[^a]\n\n[^a]: Used\n\n[^b]: Unused":       "a.md:5: this footnote is left out, since the text has no [^b]",
		"| a | b |\n|-|-|\n| 1 |\n| 1 | 2 |\n|1|2|3|": `a.md:5: this row has more cells than the table's first row, and they are left out; write \| for a bar within a cell`,
	} {
		if _, warnings := render(t, text); warnings != want {
			t.Errorf("%q\ngot  %s\nwant %s", text, warnings, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	const tooManyMarks = "a.md:3: this paragraph is too long for so many marks"
	repeat := strings.Repeat
	for _, c := range []struct{ text, want string }{
		{"---\ntitle = \"A\"\n---", "a.md:2: there is no colon after the key"},
		{"One\n\n" + repeat("[", 20_000) + repeat("]", 20_000), tooManyMarks},
		{"One\n\n" + repeat("[a](", 20_000), tooManyMarks},
		{"One\n\n" + repeat("*a_ ", 20_000), tooManyMarks},
		{repeat("- ", 1000) + "a", "a.md:1: this line opens more than 200 lists"},
		{repeat(">", 1000), "a.md:1: this line opens more than 200 lists"},
		{repeat("[^a]\n", 6000), "a.md:5001: the page has too many footnotes"},
		{repeat("|a", 1000) + "\n" + repeat("|-", 1000) + repeat("\n|", 1000), "a.md:202: the page has more than 200,000 table cells"},
	} {
		if _, err := Parse("a.md", []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q\ngot  %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestLongListsTablesAndCodeAreWithinTheLimits(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ start, line, tag string }{
		{"", "- [A *link*](#a)\n", "<li>"},
		{"| a | b |\n|-|-|\n", "| [A *link*](#a) | b |\n", "<em>"},
		{"```\n", "[[1, 2], [3 * 4]]\n", "[[1"},
	} {
		if body, _ := render(t, c.start+strings.Repeat(c.line, 3000)); strings.Count(body, c.tag) != 3000 {
			t.Errorf("%q was not repeated 3000 times", c.line)
		}
	}
}

func TestEqualHeadingsGetDistinctIDs(t *testing.T) {
	t.Parallel()
	ids := headingIDs{}
	var got []string
	for _, heading := range []string{"A", "A 2", "A", "A", "A 1", "A"} {
		got = append(got, string(ids.Generate([]byte(heading), 0)))
	}
	if want := "[a a-2 a-1 a-3 a-1-1 a-4]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func BenchmarkTenThousandEqualHeadings(b *testing.B) {
	text := []byte(strings.Repeat("## Same\n", 10_000))
	for b.Loop() {
		if _, err := Parse("a.md", text); err != nil {
			b.Fatal(err)
		}
	}
}
