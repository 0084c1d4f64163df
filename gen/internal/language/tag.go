package language

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// English is the language whose catalogue defines every message.
const English = "en"

var (
	tagPattern  = regexp.MustCompile(`^([A-Za-z]{2,3})((?:-[A-Za-z0-9]{1,8})*)$`)
	rightToLeft = []string{"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}
)

// ParseTag checks a BCP 47 tag such as "fr-CA", and returns it in its usual letter case.
// A code that no registry lists is accepted, since an owner may bring any language.
func ParseTag(text string) (string, error) {
	parts := tagPattern.FindStringSubmatch(strings.ReplaceAll(strings.TrimSpace(text), "_", "-"))
	if parts == nil {
		return "", notATag(text)
	}
	// The library refuses an unlisted code, so the subtags are checked with "en" in its place.
	rest, err := language.Raw.Parse(English + parts[2])
	if err != nil {
		return "", notATag(text)
	}
	tag := strings.ToLower(parts[1]) + strings.TrimPrefix(rest.String(), English)
	if script, _ := language.Make(tag).Script(); slices.Contains(rightToLeft, script.String()) {
		return "", fmt.Errorf("%q is written from right to left, which the pages are not laid out for", text)
	}
	return tag, nil
}

func notATag(text string) error {
	return fmt.Errorf(`%q is not a language's code, such as "fr" for French or "fr-CA" for Canadian French`, text)
}

// fallbackChain lists a tag and those that it falls back to, the most specific first: fr-CA, fr, en.
func fallbackChain(tag string) []string {
	var tags []string
	for parts := strings.Split(tag, "-"); len(parts) > 0; parts = parts[:len(parts)-1] {
		tags = append(tags, strings.Join(parts, "-"))
	}
	if !slices.Contains(tags, English) {
		tags = append(tags, English)
	}
	return tags
}

func isEnglish(tag string) bool { return tag == English || strings.HasPrefix(tag, English+"-") }

// Name returns a language's name in that language, such as "Français".
func Name(tag string) string {
	parsed := language.Make(tag)
	return cmp.Or(cases.Title(parsed, cases.NoLower).String(display.Self.Name(parsed)), tag)
}
