package site

import (
	"cmp"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
)

// A Section is a built-in page that a script fills in. An owner may hide any.
// Its title and description are the messages NAME.title and NAME.description, and its layout is NAME.html.
type Section struct {
	Name string
	// Styles is its own style sheet, within templates/. Its script is js/entries/NAME.js.
	Styles string
	// InFooter puts its link in every page's footer, and not in the menu.
	InFooter bool
	// Replaceable lets an owner's page take its address. A new section must set it, or it would break a site that has such a page.
	Replaceable bool
	// PerGame gives each game one of its own. TakesGame lets the one that they share be opened for a game, with game=NAME.
	PerGame, TakesGame bool
}

// Embed is the game alone, for other sites to frame. Only a site with embed_in has it, and no page links to it.
const Embed = "embed"

// sections are in the order of their links.
var sections = []Section{
	{Name: "archive", Styles: "js/features/archive/archive.css", PerGame: true},
	{Name: "practice", Styles: "js/features/practice/practice.css", TakesGame: true},
	{Name: "match", Styles: "js/features/match/match.css"},
	{Name: "solver", Styles: "js/features/solver-page/solver.css"},
	{Name: "stats", Styles: "js/features/stats/stats.css", PerGame: true},
	{Name: "worksheet", Styles: "js/features/worksheet/worksheet.css", InFooter: true, Replaceable: true, TakesGame: true},
	{Name: "make", Styles: "js/features/make/make.css", InFooter: true, Replaceable: true, TakesGame: true},
	{Name: Embed, Styles: "js/features/embed/embed.css", Replaceable: true, PerGame: true},
}

// chooseSections keeps those that the owner has neither hidden nor replaced.
func (s *Site) chooseSections() {
	for _, section := range sections {
		if !s.Shows(section.Name) || section.Name == Embed && len(s.EmbedIn) == 0 {
			continue
		}
		if file := s.ownersFileAt(section.Name); section.Replaceable && file != "" {
			s.noteReplaced(section.Name, file)
			continue
		}
		s.Sections = append(s.Sections, section)
	}
}

// noteReplaced notes that an owner's file has the address of a built-in page.
func (s *Site) noteReplaced(name, file string) {
	s.replaced = append(s.replaced, name)
	if s.Shows(name) {
		s.Warnings = append(s.Warnings, source.Errorf(file, 0,
			"takes the address /%s/, so the built-in page there is left out; rename yours to have both", name))
	}
}

// ownersFileAt returns the owner's page or static folder of that name, or "". Case is ignored, as some disks ignore it.
func (s *Site) ownersFileAt(name string) string {
	for _, article := range s.Articles {
		if strings.EqualFold(article.Name, name) {
			return article.File
		}
	}
	for _, file := range s.Copies {
		if top, _, _ := strings.Cut(file.Path, "/"); strings.EqualFold(top, name) {
			return staticFolder + "/" + top
		}
	}
	if page := "content/" + name + "/index.html"; isLinkableFile(s.Sources, page) {
		return page
	}
	return ""
}

// HasSection reports whether the site has a built-in page of that name.
func (s *Site) HasSection(name string) bool { return s.section(name).Name != "" }

// section returns the built-in page of that name, or the zero Section.
func (s *Site) section(name string) Section {
	if i := slices.IndexFunc(s.Sections, func(section Section) bool { return section.Name == name }); i >= 0 {
		return s.Sections[i]
	}
	return Section{}
}

// HiddenSections lists the built-in pages that a script must not link to, since the site does not have them.
func (s *Site) HiddenSections() []string {
	hidden := []string{}
	for _, section := range sections {
		if section.Name != Embed && !s.HasSection(section.Name) {
			hidden = append(hidden, section.Name)
		}
	}
	return hidden
}

// A PageLink is an entry in the menu or the footer.
type PageLink struct {
	Name, Label, URL string
}

// AllPages is the page that lists a menu too long to show whole. An owner's page of that name replaces it.
const AllPages = "all-pages"

// maxMenu is the most links in the menu. Every page holds it, so without a limit a site would grow as the square of its articles.
const maxMenu = 30

// Menu returns the links at the top of every page. If there are too many, the last leads to [AllPages].
func (s *Site) Menu() []PageLink {
	menu := s.WholeMenu()
	if len(menu) <= maxMenu {
		return menu
	}
	return append(menu[:maxMenu-1], s.pageLink(AllPages, s.Messages.Text("site.all_pages")))
}

// chooseAllPages gives the site that page if its menu needs it.
func (s *Site) chooseAllPages() {
	if len(s.WholeMenu()) <= maxMenu {
		return
	}
	if file := s.ownersFileAt(AllPages); file != "" {
		s.noteReplaced(AllPages, file)
	} else {
		s.HasAllPages = true
	}
}

// WholeMenu lists the sections, then the articles. An article with a place, counted from 1, goes in at that place.
func (s *Site) WholeMenu() []PageLink {
	menu := s.sectionLinks(false)
	var placed []*Article
	for _, article := range s.Articles {
		switch {
		case article.Place != nil:
			placed = append(placed, article)
		case article.isInMenu():
			menu = append(menu, s.pageLink(article.Name, article.Label()))
		}
	}
	slices.SortStableFunc(placed, func(a, b *Article) int { return cmp.Compare(*a.Place, *b.Place) })
	at := -1
	for _, article := range placed {
		at = min(max(*article.Place, at+2)-1, len(menu))
		menu = slices.Insert(menu, at, s.pageLink(article.Name, article.Label()))
	}
	return menu
}

func (a *Article) isInMenu() bool {
	if a.InMenu != nil {
		return *a.InMenu
	}
	return a.Name == "faq" || !a.isBuiltIn
}

// FooterLinks lists the built-in articles that are not hidden, then the sections that belong there, and the feed.
func (s *Site) FooterLinks() []PageLink {
	var links []PageLink
	for _, name := range BuiltInArticles {
		if article := s.Article(name); article != nil && article.isBuiltIn {
			links = append(links, s.pageLink(name, article.Label()))
		}
	}
	links = append(links, s.sectionLinks(true)...)
	if s.HasFeed() {
		links = append(links, PageLink{Label: s.Messages.Text("site.feed"), URL: s.Link(FeedAddress)})
	}
	return links
}

func (s *Site) sectionLinks(inFooter bool) []PageLink {
	var links []PageLink
	for _, section := range s.Sections {
		if section.Name != Embed && section.InFooter == inFooter {
			links = append(links, s.pageLink(section.Name, s.Messages.Text(section.Name+".title")))
		}
	}
	return links
}

func (s *Site) pageLink(name, label string) PageLink {
	return PageLink{name, label, s.PageLink(name + "/")}
}
