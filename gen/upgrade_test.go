package gen_test

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

func templatesOfVersion1(t *testing.T) files {
	t.Helper()
	archive, err := txtar.ParseFile("../tests/samples/templates-v1.txtar")
	if err != nil {
		t.Fatal(err)
	}
	copies := files{}
	for _, file := range archive.Files {
		copies[file.Name] = string(file.Data)
	}
	return copies
}

func TestUneditedTemplatesOfAnEarlierReleaseGiveWay(t *testing.T) {
	plain := build(t, nil)
	for _, lineEnd := range []string{"\n", "\r\n"} {
		copies := templatesOfVersion1(t)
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
	copies := templatesOfVersion1(t)
	copies["templates/layouts/footer.html"] += "<p>The Tuesday club</p>"
	// It imports two style sheets that are no longer built in.
	copies["templates/css/site.css"] += ".tuesday{color:red}"
	site := build(t, copies)
	site.wantText(t, "faq/index.html", "The Tuesday club")
	const want = "(6 in all). Check that your edited ones still fit the new pages: templates/css/site.css, templates/layouts/footer.html"
	if got := warningsOf(t, copies); !strings.HasSuffix(got, want) {
		t.Errorf("the warnings are %q", got)
	}
	for _, text := range site {
		if strings.Contains(text, ".tuesday{color:red}") {
			return
		}
	}
	t.Error("no file has the owner's style")
}

func TestALayoutThatLacksWhatItsScriptNeedsIsWarnedOf(t *testing.T) {
	const name = "templates/layouts/stats.html"
	got := warningsOf(t, files{name: templatesOfVersion1(t)[name] + "{{/* ours */}}"})
	if !strings.HasPrefix(got, name+": lacks elements that its script may need") || !strings.Contains(got, "nc_grades") {
		t.Errorf("the warnings are %q", got)
	}
	if got := warningsOf(t, files{name: `{{define "main"}}<p>No stats here.</p>{{end}}`}); got != "" {
		t.Errorf("a layout with no script gives %q", got)
	}
}
