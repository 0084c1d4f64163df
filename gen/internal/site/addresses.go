package site

import (
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"numberchain/gen/internal/files"
	"numberchain/gen/puzzle"
)

// An address is a place within the site, with no slash in front: "", "faq/" or "robots.txt".
// Editions use the same addresses, and [Site.Path] says where each edition's file goes, as in "fr/mini/archive/".

// WordListLicence is the address of the notices that must go wherever the match's words go.
const WordListLicence = "match/word-list-licence.txt"

// FeedAddress is where the feed is, if the site has one.
const FeedAddress = "feed.xml"

// HasFeed reports whether the owner has asked for a feed, and given the address that it needs.
func (s *Site) HasFeed() bool { return s.Feed && s.Base.Host != "" }

// These are the built-in files that are neither pages nor hashed.
var (
	filesOfEachLanguage = []string{"404.html", "manifest.webmanifest", "sw.js"}
	fixedFiles          = append([]string{".nojekyll", "_headers", "robots.txt"}, filesOfEachLanguage...)
)

// DayAddress returns the address of a day's page.
func DayAddress(date string) string { return "puzzle/" + date + "/" }

const cardName = "card.png"

// CardAddress returns the address of a day's picture, which exists only if the setting "cards" is on.
func CardAddress(date string) string { return DayAddress(date) + cardName }

// YearAddress returns the address of a year's calendars.
func YearAddress(year int) string { return "archive/" + strconv.Itoa(year) + "/" }

// PageLink is [Site.Link], with the query that opens a shared page for this game.
func (s *Site) PageLink(address string) string {
	if name := strings.TrimSuffix(address, "/"); s.section(name).TakesGame && !s.IsMainGame() {
		return s.Link(address) + "?game=" + s.Series.Name
	}
	return s.Link(address)
}

// Link turns an address into a link from the host's root.
func (s *Site) Link(address string) string {
	return (&url.URL{Path: s.Base.Path + s.Path(address)}).EscapedPath()
}

// FullLink is [Site.Link] with the host in front, or "" if the host is not known.
func (s *Site) FullLink(address string) string {
	if s.Base.Host == "" {
		return ""
	}
	return s.Base.Scheme + "://" + s.Base.Host + s.Link(address)
}

// AddressOf finds the page or file at a path with no slash at either end, and returns its [Site.Path].
func (s *Site) AddressOf(name string) (address string, ok bool) {
	if _, isCopy := s.copied[name]; isCopy {
		return files.Address(name), true
	}
	if _, isCopy := s.copied[name+"/index.html"]; isCopy {
		return name + "/", true
	}
	edition, name := s.SplitFolder(name)
	if name == "" || name == "index.html" {
		return edition.Path(""), true
	}
	if edition.hasFile(name) {
		return edition.Path(name), true
	}
	page := strings.TrimSuffix(name, "/index.html")
	if strings.EqualFold(path.Ext(page), ".md") {
		page, _ = splitLanguage(strings.TrimSuffix(page, path.Ext(page)), s.tags)
	}
	return edition.Path(page + "/"), edition.hasPage(page)
}

func (s *Site) hasFile(name string) bool {
	if folder, file := path.Split(name); s.Cards && file == cardName && strings.HasPrefix(folder, "puzzle/") && s.hasPage(path.Clean(folder)) {
		return true
	}
	return slices.Contains(fixedFiles, name) ||
		name == "sitemap.xml" && s.Base.Host != "" || name == FeedAddress && s.Feed || name == WordListLicence && s.Shows("match")
}

func (s *Site) hasTopPage(name string) bool {
	return s.HasSection(name) || s.Article(name) != nil || name == AllPages && s.HasAllPages
}

func (s *Site) hasPage(name string) bool {
	if s.hasTopPage(name) {
		return true
	}
	switch folder, last := path.Split(name); folder {
	case "puzzle/":
		date, err := puzzle.ParseDate(last)
		return err == nil && date.Sub(s.First) >= 0 && date.Sub(s.Last) <= 0
	case "archive/":
		year, _ := strconv.Atoi(last)
		return s.Shows("archive") && name+"/" == YearAddress(year) && year >= s.First.Time().Year() && year <= s.Last.Time().Year()
	}
	return false
}
