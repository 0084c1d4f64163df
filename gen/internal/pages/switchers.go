package pages

import (
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/site"
)

type gameLink struct {
	Label, URL string
	IsCurrent  bool
}

type languageLink struct {
	// Name is in the language itself. FullURL is empty if the site's host is not known.
	Tag, Name, URL, FullURL string
	IsCurrent               bool
}

// gameLinks lead to each game's page of that name, such as "archive", or to its home page.
func gameLinks(s *site.Site, page string) (links []gameLink) {
	if len(s.Editions) == 1 {
		return nil
	}
	if page != "" {
		page += "/"
	}
	for _, edition := range s.Editions {
		links = append(links, gameLink{edition.Label, edition.Link(page), edition == s})
	}
	return links
}

// languageLinks lead to one address in each language that has it.
func languageLinks(s *site.Site, address string) (links []languageLink) {
	if len(s.Translations) == 1 {
		return nil
	}
	for _, edition := range s.InEachLanguage() {
		if !edition.IsDraft(address) {
			links = append(links, languageLink{edition.Language, language.Name(edition.Language), edition.Link(address), edition.FullLink(address), edition == s})
		}
	}
	return links
}

func (r *renderer) setAddress(view *pageView, address string) {
	view.Canonical, view.Languages = r.site.FullLink(address), languageLinks(r.site, address)
}
