package markdown

import (
	"strings"
	"testing"
)

func parseYAML(t *testing.T, matter string) *Document {
	t.Helper()
	document, err := Parse("a.md", []byte("---\n"+matter+"\n---\nText"))
	if err != nil {
		t.Fatalf("%q: %v", matter, err)
	}
	return document
}

func TestATitleIsReadAsTyped(t *testing.T) {
	t.Parallel()
	for matter, want := range map[string]string{
		"title: Puzzle #100 party":              "Puzzle #100 party",
		"title: Puzzle # 100":                   "Puzzle # 100",
		"title: #1 fans":                        "#1 fans",
		"title: Our club # for the menu":        "Our club",
		"title: Puzzle\n  #100 party":           "Puzzle #100 party",
		"title:Our club":                        "Our club",
		"title:Our club\nmenu:2":                "Our club",
		"title:\u00a0\"Our club\"\nmenu: \"2\"": "Our club",
		"Title : Our club":                      "Our club",
		"title: Tuesday: club night":            "Tuesday: club night",
		"title: Our \u202eclub":                 "Our club",
		"Title\u00a0: Our club":                 "Our club",
		"title: 2026":                           "2026",
		"title: [New] *Rules* & more":           "[New] *Rules* & more",
		`title: Jo's "best" \ worst`:            `Jo's "best" \ worst`,
		`title: "Puzzle # one" # comment`:       "Puzzle # one",
		"title: 'Jo''s'":                        "Jo's",
		"title: >-\n  Our\n  club":              "Our club",
		"title:\ndescription:":                  "",
	} {
		if got := parseYAML(t, matter); got.Title != want || len(got.Warnings) > 0 {
			t.Errorf("%q gave %q, want %q; %v", matter, got.Title, want, got.Warnings)
		}
	}
}

func TestAnotherToolsFrontMatterWarnsAtMost(t *testing.T) {
	t.Parallel()
	for matter, want := range map[string]string{
		"date: 2026-01-01 10:00:00 +0100\nlayout: post\ntags:\n  - a": "",
		"description: A\n  b\npermalink: /b/":                         `a.md:4: unknown key "permalink"`,
		"titel: B":                                                    `a.md:2: unknown key "titel"; did you mean "title"?`,
		"menu:\n  main:\n    weight: 2":                               "a.md:2: menu: must be a whole number",
	} {
		body, warnings := render(t, "---\n"+matter+"\n---\nText")
		if body != "<p>Text</p>" || !strings.HasPrefix(warnings, want) || want == "" && warnings != "" {
			t.Errorf("%q gave %s (%s), want the warning %q", matter, body, warnings, want)
		}
	}
}

func TestDrafts(t *testing.T) {
	t.Parallel()
	for matter, want := range map[string]bool{
		"draft: true": true, "Draft: Yes": true, `draft: "true"`: true, "draft:true": true, "draft: nearly": true,
		"date created: today\ndraft: true": true,
		"published: false":                 true, "published: false\ndraft: false": true,
		"draft: false": false, "draft: no": false, "draft:": false, "published: true": false, "published: 2026-01-01": false,
	} {
		if got := parseYAML(t, matter).Draft; got != want {
			t.Errorf("%q: got %v, want %v", matter, got, want)
		}
	}
}

func TestADraftSurvivesAWordProcessor(t *testing.T) {
	t.Parallel()
	fences := []string{"---", "—", "–", "—-", "–-", "--", "−−−", `\---  `, "---\u00a0"}
	for _, opening := range fences {
		for _, closing := range fences {
			for _, line := range []string{"draft: true", "Draft\u00a0: true", "published: “false”"} {
				text := opening + "\n" + line + "\ntitle: Plans\n" + closing + "\nText"
				if got, err := Parse("a.md", []byte(text)); err != nil || !got.Draft || got.Title != "Plans" || got.Warnings != nil {
					t.Errorf("%q gave %+v, %v", text, got, err)
				}
			}
		}
	}
}

func TestADraftLineOutsideFrontMatter(t *testing.T) {
	t.Parallel()
	for text, isDraft := range map[string]bool{
		"title: Plans\ndraft: true\n\nText":    true,
		"# Plans\n---\ndraft: true\n---\nText": true,
		"-----\nDraft: “yes”\n-----\nText":     true,
		"___\npublished = false\n___\nText":    true,
		"```\ndraft: true\n```":                false,
		"Draft: yes, there is one by the door": false,
		"—\nA poem\n—":                         false,
	} {
		got, err := Parse("a.md", []byte(text))
		if err != nil || got.Draft != isDraft {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestAHeadingGivesAPlainTitle(t *testing.T) {
	t.Parallel()
	got, err := Parse("a.md", []byte("# Our \u202eclub\nWe &#x202e;meet."))
	if err != nil || got.Heading != "Our club" || got.Summary != "We meet." {
		t.Errorf("got %+v, %v", got, err)
	}
}
