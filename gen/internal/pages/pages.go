// Package pages makes a site's HTML from the layouts.
package pages

import (
	"cmp"
	"html/template"
	"regexp"
	"strings"
	"unicode/utf8"

	"numberchain/gen/internal/assets"
	"numberchain/gen/internal/cards"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/markdown"
	"numberchain/gen/internal/site"
)

// siteView is what every page has in common. It is the data for head.html and footer.html.
type siteView struct {
	Title       string
	Description string
	// Base is the root of the whole site, and Home the home page in this language.
	Base, Home string
	Language   string

	Policy      string
	Image       string // for an owner's frame.html from before pages had a Picture
	Logo        string
	CustomCSS   string
	Feed        string
	Menu        []site.PageLink
	MenuFits    bool
	FooterLinks []site.PageLink

	UsesOtherSites bool
}

// pageView is the data for frame.html, which passes Body to the blocks of the page's layout.
type pageView struct {
	Site             *siteView
	Name             string // its name in the menu, if any
	Title, SiteTitle string
	Description      string
	Canonical        string
	// Games and Languages are the switchers. A site that has only one has no switcher.
	Games     []gameLink
	Languages []languageLink
	// IsOfGame marks a page that each game has.
	IsOfGame bool
	Picture  *pictureView // the site's, unless the page has its own
	IsDay    bool
	// IsEmbedded leaves out the header and the footer.
	IsEmbedded bool
	Body       any
}

// pictureView is what an app shows beside a link to a page.
type pictureView struct {
	cards.Picture
	URL, Alt string
}

// viewPicture returns nil if the site's host is not known, since apps need a full address.
func viewPicture(s *site.Site, picture cards.Picture, alt string) *pictureView {
	if s.Base.Host == "" {
		return nil
	}
	return &pictureView{picture, s.FullLink(picture.Address), alt}
}

type homeView struct {
	BuiltTo string
	// Yesterday is a link to the page of the day before the build, if that has one.
	Yesterday string
	Guide     *articleView
	// HasMore says that the guide is only the introduction to its article.
	HasMore bool
}

type embedView struct{ Title, BuiltTo string }

type articleView struct {
	Heading, HTML template.HTML
	HeadingID     string
	// Language is set only if the article is not in the site's.
	Language string
}

var richElement = regexp.MustCompile(`<(img|sup|code|pre|blockquote|table)\b`)

// IsRich reports whether the article has anything that rich-text.css styles.
func (a *articleView) IsRich() bool { return richElement.MatchString(string(a.Heading + a.HTML)) }

// Build makes every page of one edition. A day's page is made only when it is asked for. The warnings are about an owner's layouts.
func Build(s *site.Site, a *assets.Assets, c *cards.Cards) (pages []files.File, warnings []error, err error) {
	r, err := newRenderer(s, a, c)
	if err != nil {
		return nil, nil, err
	}
	kinds := []func(*renderer) ([]files.File, error){dayPages, yearPages, sectionPages, homePage}
	if s.IsMainGame() {
		kinds = append(kinds, articlePages, allPages, notFoundPage)
	}
	for _, kind := range kinds {
		made, err := kind(r)
		if err != nil {
			return nil, nil, err
		}
		pages = append(pages, made...)
	}
	warnings, err = checkPartials(r)
	return pages, append(warnings, checkIDs(r)...), err
}

func viewSite(s *site.Site, a *assets.Assets, c *cards.Cards) *siteView {
	menu := s.Menu()
	view := &siteView{
		Title: s.Title, Description: s.Description, Base: s.Translations[0].Link(""), Home: s.Editions[0].Link(""), Language: s.Language,
		Policy: s.ContentPolicy(), UsesOtherSites: s.UsesOtherSites(), Image: s.FullLink(c.Site.Address),
		Menu: menu, MenuFits: fitsOneLine(s, menu), FooterLinks: s.FooterLinks(),
	}
	if address := a.Address(assets.Logo); address != "" {
		view.Logo = s.Link(address)
	}
	if address := a.Address(assets.CustomCSS); address != "" {
		view.CustomCSS = s.Link(address)
	}
	if s.HasFeed() {
		view.Feed = s.Link(site.FeedAddress)
	}
	return view
}

