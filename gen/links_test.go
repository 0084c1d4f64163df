package gen_test

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"numberchain/gen"
)

// followLinks checks every address in every page and in the sitemap, and returns how many there were.
func followLinks(t *testing.T, site files, base string) (count int) {
	t.Helper()
	follow := func(from, link string) {
		here := &url.URL{Scheme: "https", Host: "example.org", Path: base + from}
		target, err := here.Parse(link)
		if err != nil {
			t.Fatalf("%s: %v", from, err)
		}
		if target.Host != here.Host {
			return
		}
		count++
		name, inside := strings.CutPrefix(target.Path, base)
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		page, exists := site[name]
		isAnchor := func(node *html.Node) bool { return attribute(node, "id") == target.Fragment }
		if !inside || !exists || target.Fragment != "" && !slices.ContainsFunc(elements(t, page), isAnchor) {
			t.Errorf("%s has the dead link %s", from, link)
		}
	}
	for name, page := range site {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, node := range elements(t, page) {
			links := []string{attribute(node, "href"), attribute(node, "src")}
			if property := attribute(node, "property"); property == "og:url" || property == "og:image" {
				links = append(links, attribute(node, "content"))
			}
			for _, link := range links {
				if link != "" {
					follow(name, link)
				}
			}
		}
	}
	for _, match := range regexp.MustCompile(`<loc>(.*?)</loc>`).FindAllStringSubmatch(site["sitemap.xml"], -1) {
		follow("sitemap.xml", html.UnescapeString(match[1]))
	}
	return count
}

func TestEveryLinkWorks(t *testing.T) {
	t.Parallel()
	for base, baseURL := range map[string]string{
		"/":             "",
		"/chain/":       "https://example.org/chain",
		"/a/b/":         "https://example.org/a/b/",
		"/café & club/": "https://example.org/café & club/",
	} {
		t.Run(base, func(t *testing.T) {
			t.Parallel()
			site := build(t, files{"content/règles du jeu.md": "[FAQ](faq.md)"}, func(c *gen.Config) { c.BaseURL = baseURL })
			if count := followLinks(t, site, base); count < 200 {
				t.Errorf("followed only %d links", count)
			}
		})
	}
}

func TestHiddenPagesLeaveNoDeadLink(t *testing.T) {
	t.Parallel()
	all := []string{"archive", "practice", "match", "solver", "stats", "how-it-works", "techniques", "faq", "sources", "club"}
	for _, hidden := range append(slices.Collect(slices.Chunk(all, 1)), all) {
		t.Run(strings.Join(hidden, ","), func(t *testing.T) {
			t.Parallel()
			sources := files{"content/club.md": "[a](/archive/2026/) [b](faq.md)", "content/news.md": "[Our club](club.md)"}
			site := build(t, sources, func(c *gen.Config) { c.Hide = hidden })
			followLinks(t, site, "/chain/")
			site.wantText(t, "news/index.html", "Our club")
			for _, name := range hidden {
				if _, built := site[name+"/index.html"]; built {
					t.Errorf("%s was built", name)
				}
			}
		})
	}
}

func TestMarkdownLinks(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"faq.md":                  "/chain/faq/",
		"./faq.md#how":            "/chain/faq/#how",
		"/faq":                    "/chain/faq/",
		"../faq/":                 "/chain/faq/",
		"/chain/faq/":             "/chain/faq/",
		"/":                       "/chain/",
		"/?date=2031-07-04":       "/chain/?date=2031-07-04",
		"/puzzle/2026-01-01/":     "/chain/puzzle/2026-01-01/",
		"/images/a%20b.png":       "/chain/images/a%20b.png",
		"<images/a b.png>":        "/chain/images/a%20b.png",
		"static/images/a%20b.png": "/chain/images/a%20b.png",
		"old-index.html":          "/chain/old-index.html",
		"#top":                    "#top",
		"mailto:a@example.org":    "mailto:a@example.org",
	} {
		t.Run(written, func(t *testing.T) {
			t.Parallel()
			site := build(t, files{"content/club.md": "[link](" + written + ")", "content/static/images/a b.png": "", "content/static/old-index.html": ""})
			site.wantText(t, "club/index.html", `<a href="`+want+`">link</a>`)
		})
	}
}
