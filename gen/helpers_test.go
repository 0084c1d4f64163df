package gen_test

import (
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"golang.org/x/net/html"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

// files maps paths to text: an owner's sources going in, or a site coming out.
type files map[string]string

const smallSite = `
base_url = "https://example.org/chain"
first = 2025-12-30
horizon = 2026-01-08
`

// load plans a site on 2026-01-03, with the settings of smallSite unless it has its own.
func load(sources files, adjust ...func(*gen.Config)) (*gen.Site, error) {
	dir := fstest.MapFS{"content/site.toml": {Data: []byte(smallSite)}}
	for name, text := range sources {
		dir[name] = &fstest.MapFile{Data: []byte(text)}
	}
	config, err := gen.ReadConfig(dir)
	if err != nil {
		return nil, err
	}
	config.Today = date("2026-01-03")
	for _, change := range adjust {
		change(&config)
	}
	return gen.Load(config, dir)
}

func build(t *testing.T, sources files, adjust ...func(*gen.Config)) files {
	t.Helper()
	site, err := load(sources, adjust...)
	if err != nil {
		t.Fatal(err)
	}
	var mutex sync.Mutex
	built := files{}
	err = site.Build(t.Context(), func(path string, data []byte) error {
		mutex.Lock()
		defer mutex.Unlock()
		built[path] = string(data)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func date(text string) puzzle.Date {
	d, err := puzzle.ParseDate(text)
	if err != nil {
		panic(err)
	}
	return d
}

func (f files) wantText(t *testing.T, path string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(f[path], text) {
			t.Errorf("%s lacks %q:\n%s", path, text, f[path])
		}
	}
}

func (f files) wantNoText(t *testing.T, path, text string) {
	t.Helper()
	if f[path] == "" || strings.Contains(f[path], text) {
		t.Errorf("%s is missing, or has %q:\n%s", path, text, f[path])
	}
}

// elements parses a page as a browser without scripts would.
func elements(t *testing.T, page string) []*html.Node {
	t.Helper()
	root, err := html.ParseWithOptions(strings.NewReader(page), html.ParseOptionEnableScripting(false))
	if err != nil {
		t.Fatal(err)
	}
	var found []*html.Node
	for node := range root.Descendants() {
		if node.Type == html.ElementNode {
			found = append(found, node)
		}
	}
	return found
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for child := range node.Descendants() {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
		}
	}
	return text.String()
}