// fitsOneLine estimates whether a wide screen can show the whole menu beside the title.
func fitsOneLine(s *site.Site, menu []site.PageLink) bool {
	const gap, room, widestLogo = 3, 92, 24 // in letters of the menu's size
	width := utf8.RuneCountInString(s.Title) * 3 / 2
	if s.Logo != "" {
		width = widestLogo
	}
	for _, link := range menu {
		width += utf8.RuneCountInString(link.Label) + gap
	}
	return width <= room
}

// mainPage makes a page that belongs in the sitemap and must work offline.
func (r *renderer) mainPage(address, origin, layout string, view pageView) (files.File, error) {
	page, err := r.page(address, origin, layout, view)
	page.InSitemap, page.Precached = true, true
	return page, err
}

func viewSection(s *site.Site, name string, body any) pageView {
	return pageView{Name: name, Title: s.Messages.Text(name + ".title"), Description: s.Messages.Text(name + ".description"), Body: body}
}

func sectionPages(r *renderer) (pages []files.File, err error) {
	for _, section := range r.site.Sections {
		if !section.PerGame && !r.site.IsMainGame() {
			continue
		}
		name := section.Name
		var view pageView
		switch name {
		case "archive":
			view = viewSection(r.site, name, viewLatestMonth(r.site))
		case site.Embed:
			view = pageView{Description: r.site.Description, IsEmbedded: true, Body: embedView{r.site.GameTitle(), r.site.Last.String()}}
		default:
			view = viewSection(r.site, name, nil)
		}
		view.IsOfGame = section.PerGame
		page, err := r.mainPage(name+"/", "the built-in "+name+" page", name+".html", view)
		if err != nil {
			return nil, err
		}
		page.InSitemap = !view.IsEmbedded
		pages = append(pages, page)
	}
	return pages, nil
}

func articlePages(r *renderer) (pages []files.File, err error) {
	for _, article := range r.site.Articles {
		body, err := viewArticle(r.site, article, article.Document, 0)
		if err != nil {
			return nil, err
		}
		description := cmp.Or(article.Description, shorten(article.Summary), r.site.Description)
		view := pageView{Name: article.Name, Title: article.Label(), Description: description, Body: body}
		page, err := r.mainPage(article.Name+"/", article.File, "article.html", view)
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}

func allPages(r *renderer) ([]files.File, error) {
	s := r.site
	if !s.HasAllPages {
		return nil, nil
	}
	view := pageView{Name: site.AllPages, Title: s.Messages.Text("site.all_pages"), Description: s.Description, Body: s.WholeMenu()}
	page, err := r.mainPage(site.AllPages+"/", "the built-in list of pages", "all-pages.html", view)
	return []files.File{page}, err
}

// viewArticle renders all or part of an article, with its headings pushed down by some levels.
func viewArticle(s *site.Site, article *site.Article, part *markdown.Document, demote int) (*articleView, error) {
	page, err := part.Render(demote)
	heading := cmp.Or(page.Heading, template.HTML(template.HTMLEscapeString(article.Label())))
	view := &articleView{Heading: heading, HeadingID: page.HeadingID, HTML: page.Body}
	if article.Language != s.Language {
		view.Language = article.Language
	}
	return view, err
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

func homePage(r *renderer) (_ []files.File, err error) {
	s := r.site
	body := homeView{BuiltTo: s.Last.String()}
	if yesterday := s.BuiltUpTo(s.Today.AddDays(-1)); s.Number(yesterday) > 0 {
		body.Yesterday = s.Link(site.DayAddress(yesterday.String()))
	}
	if guide := s.Article("how-it-works"); guide != nil {
		body.HasMore = guide.Introduction != nil
		if body.Guide, err = viewArticle(s, guide, cmp.Or(guide.Introduction, guide.Document), 1); err != nil {
			return nil, err
		}
	}
	home, err := r.mainPage("", "the built-in home page", "home.html", pageView{Description: s.Description, IsOfGame: true, Body: body})
	return []files.File{home}, err
}

func notFoundPage(r *renderer) ([]files.File, error) {
	s := r.site
	data, err := r.render("404.html", pageView{Title: s.Messages.Text("not_found.title"), Description: s.Description, Languages: languageLinks(s, "")})
	notFound := files.New(s.Path("404.html"), "the built-in 404 page", data)
	notFound.Precached = true
	return []files.File{notFound}, err
}
