package site

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

// brokenLink returns the error for a link that leads nowhere. The names are those that it could have had, such as "faq.md" and "images/hall.jpg".
func brokenLink(link *url.URL, isImage bool, names []string) error {
	advice := nearestName(link, names)
	switch {
	case advice != "":
	case strings.HasPrefix(link.Path, "www."):
		advice = "; for another site, start it with https://"
	case strings.Contains(link.Path, "@") && !isImage:
		advice = "; for an email address, start it with mailto:"
	}
	return fmt.Errorf("the link %q leads to no page or file of this site%s", link.Path, advice)
}

// nearestName suggests the name that a link most likely means, and says how it differs.
func nearestName(link *url.URL, names []string) string {
	written := strings.Trim(path.Join("/", strings.ReplaceAll(link.Path, `\`, "/")), "/")
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	for _, mistake := range []struct {
		matches func(name string) bool
		cause   string
	}{
		{func(name string) bool { return name == written && strings.Contains(link.Path, `\`) }, "Separate folders with /"},
		{func(name string) bool { return name == written+"#"+link.Fragment || name == written+"?"+link.RawQuery }, "Take the # or ? out of that file's name"},
		{func(name string) bool { return differsInCase(name, written) || differsInCase(name, written+".md") }, "Capital letters must match"},
		{func(name string) bool {
			return name != written && strings.EqualFold(path.Base(name), path.Base(written))
		}, "The folder must match"},
		{func(name string) bool {
			return name != written && (strings.EqualFold(stem(name), stem(written)) || strings.EqualFold(stem(name), written))
		}, "The extension must match"},
	} {
		for _, name := range names {
			if mistake.matches(name) {
				return fmt.Sprintf("; did you mean %q? %s", name, mistake.cause)
			}
		}
	}
	return ""
}

func differsInCase(a, b string) bool { return a != b && strings.EqualFold(a, b) }

// linkableNames lists the sections and the owner's files, as a link would name them.
func (s *Site) linkableNames() (names []string) {
	for _, file := range s.Copies {
		if isStatic(file.Origin) {
			names = append(names, file.Path)
		}
	}
	for _, name := range listFiles(s.Sources, "content") {
		if isArticle(name) || isLinkableFile(s.Sources, name) {
			names = append(names, strings.TrimPrefix(name, "content/"))
		}
	}
	for _, section := range sections {
		names = append(names, section.Name)
	}
	for _, name := range BuiltInArticles {
		names = append(names, name+".md")
	}
	return names
}
