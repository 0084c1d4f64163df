package gen_test

import (
	"strings"
	"testing"

	"numberchain/gen"
)

func TestAnOwnersPageWinsOverANewSection(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]struct{ section, warning, path string }{
		"content/make.md":                    {"make", "content/make.md: takes the address /make/", "make/index.html"},
		"content/Worksheet.md":               {"worksheet", "content/Worksheet.md: takes the address /worksheet/", "Worksheet/index.html"},
		"content/static/worksheet/week1.txt": {"worksheet", "content/static/worksheet: takes the address /worksheet/", "worksheet/week1.txt"},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			sources := files{file: "Our own"}
			if got := warningsOf(t, sources); !strings.HasPrefix(got, want.warning) {
				t.Errorf("the warnings are %q", got)
			}
			site := build(t, sources)
			site.wantText(t, want.path, "Our own")
			site.wantNoText(t, "practice/index.html", "nc_"+want.section)
			for name, script := range site {
				if strings.HasPrefix(name, "assets/solver-") && strings.HasSuffix(name, ".js") && !strings.Contains(script, `"hidden":["`+want.section+`"]`) {
					t.Errorf("%s is not told that the page is left out", name)
				}
			}
		})
	}
}

func TestNoPageLinksToAHiddenSection(t *testing.T) {
	t.Parallel()
	for _, hidden := range [][]string{{"make", "practice"}, {"worksheet"}} {
		site := build(t, nil, func(c *gen.Config) { c.Hide = hidden })
		for name := range site {
			for _, section := range hidden {
				if strings.HasSuffix(name, ".html") {
					site.wantNoText(t, name, "/chain/"+section+"/")
				}
			}
		}
	}
}
