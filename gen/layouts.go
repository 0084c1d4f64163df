package gen

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"numberchain/gen/internal/source"
)

const layoutFolder = "templates/layouts/"

// sharedLayouts are the frame and the partials. Every other file fills the frame's blocks for one kind of page.
var (
	partials      = []string{"head.html", "footer.html"}
	sharedLayouts = append([]string{"frame.html"}, partials...)
)

// Quotes stay because a stencil's values are filled in after minifying.
var htmlMinifier = &html.Minifier{KeepQuotes: true, KeepDocumentTags: true, KeepEndTags: true, KeepDefaultAttrVals: true}

type layouts struct {
	sources fs.FS
	shared  *template.Template
	byName  map[string]*template.Template
}

func parseLayouts(sources fs.FS, funcs template.FuncMap) (*layouts, error) {
	l := &layouts{sources, template.New("").Funcs(funcs), map[string]*template.Template{}}
	for _, name := range sharedLayouts {
		if err := l.parseInto(l.shared, name); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *layouts) parseInto(set *template.Template, name string) error {
	text, err := source.ReadText(l.sources, layoutFolder+name)
	if err != nil {
		return err
	}
	if _, err := set.New(name).Parse(string(text)); err != nil {
		return layoutError(name, err)
	}
	return nil
}

// render returns a minified page: the frame, with the blocks of the named layout.
func (l *layouts) render(name string, view pageView) ([]byte, error) {
	set, parsed := l.byName[name]
	if !parsed {
		var err error
		if set, err = l.shared.Clone(); err != nil {
			return nil, layoutError(name, err)
		}
		if err := l.parseInto(set, name); err != nil {
			return nil, err
		}
		l.byName[name] = set
	}
	var page, minified bytes.Buffer
	if err := set.ExecuteTemplate(&page, "frame.html", view); err != nil {
		return nil, layoutError(name, err)
	}
	if err := htmlMinifier.Minify(minify.New(), &minified, &page, nil); err != nil {
		return nil, layoutError(name, err)
	}
	return minified.Bytes(), nil
}

var templateMistake = regexp.MustCompile(`(?s)^(?:html/)?template: ?([\w.-]+\.html)(?::(\d+))?(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

// layoutError rewords an error of html/template to start with the file and line.
func layoutError(name string, err error) error {
	match := templateMistake.FindStringSubmatch(err.Error())
	if match == nil {
		return fmt.Errorf("%s%s: %w", layoutFolder, name, err)
	}
	line, _ := strconv.Atoi(match[2])
	return source.Errorf(layoutFolder+match[1], line, "%s",
		strings.Replace(match[3], " in type *gen.siteView", "; choose from .Title, .Description and .Base", 1))
}
