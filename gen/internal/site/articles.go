package site

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"numberchain"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/markdown"
	"numberchain/gen/internal/source"
	"numberchain/internal/editorfiles"
)

// BuiltInArticles are the articles that every language has. Every page's footer links to them, in this order.
var BuiltInArticles = []string{"how-it-works", techniques, "faq", "sources"}

// techniques is the built-in article that an owner's page or folder replaces, since a site may have one about something else.
const techniques = "techniques"

// copyMarker starts a comment in that article, which distinguishes an edited copy of it from a page that only shares its name.
const copyMarker = "<!-- built-in"

// An Article is a page made from Markdown.
type Article struct {
	*markdown.Document
	Name, File string
	// Introduction is the part before a line <!-- more -->, or nil if there is no such line.
	Introduction *markdown.Document
	// Language is the one that it is written in, which is another than its edition's if it has no translation.
	Language string
	// isBuiltIn marks a built-in article, or the owner's version of one.
	isBuiltIn bool
}

// isArticle reports whether a file's path makes it a page.
func isArticle(file string) bool {
	folder, name := path.Split(file)
	return folder == "content/" && strings.EqualFold(path.Ext(name), ".md") && !strings.HasPrefix(name, ".") && !editorfiles.Match(name)
}

// findArticles lists the owner's articles, and the built-in ones that they have not replaced. None is read yet.
// Of an article's versions in the site's languages it takes the one in tag, or else in the first language that has one.
func findArticles(sources fs.FS, tags []string, tag string) ([]*Article, error) {
	entries, err := fs.ReadDir(sources, "content")
	preference := slices.Concat([]string{tag}, tags)
	var articles []*Article
	byName := map[string]*Article{}
	for _, entry := range entries {
		file := "content/" + entry.Name()
		if !isArticle(file) || entry.IsDir() {
			continue
		}
		version := Article{File: file}
		version.Name, version.Language = splitLanguage(strings.TrimSuffix(entry.Name(), path.Ext(file)), tags)
		// A translation of a built-in article leaves the other languages their own.
		if slices.Contains(BuiltInArticles, version.Name) && version.Language != tag && version.Language != tags[0] {
			continue
		}
		switch other := byName[version.Name]; {
		case other == nil || other.Language == version.Language: // Two files at one address are refused later.
			articles, byName[version.Name] = append(articles, &version), &version
		case slices.Index(preference, version.Language) < slices.Index(preference, other.Language):
			*other = version
		}
	}
	for _, name := range BuiltInArticles {
		if byName[name] == nil {
			article := &Article{Name: name, Language: tag}
			var isUntranslated bool
			if article.File, isUntranslated = language.Find(sources, tag, name+".md"); isUntranslated {
				article.Language = language.English
			}
			articles = append(articles, article)
		}
	}
	// The FAQ follows the built-in sections in the menu, ahead of an owner's pages.
	faq := slices.IndexFunc(articles, func(a *Article) bool { return a.Name == "faq" })
	return slices.Concat(articles[faq:faq+1], articles[:faq], articles[faq+1:]), err
}

// splitLanguage reads a name such as faq.fr. Without the tag of one of the site's other languages, it is in the site's own.
func splitLanguage(stem string, tags []string) (name, tag string) {
	for _, tag := range tags[1:] {
		if suffix := path.Ext(stem); strings.EqualFold(suffix, "."+tag) {
			return strings.TrimSuffix(stem, suffix), tag
		}
	}
	return stem, tags[0]
}

// HideablePages lists the names that the setting "hide" may hold.
func HideablePages(sources fs.FS) ([]string, error) {
	articles, err := findArticles(sources, []string{language.English}, language.English)
	var names []string
	for _, section := range sections {
		names = append(names, section.Name)
	}
	for _, article := range articles {
		if !slices.Contains(names[:len(sections)], article.Name) {
			names = append(names, article.Name)
		}
	}
	return names, err
}

func (s *Site) readArticles() error {
	articles, err := findArticles(s.Sources, s.tags, s.Language)
	if err != nil {
		return err
	}
	facts := NewFacts(s.Config, s.Series, s.Messages)
	for _, article := range articles {
		isReplaced := article.Name == techniques && s.techniquesAreReplaced(article)
		if !s.Shows(article.Name) || isReplaced && !isArticle(article.File) {
			continue
		}
		article.isBuiltIn = slices.Contains(BuiltInArticles, article.Name) && !isReplaced
		text, err := facts.ReadArticle(s.Sources, article.File)
		if err != nil {
			return err
		}
		if article.Document, err = markdown.Parse(article.File, text); err != nil {
			return err
		}
		if article.Draft {
			s.drafts = append(s.drafts, article.Name)
			s.Warnings = append(s.Warnings, source.Errorf(article.File, 0, "is not published, since its front matter marks it as a draft"))
			continue
		}
		// An owner cannot be expected to edit the built-in text around the pages that they hide.
		original, _ := language.Find(numberchain.Builtin(), s.Language, article.Name+".md")
		builtIn, _ := facts.ReadArticle(numberchain.Builtin(), original)
		article.SkipsHidden = bytes.Equal(text, builtIn)
		article.readIntroduction(text)
		s.warnOfFalsePrivacyClaim(article.File, text)
		s.Articles = append(s.Articles, article)
		s.articlesByName[article.Name] = article
	}
	return nil
}

// techniquesAreReplaced reports whether the owner has something else at the address of the techniques, and notes it if so.
func (s *Site) techniquesAreReplaced(article *Article) bool {
	ownersFile := s.ownersFileAt(techniques)
	if isArticle(article.File) {
		// A file that cannot be read is reported with the other articles.
		if text, _ := source.ReadText(s.Sources, article.File); bytes.Contains(text, []byte(copyMarker)) {
			return false
		}
		ownersFile = article.File
	}
	if ownersFile != "" {
		s.noteReplaced(techniques, ownersFile)
	}
	return ownersFile != ""
}

var moreMarker = regexp.MustCompile(`(?m)^<!-- ?more ?-->$`)

func (a *Article) readIntroduction(text []byte) {
	at := moreMarker.FindIndex(text)
	if at == nil {
		return
	}
	// The whole text has been read already, so this fails only if the marker is out of place. It is then ignored.
	if introduction, err := markdown.Parse(a.File, text[:at[0]]); err == nil {
		introduction.SkipsHidden = a.SkipsHidden
		a.Introduction = introduction
	}
}

// Article returns the article of that name, or nil if there is none or it is hidden.
func (s *Site) Article(name string) *Article { return s.articlesByName[name] }

// IsDraft reports whether an address is that of an article which is not yet published in this language.
func (s *Site) IsDraft(address string) bool {
	return slices.Contains(s.drafts, strings.TrimSuffix(address, "/"))
}

// Label is the article's name in the menu and in the browser's tab.
func (a *Article) Label() string { return cmp.Or(a.Title, a.Heading, labelFrom(a.Name)) }

// labelFrom turns a name such as "year-3" into "Year 3".
func labelFrom(name string) string {
	letters := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(name))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return source.PlainLine(string(letters))
}
