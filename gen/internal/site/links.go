package site

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/markdown"
)

// candidatePaths lists the paths within the site that a link on a page may refer to, the likeliest first.
// An owner may write an address from the site's root, an address from the page, or the name of a
// file beside the Markdown: "/faq/", "../faq/" and "faq.md" are one page.
func candidatePaths(link, page, base string) []string {
	fromRoot := path.Join("/", link)
	candidates := []string{fromRoot, strings.TrimPrefix(fromRoot+"/", base)}
	if !path.IsAbs(link) {
		candidates = slices.Insert(candidates, 0, path.Join("/", page, link))
	}
	var paths []string
	for _, candidate := range candidates {
		// A Mac may store é as e and an accent, where a keyboard types it as one letter.
		candidate = strings.Trim(candidate, "/")
		paths = append(paths, candidate, norm.NFC.String(candidate), norm.NFD.String(candidate))
	}
	return slices.Compact(paths)
}

func (s *Site) resolveLinks() error {
	for _, article := range s.Articles {
		if err := article.ResolveLinks(s.resolverFrom(article)); err != nil {
			return err
		}
		s.Warnings = append(s.Warnings, article.Warnings...)
		if article.Introduction != nil {
			if err := article.Introduction.ResolveLinks(s.resolverFrom(article)); err != nil {
				return err
			}
		}
	}
	return nil
}

// resolverFrom resolves the links in one article.
func (s *Site) resolverFrom(article *Article) markdown.Resolver {
	page := article.Name
	return func(link *url.URL, isImage bool) (*url.URL, error) {
		// The built-in text means the built-in page, and not whatever has taken its address.
		if article.SkipsHidden && slices.Contains(s.replaced, strings.Trim(strings.TrimSuffix(link.Path, ".md"), "/")) {
			return nil, nil
		}
		address, ok, err := s.findTarget(candidatePaths(link.Path, page, s.Base.Path))
		if err != nil {
			return nil, err
		}
		if ok {
			// A picture is kept offline, so that its page is whole there.
			if i, isCopy := s.copied[address]; isCopy && isImage {
				s.Copies[i].Precached = true
			}
			return &url.URL{Path: s.Base.Path + address, RawQuery: link.RawQuery, Fragment: link.Fragment}, nil
		}
		for _, candidate := range candidatePaths(path.Join("/", link.Path), page, s.Base.Path) {
			name, _, _ := strings.Cut(strings.TrimSuffix(candidate, ".md"), "/")
			if !isImage && (!s.Shows(name) || slices.Contains(s.drafts, name)) {
				return nil, nil
			}
		}
		return nil, brokenLink(link, isImage, s.linkableNames())
	}
}

// findTarget returns the address of the first candidate that is in the site. Failing that,
// it looks for a file beside the Markdown, and adds that to the site.
func (s *Site) findTarget(candidates []string) (address string, ok bool, err error) {
	for _, candidate := range candidates {
		if address, ok := s.AddressOf(candidate); ok {
			return address, true, nil
		}
		// An editor's preview finds content/static/hall.png as static/hall.png.
		for _, name := range []string{candidate, candidate + "/index.html"} {
			if file, ok := s.Copy(strings.TrimPrefix(name, "static/")); ok && isStatic(file.Origin) {
				return files.Address(file.Path), true, nil
			}
		}
	}
	for _, candidate := range candidates {
		if name := "content/" + candidate; isLinkableFile(s.Sources, name) {
			return files.Address(candidate), true, s.addCopy(candidate, name)
		}
	}
	return "", false, nil
}
