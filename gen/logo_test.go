package gen_test

import (
	"strings"
	"testing"
)

func TestAMistakeInTheLogoNamesItsLine(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"mast.svg": `content/site.toml:2: logo: there is no file "mast.svg" in content/static/; its pictures include Mast.SVG`,
		"mast.eps": `content/site.toml:2: logo: browsers cannot show "mast.eps"`,
	} {
		_, err := load(files{
			"content/site.toml":       "title = 'Courier'\nlogo = '" + name + "'",
			"content/static/Mast.SVG": "<svg/>", "content/static/mast.eps": "%!PS",
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
