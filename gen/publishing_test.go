package gen_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"numberchain/gen"
)

func TestOnlyASiteWithEmbedInHasTheEmbeddedGame(t *testing.T) {
	t.Parallel()
	if _, has := build(t, nil)["embed/index.html"]; has {
		t.Error("a site with no embed_in has /embed/")
	}
	site := build(t, nil, func(c *gen.Config) { c.EmbedIn = []string{"*"} })
	site.wantText(t, "embed/index.html", "noindex")
	site.wantText(t, "_headers", "/chain/embed/\n  Content-Security-Policy: default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors *\n")
	for _, path := range []string{"index.html", "sitemap.xml"} {
		site.wantNoText(t, path, "embed")
	}
}

func TestAnOwnersPageAtEmbedRefusesFrames(t *testing.T) {
	t.Parallel()
	site := build(t, files{"content/embed.md": "Our own"}, func(c *gen.Config) { c.EmbedIn = []string{"*"} })
	site.wantText(t, "embed/index.html", "Our own")
	site.wantNoText(t, "_headers", "frame-ancestors *")
}

func TestAllowedOriginsReachThePolicyAndRewordThePromise(t *testing.T) {
	t.Parallel()
	const promise = "nothing about you or your play is sent anywhere"
	build(t, nil).wantText(t, "faq/index.html", promise, "Your results stay in this browser")

	site := build(t, nil, func(c *gen.Config) {
		c.AllowOrigins = []string{"https://Stats.example.org/", "https://fonts.example.org:8443"}
	})
	const origins = " https://stats.example.org https://fonts.example.org:8443;"
	for _, path := range []string{"_headers", "index.html", "puzzle/2026-01-02/index.html"} {
		site.wantText(t, path, origins)
	}
	site.wantText(t, "faq/index.html", "which can learn about your visit", "are kept in this browser. This site also uses")
	site.wantNoText(t, "faq/index.html", promise)
	site.wantNoText(t, "faq/index.html", "stay in this browser")
}

func TestWarningsFollowTheAllowedOrigins(t *testing.T) {
	t.Parallel()
	got := warningsOf(t, files{
		"content/site.toml":           smallSite + `allow_origins = ["https://stats.example.org"]`,
		"templates/layouts/head.html": `<script src="https://stats.example.org/a.js"></script><script src="https://ads.example.org/b.js"></script>`,
		"content/static/custom.css":   "@import '//stats.example.org/c.css';\n@import 'https://stats.example.org:81/d.css';",
		"content/faq.md":              "# FAQ\n\nThere is no account, and nothing about you or your play is sent anywhere.",
	})
	for _, want := range []string{`add "https://ads.example.org" to allow_origins`, "custom.css:2:", "content/faq.md:3: promises that nothing is sent"} {
		if !strings.Contains(got, want) {
			t.Errorf("no warning has %q:\n%s", want, got)
		}
	}
	if strings.Contains(got, "a.js") || strings.Contains(got, "c.css") {
		t.Errorf("an allowed origin is warned of:\n%s", got)
	}
}

func TestAFeedNeedsTheSitesAddress(t *testing.T) {
	t.Parallel()
	sources := files{"content/site.toml": "first = 2026-01-01\nhorizon = '1d'\nfeed = true", "content/news.md": "[Follow us](/feed.xml)"}
	if got := warningsOf(t, sources); !strings.Contains(got, "set base_url") {
		t.Errorf("the warnings are %q", got)
	}
	build(t, sources).wantNoText(t, "index.html", "feed.xml")
}

func TestAFeedsIDsStayWhenTheSiteMoves(t *testing.T) {
	t.Parallel()
	idsAfter := func(change func(*gen.Config)) []string {
		feed := build(t, files{"content/site.toml": smallSite + "feed = true"}, change)["feed.xml"]
		return regexp.MustCompile(`urn:uuid:[\da-f-]{36}`).FindAllString(feed, -1)
	}
	ids := idsAfter(func(*gen.Config) {})
	if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 6 || ids[1] != "urn:uuid:08cd087e-faef-8b40-ba66-35f89ccacec6" {
		t.Fatalf("the feed and its five days have the ids %v", ids)
	}
	moved := idsAfter(func(c *gen.Config) {
		c.BaseURL, c.Title, c.Level, c.Language = "https://example.com/", "Sums", "classic", "en"
	})
	if !slices.Equal(ids, moved) {
		t.Errorf("a move changes %v to %v", ids, moved)
	}
	for _, change := range []func(*gen.Config){func(c *gen.Config) { c.Language = "fr" }, func(c *gen.Config) { c.Seed = "ours" }} {
		if other := idsAfter(change); slices.Contains(other, ids[0]) || slices.Contains(other, ids[1]) {
			t.Errorf("another site shares ids: %v", other)
		}
	}
}
