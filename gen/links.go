package gen

import (
	"fmt"
	"net/url"
	"path"
	"strings"

	"numberchain/gen/internal/markdown"
)

// resolverFrom resolves the links in one article. An owner may write a link as
// an address from the site's root, an address from the page, or the name of a
// file beside the Markdown: "/faq/", "../faq/" and "faq.md" are one page.
func (p *planner) resolverFrom(page string) markdown.Resolver {
	return func(link *url.URL, isImage bool) (*url.URL, error) {
		fromRoot := path.Join("/", link.Path)
		meanings := []string{
			fromRoot,
			strings.TrimPrefix(fromRoot, "/static"),
			strings.TrimPrefix(fromRoot+"/", p.base.Path),
		}
		if !path.IsAbs(link.Path) {
			meanings = append([]string{path.Join("/", page, link.Path)}, meanings...)
		}
		for _, meaning := range meanings {
			meaning = strings.Trim(meaning, "/")
			if address, ok := p.addressOf(meaning); ok {
				if isImage { // so that its page is whole offline
					p.kept = append(p.kept, address)
				}
				return &url.URL{Path: p.base.Path + address, RawQuery: link.RawQuery, Fragment: link.Fragment}, nil
			}
		}
		name, _, _ := strings.Cut(strings.TrimSuffix(fromRoot[1:], ".md"), "/")
		if !p.shows(name) {
			return nil, nil
		}
		advice := ""
		switch {
		case strings.HasPrefix(link.Path, "www."):
			advice = "; for another site, start it with https://"
		case strings.Contains(link.Path, "@") && !isImage:
			advice = "; for an email address, start it with mailto:"
		case exists(p.sources, "content"+fromRoot):
			advice = "; move that file into content/static/"
		}
		return nil, fmt.Errorf("the link %q leads to no page or file of this site%s", link.Path, advice)
	}
}

// addressOf finds the page or file at a path with no slash at either end.
func (p *planner) addressOf(name string) (address string, ok bool) {
	if name == "" || name == "index.html" {
		return "", true
	}
	if _, ok := p.files.find(name); ok {
		return strings.TrimSuffix(name, "index.html"), true
	}
	page := strings.TrimSuffix(strings.TrimSuffix(name, "/index.html"), ".md")
	_, ok = p.files.find(page + "/index.html")
	return page + "/", ok || p.article(page) != nil
}
