package gen_test

import (
	"os"
	"regexp"
	"testing"

	"numberchain/gen"
)

var wholeSettings = regexp.MustCompile("(?s)```toml\n(# content/site.toml\n.*?)```")

func TestTheGuidesSitesBuildWithNoWarning(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"levels.md", "classroom.md", "publishing.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("../docs/" + page)
			examples := wholeSettings.FindAllStringSubmatch(string(text), -1)
			if len(examples) == 0 {
				t.Fatalf("found no site.toml (%v)", err)
			}
			for _, example := range examples {
				settings := "horizon = 2027-03-10\n" + example[1]
				site, err := load(files{"content/site.toml": settings}, func(c *gen.Config) { c.Today = date("2027-01-04") })
				if err == nil {
					err = site.Build(t.Context(), func(string, []byte) error { return nil })
				}
				if err != nil {
					t.Errorf("%s\n%v", example[1], err)
				} else if warnings := site.Warnings(); len(warnings) > 0 {
					t.Errorf("%s\n%v", example[1], warnings)
				}
			}
		})
	}
}
