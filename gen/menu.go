package gen

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// section is a built-in page that is not made from Markdown. An owner may hide any.
type section struct {
	name        string
	title       string
	description string
	assets      []string // its entry points, within templates/
}

// sections are in the order of the menu.
var sections = []section{
	{"archive", "Past puzzles", "Every puzzle so far, on a calendar with your scores.", []string{"css/archive.css", "js/pages/archive.js"}},
	{"practice", "Practice", "Endless puzzles by the daily rules.", []string{"js/pages/practice.js"}},
	{"match", "Match", "Five rounds of letters, numbers and the conundrum, for one player or two.", []string{"css/match.css", "js/pages/match.js"}},
	{"solver", "Solver", "The shortest way to any target from any tiles, and every other way.", []string{"css/solver.css", "js/pages/solver.js"}},
	{"stats", "Stats", "Your scores and streaks, to keep or to move to another device.", []string{"css/stats.css", "js/pages/stats.js"}},
}

// footerPages are linked from the foot of every page.
var footerPages = []string{"how-it-works", "faq", "sources"}

type linkView struct {
	Name, Label, URL string
}

// menu lists the sections, then the articles. An article with a place, counted
// from 1, goes in at that place.
func (p *planner) menu() []linkView {
	var menu []linkView
	for _, section := range sections {
		if p.shows(section.name) {
			menu = append(menu, p.pageLink(section.name, section.title))
		}
	}
	var placed []*article
	for _, article := range p.articles {
		switch {
		case article.Place != nil:
			placed = append(placed, article)
		case article.inMenu():
			menu = append(menu, p.pageLink(article.name, article.label()))
		}
	}
	slices.SortStableFunc(placed, func(a, b *article) int { return cmp.Compare(*a.Place, *b.Place) })
	at := -1
	for _, article := range placed {
		at = min(max(*article.Place, at+2)-1, len(menu))
		menu = slices.Insert(menu, at, p.pageLink(article.name, article.label()))
	}
	return menu
}

func (p *planner) footerLinks() []linkView {
	var links []linkView
	for _, name := range footerPages {
		if article := p.article(name); article != nil {
			links = append(links, p.pageLink(name, article.label()))
		}
	}
	return links
}

func (p *planner) pageLink(name, label string) linkView {
	return linkView{name, label, p.link(name + "/")}
}

// fitsOneLine estimates whether a wide screen can show the whole menu beside the title.
func fitsOneLine(title string, menu []linkView) bool {
	const gap, room = 3, 92 // in letters of the menu's size
	width := utf8.RuneCountInString(title) * 3 / 2
	for _, link := range menu {
		width += utf8.RuneCountInString(link.Label) + gap
	}
	return width <= room
}

func sectionView(name string, body any) pageView {
	s := sections[slices.IndexFunc(sections, func(s section) bool { return s.name == name })]
	return pageView{Name: name, Title: s.title, Description: s.description, Body: body}
}
