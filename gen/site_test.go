package gen_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"numberchain/gen"
)

func TestEachDayShowsItsOwnPuzzle(t *testing.T) {
	t.Parallel()
	site := build(t, nil)
	series := seriesOf(t, gen.Config{Seed: "number-chain", First: date("2025-12-30")})
	for number := 1; number <= 10; number++ {
		day := series.Day(date("2025-12-30").AddDays(number - 1))
		data, _ := json.Marshal(day)
		want := []string{fmt.Sprintf("#%d · %s", number, day.Date.Time().Format("Mon 2 Jan 2006"))}
		for _, tile := range day.Rack {
			want = append(want, fmt.Sprint(tile))
		}
		for _, target := range day.Targets {
			want = append(want, fmt.Sprintf("%d Show a way in %d steps", target.Value, target.Steps))
			for _, step := range target.Way {
				want = append(want, step.String())
			}
		}
		var got []string
		for _, node := range elements(t, site["puzzle/"+day.Date.String()+"/index.html"]) {
			if slices.Contains([]string{"h1", "li", "summary"}, node.Data) || attribute(node, "id") == "nc_puzzle" {
				got = append(got, textOf(node))
			}
		}
		if diff := cmp.Diff(append(want, "Print, present and more", string(data)), got); diff != "" {
			t.Errorf("#%d: %s", number, diff)
		}
	}
	site.wantNoText(t, "puzzle/2025-12-30/index.html", `rel="prev"`)
	site.wantText(t, "puzzle/2025-12-31/index.html", `rel="prev" href="/chain/puzzle/2025-12-30/"`, `rel="next" href="/chain/puzzle/2026-01-01/"`)
	site.wantText(t, "puzzle/2026-01-08/index.html", `rel="next" href="/chain/?date=2026-01-09"`)
}

func TestPlainLinksStopAtTheDayOfTheBuild(t *testing.T) {
	t.Parallel()
	site := build(t, nil)
	for _, path := range []string{"sitemap.xml", "archive/index.html", "archive/2026/index.html"} {
		site.wantText(t, path, "/chain/puzzle/2026-01-03/")
		site.wantNoText(t, path, "/chain/puzzle/2026-01-04/")
	}
}

func TestWithoutABaseURLNothingNamesAHost(t *testing.T) {
	t.Parallel()
	site := build(t, nil, func(c *gen.Config) { c.BaseURL = "" })
	if _, built := site["sitemap.xml"]; built {
		t.Error("there is a sitemap")
	}
	site.wantNoText(t, "index.html", "canonical")
	site.wantNoText(t, "robots.txt", "Sitemap")
}

func changedPaths(before, after files) []string {
	var changed []string
	for path, text := range after {
		if old, ok := before[path]; !ok || old != text {
			changed = append(changed, path)
		}
	}
	slices.Sort(changed)
	return changed
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	onMany := build(t, nil)
	runtime.GOMAXPROCS(1)
	if diff := cmp.Diff(onMany, build(t, nil)); diff != "" {
		t.Error(diff)
	}
}

func TestTimePassingChangesFewFiles(t *testing.T) {
	t.Parallel()
	before := build(t, nil)
	nextDay := build(t, nil, func(c *gen.Config) { c.Today = date("2026-01-04") })
	want := []string{"archive/2026/index.html", "archive/index.html", "index.html", "sitemap.xml", "sw.js"}
	if diff := cmp.Diff(want, changedPaths(before, nextDay)); diff != "" {
		t.Errorf("a day later: %s", diff)
	}
	further := build(t, nil, func(c *gen.Config) { c.Horizon, _ = gen.ParseHorizon("2026-01-09") })
	want = []string{
		"archive/2026/index.html", "archive/index.html", "index.html",
		"puzzle/2026-01-08/index.html", "puzzle/2026-01-09/index.html", "sw.js",
	}
	if diff := cmp.Diff(want, changedPaths(before, further)); diff != "" {
		t.Errorf("a day further: %s", diff)
	}
}

func TestATitleStaysText(t *testing.T) {
	t.Parallel()
	const title = `Tom & Jo's "<b>" </script></title> {{.}}`
	site := build(t, nil, func(c *gen.Config) { c.Title, c.Description = title, title })
	for _, path := range []string{"index.html", "puzzle/2026-01-01/index.html", "404.html"} {
		whole := 0
		for _, node := range elements(t, site[path]) {
			isTitle := node.Data == "title" || attribute(node, "class") == "brand"
			if isTitle && strings.HasSuffix(textOf(node), title) || strings.HasSuffix(attribute(node, "content"), title) {
				whole++
			}
		}
		// A day has a description of its own.
		want := 6
		if strings.HasPrefix(path, "puzzle/") {
			want = 4
		}
		if whole != want {
			t.Errorf("%s has the title whole in %d places, want %d:\n%s", path, whole, want, site[path])
		}
	}
}

func TestFilesFromWindowsGiveTheSameSite(t *testing.T) {
	t.Parallel()
	sources := files{
		"content/site.toml":             smallSite + "title = \"Café\"\n",
		"content/club.md":               "---\ntitle: Équipe\n---\n# Été\n\nOne\ntwo\n",
		"templates/layouts/footer.html": "<p>Café</p>\n",
	}
	want := build(t, sources)
	for name, save := range map[string]func(string) string{
		"BOM":  func(text string) string { return "\uFEFF" + text },
		"CRLF": func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": func(text string) string {
			var raw []byte
			for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
				raw = append(raw, byte(unit), byte(unit>>8))
			}
			return string(raw)
		},
		"a quoted date": func(text string) string { return strings.Replace(text, "2025-12-30", `"2025-12-30"`, 1) },
	} {
		saved := files{}
		for path, text := range sources {
			saved[path] = save(text)
		}
		if changed := changedPaths(want, build(t, saved)); len(changed) > 0 {
			t.Errorf("%s changes %v", name, changed)
		}
	}
}

func TestOwnPuzzlesAreInOneScript(t *testing.T) {
	t.Parallel()
	var holders []string
	for name, text := range build(t, files{"content/puzzles.csv": "2031-07-04,10 7,70,Far off"}) {
		if strings.Contains(text, "Far off") {
			holders = append(holders, name)
		}
	}
	if len(holders) != 1 {
		t.Errorf("the puzzle is in %q", holders)
	}
}
