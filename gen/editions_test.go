package gen_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"numberchain/gen"
)

const (
	extras    = "cards = true\nfeed = true\nembed_in = ['https://news.example']\n"
	grownSite = smallSite + extras + `
[[schedule]]
from = 2026-01-04
weekdays = ["sun", "tue"]
level = "junior"
title = "Four <tiles>"

[games.mini]
level = "easy"
first = 2026-01-01

[languages.fr]
title = "La chaîne"
labels = { mini = "Petit" }
`
)

var grownFiles = files{
	"content/site.toml":        grownSite,
	"content/club.md":          "# Club\n[Mini](/mini/), [its archive](/mini/archive/), [FAQ](faq.md), [French](/fr/club/), ![Hall](hall.svg)",
	"content/news.md":          "# News",
	"content/news.fr.md":       "# Nouvelles",
	"content/messages.fr.toml": "[site]\nmenu = 'Sommaire'",
	"content/static/hall.svg":  "<svg/>",
}

func TestAGrownSite(t *testing.T) {
	t.Parallel()
	site := build(t, grownFiles)

	t.Run("has no warning and no dead link", func(t *testing.T) {
		if got := warningsOf(t, grownFiles); got != "" {
			t.Error(got)
		}
		followLinks(t, site, "/chain/")
	})

	t.Run("has each game's pages in each language, and the others once", func(t *testing.T) {
		for _, language := range []string{"", "fr/"} {
			for _, game := range []string{"", "mini/"} {
				for _, name := range []string{"index.html", "puzzle/2026-01-08/index.html", "puzzle/2026-01-01/card.png", "archive/2026/index.html", "stats/index.html", "embed/index.html", "feed.xml"} {
					if site[language+game+name] == "" {
						t.Errorf("there is no %s", language+game+name)
					}
				}
			}
			for _, name := range []string{"solver/index.html", "practice/index.html", "faq/index.html", "404.html", "sw.js"} {
				if site[language+name] == "" || site[language+"mini/"+name] != "" {
					t.Errorf("%s is missing, or is in a game too", language+name)
				}
			}
		}
		site.wantText(t, "mini/puzzle/2026-01-01/index.html", "<b>#1</b>", "Number chain Mini</title>", `href="/chain/practice/?game=mini"`)
	})

	t.Run("keeps what it had before it grew", func(t *testing.T) {
		for name, page := range build(t, files{"content/site.toml": smallSite + extras}) {
			if !strings.HasPrefix(name, "assets/") && site[name] == "" && page != "" {
				t.Errorf("%s is gone", name)
			}
			isScheduled := strings.Contains(name, "2026-01-04") || strings.Contains(name, "2026-01-06")
			if _, puzzle, ok := strings.Cut(page, `id="nc_puzzle"`); ok && !isScheduled {
				puzzle, _, _ = strings.Cut(puzzle, `"grade"`)
				site.wantText(t, name, puzzle)
				site.wantText(t, "fr/"+name, puzzle)
			}
		}
	})

	t.Run("lists every version of a page, and each is its own canonical", func(t *testing.T) {
		const page = "mini/puzzle/2026-01-05/"
		site.wantText(t, "fr/"+page+"index.html", `<html lang="fr">`, "La chaîne Petit</title>", "Sommaire",
			`rel="canonical" href="https://example.org/chain/fr/`+page+`"`,
			`hreflang="en" href="https://example.org/chain/`+page+`"`,
			`hreflang="x-default" href="https://example.org/chain/`+page+`"`,
			`hreflang="fr" href="https://example.org/chain/fr/`+page+`"`,
			`class="brand" href="/chain/fr/"`, ">English</a>", ">Français</a>", ">Classique<")
		site.wantText(t, "sitemap.xml", "/chain/fr/mini/puzzle/2026-01-03/<", "/chain/faq/<", "/chain/fr/faq/<")
	})

	t.Run("shows an owner's page in its translation, or else as it is", func(t *testing.T) {
		site.wantText(t, "fr/news/index.html", "Nouvelles")
		site.wantNoText(t, "news/index.html", "Nouvelles")
		site.wantText(t, "fr/index.html", `href="/chain/fr/club/"`)
		site.wantText(t, "fr/club/index.html", `class="prose" lang="en"`, `href="/chain/fr/mini/archive/"`, `href="/chain/fr/faq/"`, `src="/chain/hall.svg"`)
		site.wantText(t, "club/index.html", `href="/chain/mini/"`, `href="/chain/fr/club/"`)
	})

	t.Run("caches every game of one language, and no other language", func(t *testing.T) {
		site.wantText(t, "fr/sw.js", `"/chain/fr/mini/"`, `"/chain/fr/mini/archive/"`, `"/chain/hall.svg"`)
		site.wantNoText(t, "fr/sw.js", "/chain/assets/")
		site.wantNoText(t, "sw.js", "/chain/fr/")
	})

	t.Run("lets only the embeds be framed", func(t *testing.T) {
		var framed []string
		lines := strings.Split(site["_headers"], "\n")
		for i, line := range lines {
			if strings.Contains(line, "frame-ancestors https://news.example") && strings.HasPrefix(lines[i-1], "/chain/") && strings.HasSuffix(lines[i-1], "/") {
				framed = append(framed, lines[i-1])
			}
		}
		if want := []string{"/chain/embed/", "/chain/mini/embed/", "/chain/fr/embed/", "/chain/fr/mini/embed/"}; !slices.Equal(framed, want) {
			t.Errorf("got %q", framed)
		}
	})

	t.Run("follows each date's rules, and says that they vary", func(t *testing.T) {
		site.wantText(t, "puzzle/2026-01-06/index.html", "Four &lt;tiles", `"ops":"+-*"`)
		site.wantNoText(t, "puzzle/2026-01-07/index.html", "Four")
		site.wantText(t, "index.html", "A numbers puzzle for every day.")
		site.wantText(t, "how-it-works/index.html", "The rules vary")
	})
}

func TestAGameTakesOnlyItsFirstDateAndSeedFromTheSite(t *testing.T) {
	t.Parallel()
	config := gen.Config{First: date("2026-01-01"), Seed: "club", Level: "junior", Games: []gen.Game{{Name: "big"}}}
	big, err := seriesOf(t, config).Game("big")
	if err != nil {
		t.Fatal(err)
	}
	plain := seriesOf(t, gen.Config{First: config.First, Seed: "club/big"})
	if got, want := big.Day(config.First), plain.Day(config.First); !slices.Equal(got.Rack, want.Rack) || big.First() != config.First {
		t.Errorf("got %v from %s, want %v", got, big.First(), want)
	}
}

func TestWithoutTheLanguageItsFilesAreAsBefore(t *testing.T) {
	t.Parallel()
	sources := maps.Clone(grownFiles)
	delete(sources, "content/site.toml")
	delete(sources, "content/club.md")
	build(t, sources).wantText(t, "news.fr/index.html", "Nouvelles")
	if got := warningsOf(t, sources); !strings.HasPrefix(got, "content/messages.fr.toml: is not used") {
		t.Errorf("the warnings are %q", got)
	}
}
