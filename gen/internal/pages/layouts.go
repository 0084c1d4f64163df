package pages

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

	"numberchain"
	"numberchain/gen/internal/assets"
	"numberchain/gen/internal/cards"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

const layoutFolder = "templates/layouts/"

// sharedLayouts are the frame, the row under a puzzle, and an owner's partials. Every other file fills the frame's blocks for one kind of page.
var (
	partials      = []string{"head.html", "footer.html"}
	sharedLayouts = append([]string{"frame.html", "uses.html"}, partials...)
)

// Quotes stay because a stencil's values are filled in after minifying.
var htmlMinifier = &html.Minifier{KeepQuotes: true, KeepDocumentTags: true, KeepEndTags: true, KeepDefaultAttrVals: true}

// A renderer runs a site's layouts. Once a layout has been run, it can be run again concurrently.
type renderer struct {
	site     *site.Site
	siteView *siteView
	cards    *cards.Cards
	shared   *template.Template
	byName   map[string]*template.Template
}

func newRenderer(s *site.Site, a *assets.Assets, c *cards.Cards) (*renderer, error) {
	r := &renderer{site: s, siteView: viewSite(s, a, c), cards: c, byName: map[string]*template.Template{}}
	r.shared = template.New("").Funcs(template.FuncMap{
		"link":           s.PageLink,
		"shows":          s.Shows,
		"builtIn":        s.HasSection,
		"asset":          a.Link,
		"inEnglish":      s.Messages.IsEnglish,
		"ownPuzzlesFile": func() string { return ownpuzzles.FileIn(s.Sources) },
		"t":              r.translate,
		"linked":         r.translateWithLink,
	})
	for _, name := range sharedLayouts {
		if err := r.parseInto(r.shared, name); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *renderer) translate(key string, placeholders ...any) (string, error) {
	if !r.site.Messages.Has(key) {
		return "", fmt.Errorf("there is no message %q", key)
	}
	return r.site.Messages.Text(key, placeholders...), nil
}

var linkWords = regexp.MustCompile(`\[([^\[\]]+)\]`)

// translateWithLink makes a link of the words that a message has in square brackets, or else of all of it.
func (r *renderer) translateWithLink(key, link string) (template.HTML, error) {
	text, err := r.translate(key)
	before, words, after := "", text, ""
	if at := linkWords.FindStringSubmatchIndex(text); at != nil {
		before, words, after = text[:at[0]], text[at[2]:at[3]], text[at[1]:]
	}
	escape := template.HTMLEscapeString
	return template.HTML(escape(before) + `<a href="` + escape(link) + `">` + escape(words) + "</a>" + escape(after)), err
}

func (r *renderer) parseInto(set *template.Template, name string) error {
	text, err := source.ReadText(r.site.Sources, layoutFolder+name)
	if err != nil {
		return err
	}
	if _, err := set.New(name).Parse(string(text)); err != nil {
		return layoutError(name, err)
	}
	return nil
}

// versionsOf returns a layout as the site has it, and the built-in version. One that cannot be read is reported when it is run.
func (r *renderer) versionsOf(name string) (own, builtIn []byte) {
	own, _ = source.ReadText(r.site.Sources, layoutFolder+name)
	builtIn, _ = fs.ReadFile(numberchain.Builtin(), layoutFolder+name)
	return own, builtIn
}

// isBuiltIn reports whether the owner has left a layout unchanged.
func (r *renderer) isBuiltIn(name string) bool { return bytes.Equal(r.versionsOf(name)) }

// page makes the page at an address that ends in a slash, or is empty.
func (r *renderer) page(address, origin, layout string, view pageView) (files.File, error) {
	r.setAddress(&view, address)
	data, err := r.render(layout, view)
	return files.New(r.site.Path(address)+"index.html", origin, data), err
}

// render returns a minified page: the frame, with the blocks of the named layout.
func (r *renderer) render(name string, view pageView) ([]byte, error) {
	set, parsed := r.byName[name]
	if !parsed {
		var err error
		if set, err = r.shared.Clone(); err != nil {
			return nil, layoutError(name, err)
		}
		if err := r.parseInto(set, name); err != nil {
			return nil, err
		}
		r.byName[name] = set
	}
	view.Site = r.siteView
	view.SiteTitle = r.site.Title
	if view.IsOfGame {
		view.SiteTitle, view.Games = r.site.GameTitle(), gameLinks(r.site, view.Name)
	}
	if view.Picture == nil {
		view.Picture = viewPicture(r.site, r.cards.Site, r.site.Title)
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

var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([\w.-]+\.html)(?::(\d+))?(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

// layoutError rewords an error of html/template to start with the file and line.
func layoutError(name string, err error) error {
	match := templateError.FindStringSubmatch(err.Error())
	if match == nil {
		return fmt.Errorf("%s%s: %w", layoutFolder, name, err)
	}
	line, _ := strconv.Atoi(match[2])
	return source.Errorf(layoutFolder+match[1], line, "%s",
		strings.Replace(match[3], " in type *pages.siteView", "; choose from .Title, .Description and .Base", 1))
}
