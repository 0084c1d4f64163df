package language

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"numberchain"
)

func TestEachCatalogueHasEveryKeyPlaceholderAndPluralForm(t *testing.T) {
	t.Parallel()
	if want := []string{"de", "en", "es", "fr", "nl"}; !slices.Equal(BuiltIn(), want) {
		t.Errorf("the built-in languages are %v, want %v", BuiltIn(), want)
	}
	for _, tag := range BuiltIn() {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			c, err := Read(numberchain.Builtin(), tag, OwnersMessages)
			if err != nil || len(c.Warnings) > 0 {
				t.Fatal(err, c.Warnings)
			}
			needed := map[string]bool{"other": true}
			for count := range 1000 {
				needed[formNames[plural.Cardinal.MatchPlural(language.Make(tag), count, 0, 0, 0, 0)]] = true
			}
			for key, english := range c.english {
				if tag != English && !c.translated[key] {
					t.Errorf("%s is missing", key)
				}
				m := c.messages[key]
				if forms := slices.Sorted(maps.Keys(m.forms)); english.forms != nil && !slices.Equal(forms, slices.Sorted(maps.Keys(needed))) {
					t.Errorf("%s has the plural forms %v", key, forms)
				}
				texts := slices.Collect(maps.Values(m.forms))
				if m.forms == nil {
					texts = []string{m.text}
				}
				for _, text := range texts {
					if got := (message{text: text}).placeholders(); !slices.Equal(got, english.placeholders()) {
						t.Errorf("%s has the placeholders %v in %q, want %v", key, got, text, english.placeholders())
					}
				}
				if strings.Count(m.text, "[") != strings.Count(english.text, "[") {
					t.Errorf("%s marks other links than the English does: %q", key, m.text)
				}
			}
			articles, _ := fs.Glob(numberchain.Builtin(), Folder+"/"+tag+"/*.md")
			if len(articles) != 4 {
				t.Errorf("the articles are %v", articles)
			}
		})
	}
}

func TestParseTag(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"fr": "fr", "FR_ca": "fr-CA", "zh-hant-tw": "zh-Hant-TW", "xx": "xx", "es-419": "es-419", "ku-Latn": "ku-Latn",
		"": "not a language", "French": "not a language", "fr-": "not a language", "fr-a": "not a language", "../en": "not a language",
		"ar": "right to left", "he-IL": "right to left", "az-Arab": "right to left",
	} {
		got, err := ParseTag(text)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want+"'s") && !strings.Contains(err.Error(), want+",") {
			t.Errorf("ParseTag(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}
