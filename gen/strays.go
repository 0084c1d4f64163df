package gen

import (
	"io/fs"
	"slices"
	"strings"

	"numberchain"
	"numberchain/gen/internal/source"
)

// strays are places where an owner may put a file in hope, and what to do instead.
var strays = []struct{ pattern, advice string }{
	{"content/*/*.md", "makes no page; move it into content/ itself"},
	{"content/*.markdown", "makes no page; end its name in .md"},
	{"content/*.*.txt", "is not read; take the .txt off its name"},
	{"templates/layouts/*.html", "replaces no built-in layout; did you mean head.html or footer.html?"},
	{"content/index.md", "becomes /index/; the text on the home page is content/how-it-works.md"},
	{"content/404.md", "becomes /404/, and does not replace the page for a wrong address"},
	{"content/*.css", "is not used; the site loads content/static/custom.css"},
	{"templates/*.html", "is not used; move it into templates/layouts/"},
}

func (p *planner) warnOfStrays() error {
	for _, stray := range strays {
		names, err := fs.Glob(p.sources, stray.pattern)
		if err != nil {
			return err
		}
		for _, name := range slices.DeleteFunc(names, isInPlace) {
			p.warnings = append(p.warnings, source.Errorf(name, 0, "%s", stray.advice))
		}
	}
	return nil
}

func isInPlace(name string) bool {
	return strings.HasPrefix(name, staticFolder+"/") || exists(numberchain.Builtin(), name)
}
