package site

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"numberchain"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/source"
	"numberchain/internal/editorfiles"
)

const settingsAdvice = "is not the settings file, which is content/site.toml"

// strays are places where an owner may put a file in hope, and what to do instead.
// A file gets the advice of the first pattern that it matches.
var strays = []struct{ pattern, advice string }{
	// The brackets make these match by case, even on a disk that ignores it.
	{"[C][Oo][Nn][Tt][Ee][Nn][Tt]", "must be named content, in small letters"},
	{"[T][Ee][Mm][Pp][Ll][Aa][Tt][Ee][Ss]", "must be named templates, in small letters"},
	{"content/[S][Tt][Aa][Tt][Ii][Cc]", "must be named static, in small letters"},
	{"content/static/[C][Uu][Ss][Tt][Oo][Mm].[Cc][Ss][Ss]", "must be named custom.css, in small letters"},
	{"content/static/[c]name", "must be named CNAME, in capital letters"},
	{"content/*.*.txt", hiddenEndingAdvice},
	{"content/static/*.css.txt", hiddenEndingAdvice},
	{"content/static/CNAME.txt", hiddenEndingAdvice},
	{"templates/*/*.*.txt", hiddenEndingAdvice},
	{"content/static/custom.css.css", "is not read; take one .css off its name"},
	{"content/*/*.md", "makes no page; move it into content/ itself"},
	{"content/[Pp][Uu][Zz]*.[CcTt][Ss][Vv]*", puzzlesAdvice},
	{"content/[Pp][Uu][Zz]*.[xon][ldu][sm]*", puzzlesAdvice}, // .xlsx, .ods and .numbers
	{"[Pp]uzzles.*", puzzlesAdvice},
	{"content/*.markdown", "makes no page; end its name in .md"},
	{"templates/layouts/*.html", "replaces no built-in layout; did you mean head.html or footer.html?"},
	{"content/index.md", "becomes /index/; the text on the home page is content/how-it-works.md"},
	{"content/404.md", "becomes /404/, and does not replace the page for a wrong address"},
	{"content/*.css", styleAdvice},
	{"custom.css", styleAdvice},
	{"templates/css/custom.css", styleAdvice},
	{"content/[Mm]essage*.toml", messagesAdvice},
	{"messages.toml", messagesAdvice},
	{"content/languages/*.toml", messagesAdvice},
	{"content/*.toml", settingsAdvice},
	{"content/*.y*ml", settingsAdvice},
	{"[Ss]tatic", "is not copied; move it into content/"},
	{"templates/*.html", "is not used; move it into templates/layouts/"},
	{"templates/css/*.css", unusedTemplateAdvice},
	{"templates/js/*/*.js", unusedTemplateAdvice},
}

const (
	puzzlesAdvice        = "is not read; save your own puzzles as CSV, under the name content/puzzles.csv"
	messagesAdvice       = "is not read; your own messages go in content/messages.toml"
	unusedTemplateAdvice = "replaces no built-in file, so it is used only if another of your templates imports it"
	hiddenEndingAdvice   = "is not read; take the .txt off its name"
	styleAdvice          = "is not used; the site loads content/static/custom.css"
	unusedAdvice         = "is not published, since no page links to it; to publish it anyway, move it into content/static/"
)

// strayWarnings names the owner's files that do nothing.
func (s *Site) strayWarnings() (warnings []error) {
	published := map[string]bool{}
	for _, file := range s.Copies {
		published[file.Origin] = true
	}
	explained := map[string]bool{}
	warn := func(name, advice string) {
		for at := name; at != "."; at = path.Dir(at) {
			if explained[at] {
				return
			}
		}
		if _, err := fs.Stat(numberchain.Builtin(), name); err != nil && !isRead(name) {
			explained[name] = true
			warnings = append(warnings, source.Errorf(name, 0, "%s", advice))
		}
	}
	for _, stray := range strays {
		names, _ := fs.Glob(s.Sources, stray.pattern) // It fails only for a bad pattern.
		for _, name := range names {
			// Any file may be in the static folder, unless a pattern looks there on purpose.
			isCopied := isStatic(name) && !isStatic(stray.pattern)
			isLinked := published[name] && !isStatic(name) && !isArticle(name)
			if !isCopied && !isLinked && !editorfiles.Match(path.Base(name)) {
				warn(name, stray.advice)
			}
		}
	}
	for _, name := range looseFiles(s.Sources) {
		if !published[name] && !isArticle(name) && !holdsAny(name, s.Copies) {
			warn(name, unusedAdvice)
		}
	}
	return warnings
}

// isRead reports whether a file that matches a stray's pattern is in its right place after all.
func isRead(name string) bool {
	return name == language.OwnersMessages || name == ownpuzzles.File
}

// looseFiles lists what content/ holds outside its static files and word lists. It does not go through links to folders.
func looseFiles(sources fs.FS) (names []string) {
	_ = fs.WalkDir(sources, "content", func(name string, entry fs.DirEntry, _ error) error {
		base := path.Base(name)
		isHidden := strings.HasPrefix(base, ".") && base != ".well-known"
		skip := isHidden || editorfiles.Match(base) || name == staticFolder || isConfiguration(name) || name == "content/words"
		switch {
		case entry == nil:
		case entry.IsDir() && skip:
			return fs.SkipDir
		case !entry.IsDir() && !skip:
			names = append(names, name)
		}
		return nil
	})
	return names
}

// holdsAny reports whether a name is a link to a folder from which a file is published.
func holdsAny(name string, copies []files.File) bool {
	folder := name + "/"
	return slices.ContainsFunc(copies, func(f files.File) bool { return strings.HasPrefix(f.Origin, folder) })
}
