package gen

import (
	"io/fs"
	"regexp"
	"strings"

	"numberchain/gen/internal/source"
)

// remoteInCSS finds a full address and its host. It matches comments too, so as to pass over them.
var remoteInCSS = regexp.MustCompile(`(?is)/\*.*?\*/|(?:@import|url\()\s*['"]?((?:https?:)?//([^\s'")/]+)[^\s'")]*)`)

// checkCustomCSS warns of fonts, pictures and style sheets that an owner takes from other sites.
func (p *planner) checkCustomCSS() error {
	const name = staticFolder + "/custom.css"
	if p.frame.CustomCSS == "" {
		return nil
	}
	css, err := fs.ReadFile(p.sources, name)
	if err != nil {
		return source.Unreadable(name, err)
	}
	for _, at := range remoteInCSS.FindAllSubmatchIndex(css, -1) {
		if isComment := at[2] < 0; !isComment && !strings.EqualFold(string(css[at[4]:at[5]]), p.base.Host) {
			p.warnings = append(p.warnings, source.Errorf(name, source.LineAt(css, at[0]), "%s%s", css[at[2]:at[3]], blocked))
		}
	}
	return nil
}
