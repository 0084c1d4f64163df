package gen

import (
	"bytes"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"numberchain/gen/internal/source"
)

const blocked = " is blocked by the content security policy; put it in content/static/ and link to that"

// checkPartials warns of what will not work in an owner's head and footer. It
// does not stop the build, since a link there may lead to a file that they add to the output.
func (p *planner) checkPartials() error {
	for _, name := range partials {
		var rendered bytes.Buffer
		if err := p.layouts.shared.ExecuteTemplate(&rendered, name, &p.frame); err != nil {
			return layoutError(name, err)
		}
		root, err := html.Parse(&rendered)
		if err != nil {
			return layoutError(name, err)
		}
		for node := range root.Descendants() {
			if fault := p.faultIn(node); fault != "" {
				p.warnings = append(p.warnings, source.Errorf(layoutFolder+name, 0, "%s", fault))
			}
		}
	}
	return nil
}

func (p *planner) faultIn(node *html.Node) string {
	if node.Type != html.ElementNode {
		return ""
	}
	attributes := map[string]string{}
	for _, attribute := range node.Attr {
		attributes[attribute.Key] = attribute.Val
	}
	isInlineScript := node.Data == "script" && node.FirstChild != nil && !strings.Contains(attributes["type"], "json")
	if isInlineScript || node.Data == "style" || attributes["style"] != "" {
		return "inline code in <" + node.Data + ">" + blocked
	}
	link, err := url.Parse(attributes["href"] + attributes["src"])
	if err != nil {
		return ""
	}
	if link.Host != "" && link.Host != p.base.Host {
		if attributes["src"] != "" || attributes["rel"] == "stylesheet" {
			return link.String() + blocked
		}
		return ""
	}
	if name, inSite := strings.CutPrefix(link.Path, p.base.Path); inSite {
		if _, ok := p.addressOf(strings.Trim(name, "/")); !ok {
			return "the link " + link.Path + " leads to no page or file of this site"
		}
	}
	return ""
}
