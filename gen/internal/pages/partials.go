package pages

import (
	"bytes"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

// checkPartials warns of what will not work in an owner's head and footer. It
// does not stop the build, since a link there may lead to a file that they add to the output.
func checkPartials(r *renderer) (warnings []error, err error) {
	for _, name := range partials {
		var rendered bytes.Buffer
		if err := r.shared.ExecuteTemplate(&rendered, name, r.siteView); err != nil {
			return nil, layoutError(name, err)
		}
		root, err := html.Parse(&rendered)
		if err != nil {
			return nil, layoutError(name, err)
		}
		for node := range root.Descendants() {
			if problem := problemIn(r.site, node); problem != "" {
				warnings = append(warnings, source.Errorf(layoutFolder+name, 0, "%s", problem))
			}
		}
	}
	return warnings, nil
}

func problemIn(s *site.Site, node *html.Node) string {
	if node.Type != html.ElementNode {
		return ""
	}
	attributes := map[string]string{}
	for _, attribute := range node.Attr {
		attributes[attribute.Key] = attribute.Val
	}
	isInlineScript := node.Data == "script" && node.FirstChild != nil && !strings.Contains(attributes["type"], "json")
	if isInlineScript || node.Data == "style" || attributes["style"] != "" {
		return "inline code in <" + node.Data + ">" + site.Blocked
	}
	link, err := url.Parse(attributes["href"] + attributes["src"])
	if err != nil {
		return ""
	}
	if link.Host != "" && link.Host != s.Base.Host {
		if attributes["src"] != "" || attributes["rel"] == "stylesheet" {
			return s.WhyBlocked(link.String())
		}
		return ""
	}
	if name, inSite := strings.CutPrefix(link.Path, s.Base.Path); inSite {
		if _, ok := s.AddressOf(strings.Trim(name, "/")); !ok {
			return "the link " + link.Path + " leads to no page or file of this site"
		}
	}
	return ""
}
