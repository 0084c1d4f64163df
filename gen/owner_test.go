package gen_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"numberchain/gen"
)

func TestFrontMatterNamesAndPlacesAPage(t *testing.T) {
	t.Parallel()
	site := build(t, files{
		"content/club.md":       "---\ntitle: Our club\ndescription: Tuesdays at six\nmenu: 1\n---\nText",
		"content/rules.md":      "+++\ntitle = \"House rules\"\nmenu = 3\n+++\nText",
		"content/secret.md":     "---\nmenu: false\n---\nText",
		"content/term-dates.md": "---\n\nAfter a rule",
		"content/faq.md":        "# Help",
	})
	var menu []string
	for _, node := range elements(t, site["puzzle/2026-01-01/index.html"]) {
		if node.Data == "a" && attribute(node.Parent, "id") == "nc_menu" {
			menu = append(menu, textOf(node))
		}
	}
	want := []string{"Our club", "Past puzzles", "House rules", "Practice", "Match", "Solver", "Stats", "Help", "Term dates"}
	if diff := cmp.Diff(want, menu); diff != "" {
		t.Error(diff)
	}
	site.wantText(t, "club/index.html", "<title>Our club · Number chain", `content="Tuesdays at six"`, ">Our club</h1>")
	site.wantText(t, "secret/index.html", "Text")
	site.wantText(t, "term-dates/index.html", "<hr>", `content="After a rule"`)
}

func TestMarkdownSuitsTheStrictPolicyAndAnyAlphabet(t *testing.T) {
	t.Parallel()
	site := build(t, files{"content/a.md": "Text\n\n## Été\n\n## Été\n\n## nc_main\n\n| a |\n|--:|\n| 1 |"})
	site.wantText(t, "a/index.html", `id="été"`, `id="été-1"`, `id="nc-main"`, `<td align="right">`)
}

func TestAnOwnersFilesReachEveryPageAndWorkOffline(t *testing.T) {
	t.Parallel()
	site := build(t, files{
		"content/static/custom.css":     ":root { --tile: purple }",
		"content/static/.well-known/a":  "\r\n\xff",
		"content/static/logo.png":       "",
		"content/club.md":               "![Logo](logo.png)",
		"templates/layouts/head.html":   `<meta name="author" content="{{.Title}}">`,
		"templates/layouts/footer.html": `<a href="{{.Base}}club/">Run by the club</a>`,
	})
	for _, page := range []string{"index.html", "puzzle/2026-01-02/index.html", "match/index.html", "404.html"} {
		site.wantText(t, page, `.css"><meta name="author" content="Number chain"></head>`,
			`<link rel="stylesheet" href="/chain/custom-`, `<a href="/chain/club/">Run by the club</a>`)
	}
	site.wantText(t, ".well-known/a", "\r\n\xff")
	site.wantText(t, "sw.js", `"/chain/logo.png"`, `"/chain/club/"`)
}

func TestTheManifestKeepsATitleAsText(t *testing.T) {
	t.Parallel()
	const title = `"A" & </script>`
	var manifest struct{ Name string }
	site := build(t, nil, func(c *gen.Config) { c.Title = title })
	if err := json.Unmarshal([]byte(site["manifest.webmanifest"]), &manifest); err != nil || manifest.Name != title {
		t.Errorf("got %q, %v", manifest.Name, err)
	}
}

func TestPathsSuitEveryPlatform(t *testing.T) {
	t.Parallel()
	for path := range build(t, nil) {
		if !fs.ValidPath(path) || strings.ContainsAny(path, `\:*?"<>|`) {
			t.Errorf("%q cannot be written on Windows", path)
		}
	}
}

func TestTheBuiltinTextSaysNothingOfHiddenPages(t *testing.T) {
	t.Parallel()
	site := build(t, nil, func(c *gen.Config) { c.Hide = []string{"match", "solver", "stats"} })
	for _, text := range []string{"letters game", "solver", "stats page"} {
		site.wantNoText(t, "faq/index.html", text)
	}
	site.wantText(t, "faq/index.html", "Can every target be made?", "Where are my results kept?")
}

func TestEditorFilesAreNotPublished(t *testing.T) {
	t.Parallel()
	plain := build(t, nil)
	withBackups := build(t, files{"content/static/.a.css.swp": "", "content/static/a.css~": "", "content/static/~$a.docx": "", "content/.#a.md": "", "content/~$about.md": "\xff"})
	if changed := changedPaths(plain, withBackups); len(changed) > 0 {
		t.Error(changed)
	}
}

func TestTheHomePageShowsTheRulesUpToAMark(t *testing.T) {
	t.Parallel()
	site := build(t, files{"content/how-it-works.md": "# Rules\n\nFirst, see [the FAQ](faq.md).\n\n<!--more-->\n\nSecond."})
	site.wantText(t, "index.html", `First, see <a href="/chain/faq/">`, "Scoring, keys and the rest")
	site.wantNoText(t, "index.html", "Second")
	site.wantText(t, "how-it-works/index.html", "First", "Second")
	build(t, files{"content/how-it-works.md": "First.\n\nSecond."}).wantText(t, "index.html", "Second")
}

func TestNoTitleReversesTheTextAfterIt(t *testing.T) {
	t.Parallel()
	built := build(t, files{
		"content/site.toml":   smallSite + "feed = true\ndescription = \"Every \u202eday\"\n",
		"content/puzzles.csv": "2026-01-02,75 4 7,307,Pi \u202eday\n",
		"content/club.md":     "---\ntitle: Our \u202eclub\n---\nText",
	}, func(config *gen.Config) { config.Title = "Class \u202e4" })
	if feed := built["feed.xml"]; !strings.Contains(feed, "Pi day") || !strings.Contains(feed, "Class 4") {
		t.Errorf("the feed lacks a title:\n%s", feed)
	}
	for path, text := range built {
		if !strings.HasSuffix(path, ".png") && strings.Contains(text, "\u202e") {
			t.Errorf("%s has a right-to-left override", path)
		}
	}
}

func TestAWorkbookIsReadAndNeverPublished(t *testing.T) {
	t.Parallel()
	workbook, err := os.ReadFile("testdata/puzzles.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	sources := files{"content/puzzles.xlsx": string(workbook), "content/~$puzzles.xlsx": "Excel's lock"}
	if got := warningsOf(t, sources); got != "" {
		t.Error(got)
	}
	hasPuzzle := false
	for name, text := range build(t, sources) {
		hasPuzzle = hasPuzzle || strings.Contains(text, "New Year")
		if text == string(workbook) {
			t.Errorf("the workbook is published as %s", name)
		}
	}
	if !hasPuzzle {
		t.Error("no file has the workbook's first title")
	}
	sources["content/club.md"] = "[The plan](puzzles.xlsx)"
	if _, err := load(sources); err == nil {
		t.Error("a link may publish the workbook")
	}
}
