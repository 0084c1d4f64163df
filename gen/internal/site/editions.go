package site

import (
	"fmt"
	"slices"
	"strings"
)

// IsMainGame reports whether this is the edition that also has its language's other pages, such as the solver.
func (s *Site) IsMainGame() bool { return s == s.Editions[0] }

// GameTitle names the game to someone who is elsewhere: the site's title, and the game's label if it has several.
func (s *Site) GameTitle() string {
	if len(s.Editions) == 1 {
		return s.Title
	}
	return s.Title + " " + s.Label
}

// InEachLanguage returns this game's edition in every language.
func (s *Site) InEachLanguage() []*Site {
	editions := make([]*Site, len(s.Translations))
	for i, main := range s.Translations {
		editions[i] = main.Editions[slices.Index(s.Editions, s)]
	}
	return editions
}

// InLanguage puts an address in the folder of the edition's language.
func (s *Site) InLanguage(address string) string { return s.folder + address }

// InGame puts an address in the folder of the edition's game.
func (s *Site) InGame(address string) string {
	if s.IsMainGame() {
		return s.folder + address
	}
	return s.folder + s.Series.Name + "/" + address
}

// Path puts an address in the folder of whatever has it: the game, the language, or the whole site.
// A path that is in its folder already is returned as it is.
func (s *Site) Path(address string) string {
	first, _, _ := strings.Cut(address, "/")
	if _, isCopy := s.copied[address]; isCopy {
		return address
	}
	switch {
	case first == "", first == "puzzle", address == FeedAddress, s.section(first).PerGame:
		return s.InGame(address)
	case s.hasTopPage(first), s.gameNamed(first) != nil, slices.Contains(filesOfEachLanguage, address):
		return s.InLanguage(address)
	}
	return address
}

// SplitFolder separates the folders of a language and a game from the rest of a path.
func (s *Site) SplitFolder(name string) (edition *Site, rest string) {
	edition, rest = s, name
	if first, after, _ := strings.Cut(rest, "/"); s.translationIn(first) != nil {
		edition, rest = s.translationIn(first), after
	}
	if first, after, _ := strings.Cut(rest, "/"); edition.gameNamed(first) != nil {
		edition, rest = edition.gameNamed(first), after
	}
	return edition, rest
}

func (s *Site) translationIn(folder string) *Site {
	return findEdition(s.Translations[1:], func(t *Site) bool { return t.folder == folder+"/" })
}

func (s *Site) gameNamed(name string) *Site {
	return findEdition(s.Editions[1:], func(game *Site) bool { return game.Series.Name == name })
}

func findEdition(editions []*Site, matches func(*Site) bool) *Site {
	if i := slices.IndexFunc(editions, matches); i >= 0 {
		return editions[i]
	}
	return nil
}

// checkFolders refuses a game or a language whose folder is the address of something else.
func (s *Site) checkFolders() error {
	owner := func(name string) string {
		isSection := slices.ContainsFunc(sections, func(section Section) bool { return section.Name == name })
		switch {
		case s.Article(name) != nil && isArticle(s.Article(name).File):
			return s.Article(name).File
		case isSection || s.hasTopPage(name) || name == "puzzle" || name == "assets":
			return "the built-in /" + name + "/"
		}
		return ""
	}
	for _, game := range s.Games {
		other := owner(game.Name)
		if t := s.translationIn(game.Name); t != nil {
			other = "[languages." + t.Language + "]"
		}
		if other != "" {
			return game.Locate(fmt.Errorf("takes the address /%s/, and so does %s; rename one", game.Name, other))
		}
	}
	for _, t := range s.Languages {
		if other := owner(t.Folder()); other != "" {
			return t.Locate(fmt.Errorf("takes the address /%s/, and so does %s; rename that", t.Folder(), other))
		}
	}
	return nil
}
