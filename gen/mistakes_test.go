package gen_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestMistakesNameTheirFileAndLine(t *testing.T) {
	t.Parallel()
	const settings = "content/site.toml"
	const syntaxHint = `a line should read like key = "text", with straight quotes, or key = 2026-12-25`
	for _, c := range []struct{ file, text, want string }{
		{settings, "\n\n\nhorizen = \"9d\"", `content/site.toml:4: unknown key "horizen"; did you mean "horizon"?`},
		{settings, "[colours]\nred = 1", `content/site.toml:1: unknown key "colours"; choose from allow_origins, base_url,`},
		{settings, "\ntitle = Our club", `content/site.toml:2: ` + "unexpected character U+004F 'O' at start of value; " + syntaxHint},
		{settings, "title = “Our club”", `content/site.toml:1: ` + "unexpected character U+201C '“' at start of value; " + syntaxHint},
		{settings, "title = \"Jo’s club”", syntaxHint},
		{settings, "hide = [\n“faq”,\n]", `content/site.toml:2: `},
		{settings, "```toml\n```", "content/site.toml:1: "},
		{settings, "title:Our club", syntaxHint},
		{settings, "title =\u00a0\"A\"", `content/site.toml:1: unexpected character U+00A0`},
		{settings, `title = " "`, `content/site.toml:1: title: must not be empty`},
		{settings, "seed = 7", `content/site.toml:1: seed: must be text`},
		{settings, "seed = \"a\"\nseed = \"b\"", `content/site.toml:2: key seed is already defined`},
		{settings, "first = 03/04/2026", syntaxHint},
		{settings, "\nfirst = '03/04/2026'", `content/site.toml:2: first: date "03/04/2026" is ambiguous`},
		{settings, `first = "2026-02-30"`, `content/site.toml:1: first: date "2026-02-30" does not exist`},
		{settings, "horizon = 730", `content/site.toml:1: horizon: "730" is neither days past today`},
		{settings, "horizon = 2023-01-01", `horizon 2023-01-01 is before the first puzzle, 2023-08-09`},
		{settings, `horizon = "50000d"`, `the limit is 40,000`},
		{settings, `base_url = "example.org"`, `content/site.toml:1: base_url: "example.org" is not a full web address`},
		{settings, `hide = ["fqa"]`, `content/site.toml:1: hide: unknown page "fqa"; did you mean "faq"?`},
		{settings, `hide = "faq"`, `content/site.toml:1: hide: must be a list`},
		{settings, "\ntitle = \"Caf\xe9\"", `content/site.toml:2: this is not UTF-8`},
		{"content/a.md", strings.Repeat("x", 1<<20+1), `content/a.md: is larger than the limit of 1 MB`},
		{"content/a.md", "---\ntitle: A\n---\n\nOne\n[two](tow.md)", `content/a.md:6: the link "tow.md" leads to no page`},
		{"content/a.md", "[a](www.example.org)", `start it with https://`},
		{"content/a.md", "[a](sec@example.org)", `start it with mailto:`},
		{"content/a.md", `[a](C:\Club\a.pdf)`, `content/a.md:1: the link C:\Club\a.pdf leads to a file on your computer`},
		{"content/a.md", "![a](file:///home/a.png)", `leads to a file on your computer`},
		{"content/a.md", "![](/a.png)", `content/a.md:1: the link "/a.png" leads to no page or file`},
		{"content/a.md", "---\ntitle: A\nmenu: 1: 2\n---", `content/a.md:3: mapping values`},
		{"content/a.md", "+++\ntitle = “A”\n+++", `content/a.md:2: unexpected character`},
		{"content/a.md", "---\ntitle: A\n\nText", `content/a.md:1: the front matter has no closing "---" line`},
		{"content/archive.md", "", `content/archive.md and the built-in archive page both take the address /archive/`},
		{"content/FAQ.md", "", `content/FAQ.md and content/languages/en/faq.md both take`},
		{"content/static/index.html", "", `the built-in home page and content/static/index.html both take the address /;`},
		{"content/static/puzzle", "", `content/static/puzzle and the built-in puzzle page both take the address /puzzle`},
		{"templates/layouts/footer.html", "<p>\n{{if}}", `templates/layouts/footer.html:2: missing value for if`},
		{"templates/layouts/head.html", "\n\n{{.Titel}}", `templates/layouts/head.html:3: at <.Titel>: can't evaluate field Titel; choose from .Title,`},
		{"templates/js/ui/dom.js", "\nlet = = 1", `templates/js/ui/dom.js:2: Unexpected "="`},
		{"templates/css/tokens.css", "\n:root { --ink: red;", `templates/css/tokens.css:2: Expected "}"`},
	} {
		_, err := load(files{c.file: c.text})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got  %v\nwant %s", err, c.want)
		}
	}
}

