package gen

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"numberchain"
	"numberchain/gen/internal/markdown"
	"numberchain/gen/internal/source"
)

// article is a page made from content/NAME.md.
type article struct {
	*markdown.Document
	name, file string
}

type articleView struct {
	Heading string
	HTML    template.HTML
}

func articleFiles(sources fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(sources, "content")
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if strings.EqualFold(path.Ext(name), ".md") && !strings.HasPrefix(name, ".") && !entry.IsDir() {
			files = append(files, "content/"+name)
		}
	}
	// The FAQ follows the built-in sections in the menu, ahead of an owner's pages.
	if i := slices.Index(files, "content/faq.md"); i > 0 {
		files = slices.Insert(slices.Delete(files, i, i+1), 0, "content/faq.md")
	}
	return files, err
}

func articleName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func (p *planner) readArticles() error {
	files, err := articleFiles(p.sources)
	if err != nil {
		return err
	}
	for _, file := range files {
		if !p.shows(articleName(file)) {
			continue
		}
		text, err := source.ReadText(p.sources, file)
		if err != nil {
			return err
		}
		document, err := markdown.Parse(file, text)
		if err != nil {
			return err
		}
		// An owner cannot be expected to edit the built-in text around the pages that they hide.
		builtin, _ := fs.ReadFile(numberchain.Builtin(), file)
		document.SkipsHidden = bytes.Equal(text, builtin)
		p.articles = append(p.articles, &article{document, articleName(file), file})
	}
	return nil
}

// addArticles comes after the other pages, so that it can check the links to them.
func (p *planner) addArticles() error {
	for _, a := range p.articles {
		if err := a.ResolveLinks(p.resolverFrom(a.name)); err != nil {
			return err
		}
		p.warnings = append(p.warnings, a.Warnings...)
		body, err := a.view(0)
		if err != nil {
			return err
		}
		description := cmp.Or(a.Description, shorten(a.Summary), p.Description)
		view := pageView{Name: a.name, Title: a.label(), Description: description, Body: body}
		if err := p.addMainPage(a.name+"/", a.file, "article.html", view); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) article(name string) *article {
	if i := slices.IndexFunc(p.articles, func(a *article) bool { return a.name == name }); i >= 0 {
		return p.articles[i]
	}
	return nil
}

func (a *article) view(demote int) (articleView, error) {
	html, err := a.HTML(demote)
	return articleView{cmp.Or(a.Heading, a.label()), html}, err
}

func (a *article) label() string {
	fromName := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(a.name))
	fromName[0] = unicode.ToUpper(fromName[0])
	return cmp.Or(strings.TrimSpace(a.Title), a.Heading, string(fromName))
}

func (a *article) inMenu() bool {
	if a.InMenu != nil {
		return *a.InMenu
	}
	return a.name == "faq" || !slices.Contains(footerPages, a.name)
}

// shorten cuts text at a word, to the length that search engines show.
func shorten(text string) string {
	const longest = 160
	letters := []rune(text)
	if len(letters) <= longest {
		return text
	}
	cut := string(letters[:longest])
	if space := strings.LastIndex(cut, " "); space > 0 {
		cut = cut[:space]
	}
	return cut + "…"
}
