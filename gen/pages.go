package gen

import (
	"fmt"
	"html/template"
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
	if _, ok := p.files.find("custom.css"); ok {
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

// addMainPage adds a page that belongs in the sitemap and must work offline.
func (p *planner) addMainPage(address, origin, layout string, view pageView) error {
	p.listed, p.kept = append(p.listed, address), append(p.kept, address)
	return p.addPage(address, origin, layout, view)
}

// addSections adds the sections that are a single page, filled in by script.
func (p *planner) addSections() error {
	for _, section := range sections {
		if name := section.name; p.shows(name) && name != "archive" {
			if err := p.addMainPage(name+"/", "the built-in "+name+" page", name+".html", sectionView(name, nil)); err != nil {
				return err
			}
		}
	}
	return nil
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
	return p.addMainPage("", "the built-in home page", "home.html", pageView{Description: p.Description, Body: body})
}

func (p *planner) addNotFound() error {
	page, err := p.layouts.render("404.html", pageView{Site: &p.frame, Title: "Page not found", Description: p.Description})
	p.files.add("404.html", "the built-in 404 page", page)
	return err
}
