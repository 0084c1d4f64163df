// Package feed makes an Atom feed of the latest puzzles.
package feed

import (
	"crypto/sha256"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
	"time"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// days is how far back the feed goes, counting the day of the build.
const days = 30

// Atom takes a title or a summary as plain text unless it is marked as something else.
type atom struct {
	XMLName  xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
	Language string   `xml:"http://www.w3.org/XML/1998/namespace lang,attr"`
	ID       string   `xml:"id"`
	Title    string   `xml:"title"`
	Subtitle string   `xml:"subtitle"`
	Author   string   `xml:"author>name"`
	Updated  string   `xml:"updated"`
	Links    []link   `xml:"link"`
	Entries  []entry  `xml:"entry"`
}

type entry struct {
	ID        string `xml:"id"`
	Title     string `xml:"title"`
	Published string `xml:"published"`
	Updated   string `xml:"updated"`
	Links     []link `xml:"link"`
	Summary   string `xml:"summary"`
}

type link struct {
	Relation string `xml:"rel,attr"`
	Type     string `xml:"type,attr"`
	Address  string `xml:"href,attr"`
}

// Warnings says why a feed that was asked for is left out.
func Warnings(s *site.Site) []error {
	if s.Feed && !s.HasFeed() {
		return []error{errors.New("feed.xml is left out, since a feed needs the site's address; set base_url or give --base-url")}
	}
	return nil
}

// Build makes the feed, if the site has one.
func Build(s *site.Site) ([]files.File, error) {
	if !s.HasFeed() {
		return nil, nil
	}
	feed := atom{
		Language: s.Language, ID: idOf(s, site.FeedAddress), Title: s.GameTitle(), Subtitle: s.Description, Author: s.Title, Updated: startOf(s.Today),
		Links: []link{{"alternate", "text/html", s.FullLink("")}, {"self", "application/atom+xml", s.FullLink(site.FeedAddress)}},
	}
	for date := s.Today; s.Number(date) >= 1 && s.Today.Sub(date) < days; date = date.AddDays(-1) {
		feed.Entries = append(feed.Entries, entryFor(s, s.Series.Day(date)))
	}
	data, err := xml.MarshalIndent(feed, "", "  ")
	return []files.File{files.BuiltIn(s.Path(site.FeedAddress), append([]byte(xml.Header), data...))}, err
}

func entryFor(s *site.Site, day puzzle.Day) entry {
	date := day.Date.String()
	page := s.FullLink(site.DayAddress(date))
	links := []link{{"alternate", "text/html", page}}
	if day.Date.Sub(s.Last) > 0 {
		// The home page plays a day that has no page. The id stays, so that a later horizon does not make it a new entry.
		links[0].Address = s.FullLink("") + "?date=" + date
	} else if s.Cards {
		links = append(links, link{"enclosure", "image/png", s.FullLink(s.InGame(site.CardAddress(date)))})
	}
	return entry{
		ID:        idOf(s, site.DayAddress(date)),
		Title:     s.DayTitle(day.Title, strconv.Itoa(s.Number(day.Date)), s.Messages.FullDate(day.Date.Time())),
		Published: startOf(day.Date),
		Updated:   startOf(day.Date),
		Links:     links,
		Summary:   s.DescribeDay(day),
	}
}

// idOf returns a UUID for an address within a site. An Atom id must stay when the site moves,
// so a site is known by its puzzles and its language. A change here shows subscribers every entry again.
func idOf(s *site.Site, address string) string {
	id := sha256.Sum256(fmt.Appendf(nil, "%q %s %s %s %s", s.Series.Seed, s.First, s.Series.Level, s.Language, s.Series.Name+address))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // Version 8 and its variant, from RFC 9562.
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func startOf(date puzzle.Date) string { return date.Time().Format(time.RFC3339) }
