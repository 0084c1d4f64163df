package markdown

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
)

var unsafeMarkup = regexp.MustCompile(`(?i)<(script|style|iframe)|<[^>]* (style|on\w+)="|(href|src)="javascript:`)

func FuzzParse(f *testing.F) {
	f.Add("---\ntitle: A\nmenu: 2\n---\n# B\n\n[c](d.md) ![e](<f g>)[^1]\n\n[^1]: note")
	f.Add("+++\nmenu = false\n+++\n| a |\n|--:|\n| <script>b</script> |")
	f.Add("---\n\n[a](javascript:b) <!-- c")
	f.Add("[a](C:b.pdf) [c](d e.pdf)")
	f.Add("---\ntitle:A #1\n  b\n---\n<!-- a\n--> # [B](c)<br>\n> <style>\n>\t</style> d")
	f.Fuzz(func(t *testing.T, text string) {
		document, err := Parse("a.md", []byte(text))
		if err == nil {
			err = document.ResolveLinks(func(*url.URL, bool) (*url.URL, error) { return nil, nil })
		}
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.md:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		if page, err := document.Render(1); err != nil || unsafeMarkup.MatchString(string(page.Heading+page.Body)) {
			t.Fatalf("%v: %s", err, page)
		}
	})
}
