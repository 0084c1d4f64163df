package gen_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"numberchain/gen"
)

const secondDay = "puzzle/2025-12-31/index.html"

func in(language string) func(*gen.Config) { return func(c *gen.Config) { c.Language = language } }

func warningsOf(t *testing.T, sources files, adjust ...func(*gen.Config)) string {
	t.Helper()
	site, err := load(sources, adjust...)
	if err != nil {
		t.Fatal(err)
	}
	if len(site.Warnings()) == 0 {
		return ""
	}
	return errors.Join(site.Warnings()...).Error()
}

func TestARegionFallsBackToItsLanguageWithoutAWarning(t *testing.T) {
	t.Parallel()
	sources := files{"content/messages.toml": "[site]\nmenu = \"Sommaire\""}
	site := build(t, sources, in("fr-ca"))
	site.wantText(t, secondDay, `lang="fr-CA"`, "décembre 2025", ">Sommaire<")
	site.wantNoText(t, "faq/index.html", "Questions and answers")
	site.wantText(t, "manifest.webmanifest", `"lang":"fr-CA"`)
	if got := warningsOf(t, sources, in("fr-CA")); got != "" {
		t.Error(got)
	}
}

func TestWhatANewLanguageLacksIsInEnglishUnderOneWarning(t *testing.T) {
	t.Parallel()
	sources := files{"content/messages.toml": "site.menu = \"Indice\"", "content/faq.md": "# Domande"}
	site := build(t, sources, in("it"))
	site.wantText(t, "faq/index.html", ">Indice<", "Domande", "Skip to content")
	site.wantText(t, "sources/index.html", `<div class="prose" lang="en">`)
	want := `^these have no translation into "it", .*: \d+ messages, such as .*; how-it-works.md; techniques.md; sources.md; .*$`
	if got := warningsOf(t, sources, in("it")); !regexp.MustCompile(want).MatchString(got) {
		t.Error(got)
	}
	if _, err := load(nil, in("it")); !strings.Contains(fmt.Sprint(err), `no messages for the language "it"; choose from de, en, es, fr, nl`) {
		t.Error(err)
	}
}

func TestAnUnsoundMessageIsSkippedWithItsLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"[game]\n\nfinnish = \"Done\"":              `:3: this message is skipped: unknown key "game.finnish"; did you mean "game.finish"?`,
		"give_up = \"Stop\"":                        `:1: this message is skipped: unknown key "give_up"; choose from finish.give_up`,
		"[day]\ntitle = \"{numbr}\"":                `:2: this message is skipped: day.title: unknown placeholder "numbr"; did you mean "number"?`,
		"[site]\nmenu = \"{x}\"":                    `:2: this message is skipped: site.menu: unknown placeholder {x}; this message has none`,
		"[site]\nmenu = \"\"":                       `:2: this message is skipped: site.menu: must not be empty`,
		"[site]\nmenu = { one = \"a\" }":            `:2: this message is skipped: site.menu: must be one text, in double quotes`,
		"# Ours\n[count.steps]\nplural = \"steps\"": `:2: this message is skipped: count.steps: unknown plural form "plural"`,
		"[date]\nmonths = [\"Jan\"]":                `:2: this message is skipped: date.months: must be a list of 12 texts`,
		"[date]\nfirst_weekday = 0":                 `:2: this message is skipped: date.first_weekday: must be a number from 1`,
	} {
		if got := warningsOf(t, files{"content/messages.toml": text}); !strings.HasPrefix(got, "content/messages.toml"+want) || strings.Contains(got, "\n") {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestOnePluralFormCanBeChangedAlone(t *testing.T) {
	t.Parallel()
	site := build(t, files{"content/messages.toml": "[no_script]\nshow_way.one = \"Just {count}\""})
	site.wantText(t, secondDay, "Show a way in 2 steps")
}

func TestAnOwnersMessagesStayText(t *testing.T) {
	t.Parallel()
	const text = `</script><b>\"&{}`
	months := "[" + strings.Repeat(`"`+strings.TrimSuffix(text, "{}")+`",`, 12) + "]"
	site := build(t, files{"content/messages.toml": "[date]\nmonths = " + months + "\nshort_months = " + months + "\nmonth_headings = " + months +
		"\n[sign]\nadd = \"<b>\"\nmultiply = \"<b>\"\n[stats]\nempty = \"<b> [<b>] <b>\""})
	for _, page := range []string{"puzzle/2025-12-30/index.html", secondDay, "archive/index.html", "stats/index.html"} {
		for _, element := range elements(t, site[page]) {
			if element.Data == "b" && strings.ContainsAny(textOf(element), `"&=`) || element.Data == "b" && attribute(element.Parent, "id") == "nc_empty" {
				t.Errorf("%s has markup from a message: %s", page, textOf(element))
			}
		}
		site.wantText(t, page, "&lt;b")
	}
}

func TestAScriptHoldsOnlyTheMessagesThatItUses(t *testing.T) {
	t.Parallel()
	site := build(t, nil)
	for name, script := range site {
		if strings.HasSuffix(name, ".js") && strings.Contains(script, "Erase all results?") != strings.HasPrefix(name, "assets/stats-") {
			t.Errorf("%s is wrong to have, or to lack, a message of the stats page", name)
		}
	}
}

func TestAnOwnersDayLayoutMayCompute(t *testing.T) {
	t.Parallel()
	site := build(t, files{"templates/layouts/day.html": `{{define "main"}}<p>Year {{slice .Date 0 4}}</p>{{end}}`})
	site.wantText(t, secondDay, "Year 2025")
	site.wantText(t, "puzzle/2026-01-01/index.html", "Year 2026")
}

// The model knows the site's addresses before any output is made, so the two could drift apart.
func TestAnArticleCanLinkToEveryFileThatHasNoHash(t *testing.T) {
	t.Parallel()
	var links strings.Builder
	for name := range build(t, nil) {
		if !strings.HasPrefix(name, "assets/") {
			fmt.Fprintf(&links, "[a](/%s)\n", name)
		}
	}
	if _, err := load(files{"content/all.md": links.String()}); err != nil {
		t.Error(err)
	}
}

func TestArticlesFollowTheRulesInEveryLanguage(t *testing.T) {
	t.Parallel()
	junior := func(c *gen.Config) { c.Level = "junior" }
	classicOnly := regexp.MustCompile(`(?i)\b(six|sechs|seis|zes|75|1.?000)\b|÷|7.:.2|\{\{`)
	for _, language := range []string{"en", "fr", "de", "es", "nl"} {
		site := build(t, nil, in(language), junior)
		for _, page := range []string{"index.html", "how-it-works/index.html", "faq/index.html", "techniques/index.html", secondDay} {
			for _, element := range elements(t, site[page]) {
				text := attribute(element, "content")
				if element.Data == "p" || element.Data == "li" && page != secondDay {
					text = textOf(element)
				}
				if classicOnly.MatchString(text) {
					t.Errorf("%s in %s says: %s", page, language, text)
				}
			}
		}
		site.wantText(t, "how-it-works/index.html", "\u00a04\u00a0=\u00a032", "32\u00a0+\u00a02\u00a0=\u00a034", "<code>8*4</code>")
	}
	build(t, nil).wantText(t, "how-it-works/index.html", "six numbers and four targets", "75\u00a0×\u00a04\u00a0=\u00a0300", "7\u00a0÷\u00a02", "Within 10")
}
