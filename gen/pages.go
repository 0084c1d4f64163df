package gen

import (
	"fmt"
	"html/template"
	"slices"
)

// siteView is what every page has in common. It is the dot in head.html and footer.html.
type siteView struct {
	Title       string
	Description string
	Base        string

	Policy      string
	Image       string
	CustomCSS   string
	Menu        []linkView
	MenuFits    bool
	FooterLinks []linkView
}

// pageView is the dot in frame.html, which hands Body to the blocks of the page's layout.
type pageView struct {
	Site        *siteView
	Name        string // its name in the menu, if any
	Title       string
	Description string
	Canonical   string
	Body        any
}

type homeView struct {
	BuiltTo string
	Guide   *articleView
}

func (p *planner) readLayouts() (err error) {
	menu := p.menu()
	p.frame = siteView{
		Title: p.Title, Description: p.Description, Base: p.link(""),
		Policy: contentPolicy, Image: p.fullLink(p.assets["icon-512.png"]),
		Menu: menu, MenuFits: fitsOneLine(p.Title, menu), FooterLinks: p.footerLinks(),
	}
	if slices.Contains(p.static, "custom.css") {
		p.frame.CustomCSS = p.link("custom.css")
	}
	p.layouts, err = parseLayouts(p.sources, template.FuncMap{
		"link":  p.link,
		"shows": p.shows,
		"asset": func(name string) (string, error) {
			if p.assets[name] == "" {
				return "", fmt.Errorf("there is no asset %q", name)
			}
			return p.link(p.assets[name]), nil
		},
	})
	return err
}

func (p *planner) render(address, layout string, view pageView) ([]byte, error) {
	view.Site, view.Canonical = &p.frame, p.fullLink(address)
	return p.layouts.render(layout, view)
}

// addPage renders the page at an address that ends in a slash, or is empty.
func (p *planner) addPage(address, origin, layout string, view pageView) error {
	page, err := p.render(address, layout, view)
	p.files.add(address+"index.html", origin, page)
	return err
}

func (p *planner) addHome() error {
	body := homeView{BuiltTo: p.last.String()}
	if guide := p.article("how-it-works"); guide != nil {
		view, err := guide.view(1)
		if err != nil {
			return err
		}
		body.Guide = &view
	}
	p.listed = append(p.listed, "")
	return p.addPage("", "the built-in home page", "home.html", pageView{Description: p.Description, Body: body})
}

func (p *planner) addNotFound() error {
	page, err := p.layouts.render("404.html", pageView{Site: &p.frame, Title: "Page not found", Description: p.Description})
	p.files.add("404.html", "the built-in 404 page", page)
	return err
}
