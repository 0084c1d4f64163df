package gen_test

import (
	"fmt"
	"testing"
)

func articles(count int) files {
	sources := files{}
	for i := range count {
		sources[fmt.Sprintf("content/news-%04d.md", i)] = fmt.Sprintf("# News %d\n\nSee [the next](news-%04d.md).", i, (i+1)%count)
	}
	return sources
}

func TestALongMenuEndsInAPageThatListsItAll(t *testing.T) {
	t.Parallel()
	some, many := build(t, articles(40)), build(t, articles(80))
	if page := "news-0001/index.html"; len(some[page]) != len(many[page]) {
		t.Errorf("a page grows from %d to %d bytes with the number of others", len(some[page]), len(many[page]))
	}
	many.wantText(t, "index.html", `<a href="/chain/all-pages/">All pages</a>`)
	for i := range 80 {
		many.wantText(t, "all-pages/index.html", fmt.Sprintf(`<a href="/chain/news-%04d/">News %d</a>`, i, i))
	}
	if _, has := build(t, articles(3))["all-pages/index.html"]; has {
		t.Error("a short menu has a page of its own")
	}
}

func TestAnOwnersPageReplacesTheListOfPages(t *testing.T) {
	t.Parallel()
	sources := articles(40)
	sources["content/all-pages.md"] = "Our own list"
	build(t, sources).wantText(t, "all-pages/index.html", "Our own list")
}
