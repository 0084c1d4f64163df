package gen

import (
	"io/fs"
	"strings"

	"numberchain"
	"numberchain/gen/internal/source"
)

const settingsAdvice = "is not the settings file, which is content/site.toml"

// strays are places where an owner may put a file in hope, and what to do instead.
var strays = []struct{ pattern, advice string }{
	{"content/*/*.md", "makes no page; move it into content/ itself"},
	{"content/*.markdown", "makes no page; end its name in .md"},
	{"content/*.*.txt", "is not read; take the .txt off its name"},
	{"templates/layouts/*.html", "replaces no built-in layout; did you mean head.html or footer.html?"},
	{"content/index.md", "becomes /index/; the text on the home page is content/how-it-works.md"},
	{"content/404.md", "becomes /404/, and does not replace the page for a wrong address"},
	{"content/*.css", "is not used; the site loads content/static/custom.css"},
	{"content/*.toml", settingsAdvice},
	{"content/*.y*ml", settingsAdvice},
	{"static", "is not copied; move it into content/"},
	// The brackets make these match by case, even on a disk that ignores it.
	{"[C]ontent", "must be named content, in small letters"},
	{"content/static/[C]ustom.css", "must be named custom.css, in small letters"},
	{"templates/*.html", "is not used; move it into templates/layouts/"},
}

func (p *planner) warnOfStrays() error {
	for _, stray := range strays {
		names, err := fs.Glob(p.sources, stray.pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			// Any file may be in the static folder, unless a pattern looks there on purpose.
			isCopied := isStatic(name) && !isStatic(stray.pattern)
			if !isCopied && !exists(numberchain.Builtin(), name) {
				p.warnings = append(p.warnings, source.Errorf(name, 0, "%s", stray.advice))
			}
		}
	}
	return nil
}

func isStatic(name string) bool { return strings.HasPrefix(name, staticFolder+"/") }