func TestEachLikelyMistakeGetsOneWarning(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, text, want string }{
		{"Content/site.toml", "", "Content: is not used; did you mean content?"},
		{"Templates/layouts/head.html", "", "Templates: is not used; did you mean templates?"},
		{"static/a.png", "", "static: is not used; did you mean content/static?"},
		{"content/Static/a.png", "", "content/Static/a.png: is not used; to publish it, link to it or move it into content/static/"},
		{"content/.well-known/a", "", "content/.well-known/a: is not used; to publish it"},
		{"content/languages/fr.toml", "", "content/languages/fr.toml: is not used"},
		{"templates/js/ui/confetti.js", "", "confetti.js: is not used, unless another of your templates imports it"},
		{"content/static/no#1.pdf", "", "content/static/no#1.pdf: a # or ? in a name makes a whole deploy to Netlify fail"},
		{"content/why?.md", "", "content/why?.md: a # or ?"},
		{"content/a.md", "---\ndraft: true\n---", "content/a.md: is not published, since its front matter marks it as a draft"},
		{"content/a.md", "`[a](b c.pdf)` [1](see above)\n\n![A](our hall.png)", "a.md:3: a name with a space makes no link; write (<our hall.png>)"},
		{"content/static/custom.css", "/* url(//a.test) */\n@import url('https://b.test/f.css');", "custom.css:2: https://b.test/f.css is blocked"},
		{"content/static/custom.css", `@import "//b.test"; p { background: url(https://example.org/a.png), url(a.png) }`, "custom.css:1: //b.test is blocked"},
	} {
		site, err := load(files{c.file: c.text, "content/static/notes.md": ""})
		if err != nil {
			t.Fatal(err)
		}
		if got := site.Warnings(); len(got) != 1 || !strings.Contains(got[0].Error(), c.want) {
			t.Errorf("got  %v\nwant %s", got, c.want)
		}
	}
}

func TestAnUnusedFileGetsTheNearestName(t *testing.T) {
	t.Parallel()
	nearest := files{
		"content/Site.toml":                 "content/site.toml",
		"content/site.yaml":                 "content/site.toml",
		"content/config.toml":               "content/site.toml",
		"content/site.toml.txt":             "content/site.toml",
		"content/message.toml":              "content/messages.toml",
		"messages.toml":                     "content/messages.toml",
		"content/March.xlsx":                "content/puzzles.xlsx",
		"puzzles.xlsx":                      "content/puzzles.xlsx",
		"content/term 1.csv":                "content/puzzles.csv",
		"puzzles.csv":                       "content/puzzles.csv",
		"content/CNAME":                     "content/static/CNAME",
		"content/static/cname":              "content/static/CNAME",
		"content/static/CNAME.txt":          "content/static/CNAME",
		"content/style.css":                 "content/static/custom.css",
		"content/custom.css.txt":            "content/static/custom.css",
		"content/static/Custom.css":         "content/static/custom.css",
		"content/static/custom.css.txt":     "content/static/custom.css",
		"content/static/custom.css.css":     "content/static/custom.css",
		"content/news/b.md":                 "content/b.md",
		"content/b.markdown":                "content/b.md",
		"content/b.md.txt":                  "content/b.md",
		"templates/footer.html":             "templates/layouts/footer.html",
		"templates/layouts/header.html":     "templates/layouts/head.html",
		"templates/layouts/footer.html.txt": "templates/layouts/footer.html",
		"templates/js/archive/archive.css":  "templates/js/features/archive/archive.css",
		"templates/js/match/state.js":       "templates/js/features/match/state.js",
	}
	got := strings.Split(warningsOf(t, nearest), "\n")
	if len(got) != len(nearest) {
		t.Errorf("%d files give the warnings %q", len(nearest), got)
	}
	for name, want := range nearest {
		if !slices.ContainsFunc(got, func(warning string) bool {
			return strings.HasPrefix(warning, name+": is not used") && strings.HasSuffix(warning, "; did you mean "+want+"?")
		}) {
			t.Errorf("no warning suggests %s for %s: %q", want, name, got)
		}
	}
}

func TestOtherSpreadsheetsGetAdvice(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"content/puzzles.xls", "content/Puzzles.ods", "content/puzzles.numbers", "content/puzzles.numbers/Index.zip"} {
		if got := warningsOf(t, files{name: ""}); !strings.HasSuffix(got, "save or export it as an Excel workbook, content/puzzles.xlsx") {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestOrdinaryFilesGetNoWarning(t *testing.T) {
	t.Parallel()
	site, err := load(files{
		"content/a.md": "---\ndate: 2026-01-01\n---\n![](hall.png) [a](notes.v2.txt)", "content/hall.png": "", "content/notes.v2.txt": "",
		"content/.gitkeep": "", "content/.obsidian/app.json": "", "content/Thumbs.db": "", "content/words/list.txt": "",
		"README.md": "", "site.zip": "", "content/static/puzzles.csv": "", "content/static/custom.css.map": "", "content/languages/it/faq.md": "",
		"content/static/CNAME": "", "content/static/.well-known/security.txt": "",
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := site.Warnings(); len(got) > 0 {
		t.Error(got)
	}
}

func TestWhatIsLeftOutOfAPageIsWarnedOf(t *testing.T) {
	t.Parallel()
	sources := files{"content/a.md": "<!-- fine -->\n\nSome <b>bold</b>\n\n<script>alert(1)</script>\n\n![](https://example.com/a.png)"}
	sources["content/news/b.md"] = ""
	sources["content/site.toml.txt"] = ""
	sources["templates/layouts/head.html"] = `<style>p {}</style><script src="https://example.com/a.js"></script>`
	sources["templates/layouts/footer.html"] = `<a href="{{.Base}}faq/">a</a><a href="{{.Base}}nope/">b</a>`
	site, err := load(sources)
	if err != nil {
		t.Fatal(err)
	}
	warnings := files{"warnings": errors.Join(site.Warnings()...).Error()}
	warnings.wantText(t, "warnings", "content/a.md:3: HTML is left out", "content/a.md:5: HTML", "content/a.md:7: the image")
	warnings.wantText(t, "warnings", "content/news/b.md: is not used", "site.toml.txt: is not used",
		"head.html: inline code in <style> is blocked", "a.js is blocked", "footer.html: the link /chain/nope/ leads to no page")
	warnings.wantNoText(t, "warnings", "/chain/faq/")
	warnings.wantNoText(t, "warnings", "a.md:1:")
	build(t, sources).wantNoText(t, "a/index.html", "alert")
}
