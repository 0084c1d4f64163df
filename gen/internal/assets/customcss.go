package assets

import (
	"regexp"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

// remoteInCSS finds a full address. It matches comments too, so as to pass over them.
var remoteInCSS = regexp.MustCompile(`(?is)/\*.*?\*/|(?:@import|url\()\s*['"]?((?:https?:)?//[^\s'")]+)`)

// CustomCSS is the name of the owner's style sheet, among the static files and among the assets.
const CustomCSS = "custom.css"

// addCustomCSS adds a copy of the owner's styles with a hash in its name, so that no cache can serve
// an old one. The copy lies beside the original, where its relative addresses lead to the same files.
func (a *Assets) addCustomCSS() error {
	original, ok := a.site.Copy(CustomCSS)
	if !ok {
		return nil
	}
	css, err := original.Make()
	if err != nil {
		return source.Unreadable(original.Origin, err)
	}
	a.add("", CustomCSS, "the copy of "+original.Origin, css)
	a.Warnings = append(a.Warnings, remoteStyleWarnings(a.site, original.Origin, css)...)
	return nil
}

// remoteStyleWarnings names the fonts, pictures and style sheets that an owner takes from sites that are not allowed.
func remoteStyleWarnings(s *site.Site, name string, css []byte) (warnings []error) {
	for _, at := range remoteInCSS.FindAllSubmatchIndex(css, -1) {
		if isComment := at[2] < 0; isComment {
			continue
		}
		if why := s.WhyBlocked(string(css[at[2]:at[3]])); why != "" {
			warnings = append(warnings, source.Errorf(name, source.LineAt(css, at[0]), "%s", why))
		}
	}
	return warnings
}
