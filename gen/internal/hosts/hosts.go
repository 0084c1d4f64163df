// Package hosts makes the files that hosts and crawlers read.
package hosts

import (
	"encoding/xml"
	"slices"
	"strings"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

// Build makes the files that describe the published ones.
func Build(s *site.Site, published []files.File) ([]files.File, error) {
	made := []files.File{files.BuiltIn(".nojekyll", nil), files.BuiltIn("_headers", headers(s, published))}
	robots := "User-agent: *\nAllow: /\n"
	if address := s.FullLink("sitemap.xml"); address != "" {
		robots += "Sitemap: " + address + "\n"
		data, err := sitemap(s, published)
		if err != nil {
			return nil, err
		}
		made = append(made, files.BuiltIn("sitemap.xml", data))
	}
	return append(made, files.BuiltIn("robots.txt", []byte(robots))), nil
}

// Warnings names the files that a host would refuse.
func Warnings(published []files.File) (warnings []error) {
	for _, file := range published {
		if strings.ContainsAny(file.Path, "#?") {
			warnings = append(warnings, source.Errorf(file.Origin, 0, "a # or ? in a name makes a whole deploy to Netlify fail; rename it"))
		}
	}
	return warnings
}

func sitemap(s *site.Site, published []files.File) ([]byte, error) {
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, file := range published {
		if file.InSitemap {
			sitemap.Entries = append(sitemap.Entries, entry{s.FullLink(files.Address(file.Path))})
		}
	}
	slices.SortFunc(sitemap.Entries, func(a, b entry) int { return strings.Compare(a.Location, b.Location) })
	data, err := xml.Marshal(sitemap)
	return append([]byte(xml.Header), data...), err
}
