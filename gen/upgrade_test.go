package gen_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

// sample reads an archive of files that an earlier release wrote or read.
func sample(t *testing.T, name string) files {
	t.Helper()
	archive, err := txtar.ParseFile("../tests/samples/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	copies := files{}
	for _, file := range archive.Files {
		copies[file.Name] = string(file.Data)
	}
	return copies
}

func TestASiteFolderOfVersion2KeepsItsPuzzlesAndWords(t *testing.T) {
	t.Parallel()
	folder := sample(t, "site-v2")
	site := build(t, folder, func(c *gen.Config) {
		c.Today = date("2026-12-29")
		c.Horizon, _ = gen.ParseHorizon("2027-01-15")
	})
	for line := range strings.Lines(folder["puzzles.json"]) {
		var want, got puzzle.Day
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		for _, node := range elements(t, site["puzzle/"+want.Date.String()+"/index.html"]) {
			if attribute(node, "id") == "nc_puzzle" {
				if err := json.Unmarshal([]byte(textOf(node)), &got); err != nil {
					t.Fatal(err)
				}
			}
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateComparable(puzzle.Date{}), cmpopts.IgnoreFields(puzzle.Target{}, "Way"), cmpopts.IgnoreFields(puzzle.Day{}, "Grade")); diff != "" {
			t.Errorf("%s (-released +now):\n%s", want.Date, diff)
		}
	}
	for _, text := range site {
		if strings.Contains(text, "Fini : {score} sur {most}") {
			return
		}
	}
	t.Error("no file has the owner's message")
}

func TestUneditedTemplatesOfVersion2GiveWay(t *testing.T) {
	t.Parallel()
	if changed := changedPaths(build(t, nil), build(t, sample(t, "templates-v2"))); len(changed) > 0 {
		t.Errorf("these differ from the built-in site: %v", changed)
	}
}

func TestUneditedTemplatesOfAnEarlierReleaseGiveWay(t *testing.T) {
	t.Parallel()
	plain := build(t, nil)
	for _, lineEnd := range []string{"\n", "\r\n"} {
		copies := sample(t, "templates-v1")
		for name, text := range copies {
			copies[name] = strings.ReplaceAll(text, "\n", lineEnd)
		}
		if changed := changedPaths(plain, build(t, copies)); len(changed) > 0 {
			t.Errorf("with line ends %q, these differ from the built-in site: %v", lineEnd, changed)
		}
		// tokens.css is as it was, and so is not counted.
		want := "templates/css/board.css: is an unedited copy from an earlier release, so the build uses its own; " +
			"delete it, and any other template that you did not edit (8 in all)"
		if got := warningsOf(t, copies); got != want {
			t.Errorf("the warnings are %q", got)
		}
	}
}

func TestEditedTemplatesOfAnEarlierReleaseStay(t *testing.T) {
	t.Parallel()
	copies := sample(t, "templates-v1")
	copies["templates/layouts/footer.html"] += "<p>The Tuesday club</p>"
	// It imports two style sheets that are no longer built in.
	copies["templates/css/site.css"] += ".tuesday{color:red}"
	site := build(t, copies)
	site.wantText(t, "faq/index.html", "The Tuesday club")
	for _, text := range site {
		if strings.Contains(text, ".tuesday{color:red}") {
			return
		}
	}
	t.Error("no file has the owner's style")
}

func TestALayoutThatLacksWhatItsScriptNeedsIsWarnedOf(t *testing.T) {
	t.Parallel()
	const name = "templates/layouts/stats.html"
	got := warningsOf(t, files{name: sample(t, "templates-v1")[name] + "{{/* ours */}}"})
	if !strings.Contains(got, name+": lacks elements that its script may need") || !strings.Contains(got, "nc_grades") {
		t.Errorf("the warnings are %q", got)
	}
	if got := warningsOf(t, files{name: `{{define "main"}}<p>No stats here.</p>{{end}}`}); strings.Contains(got, "lacks") {
		t.Errorf("a layout with no script gives %q", got)
	}
}

func TestAReplacedTemplateIsWarnedOfUnlessItIsPromised(t *testing.T) {
	t.Parallel()
	const oldStyles = "templates/css/base.css"
	unpromised := files{
		oldStyles:                       sample(t, "templates-v2")[oldStyles] + "p{color:red}",
		"templates/css/tokens.css":      ":root{--ink:red}",
		"templates/js/entries/stats.js": "// Ours",
		"templates/layouts/404.html":    `{{define "main"}}Lost{{end}}`,
	}
	sources := files{"templates/layouts/head.html": "<meta name=a>", "templates/layouts/footer.html": "Ours", "templates/icons/icon.svg": "<svg/>"}
	maps.Copy(sources, unpromised)
	got := warningsOf(t, sources)
	for name := range sources {
		if _, want := unpromised[name]; strings.Contains(got, name+": replaces a built-in template") != want {
			t.Errorf("for %s, the warnings are %q", name, got)
		}
	}
}
