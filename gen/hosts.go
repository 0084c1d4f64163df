package gen

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
)

// contentPolicy goes in every page too, since GitHub Pages sends no custom headers.
const contentPolicy = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'"

// addHostFiles adds what hosts and crawlers read.
func (p *planner) addHostFiles() error {
	p.addBuiltin(".nojekyll", nil)
	p.addBuiltin("_headers", p.headers())

	robots := "User-agent: *\nAllow: /\n"
	if address := p.fullLink("sitemap.xml"); address != "" {
		robots += "Sitemap: " + address + "\n"
		sitemap, err := p.sitemap()
		if err != nil {
			return err
		}
		p.addBuiltin("sitemap.xml", sitemap)
	}
	p.addBuiltin("robots.txt", []byte(robots))
	return nil
}

// headers returns Netlify's _headers file. No header is set by two rules that
// overlap, since how Netlify merges those is not documented.
func (p *planner) headers() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `/*
  Content-Security-Policy: %s; frame-ancestors 'none'
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
  Permissions-Policy: camera=(), geolocation=(), microphone=()
`, contentPolicy)

	// A site under a sub-path is asked for at the root by a proxy, and at the sub-path by a rewrite.
	for _, root := range slices.Compact([]string{"/", p.link("")}) {
		fmt.Fprintf(&out, "%ssw.js\n  Cache-Control: no-cache\n", root)
		fmt.Fprintf(&out, "%smanifest.webmanifest\n  Content-Type: application/manifest+json\n", root)
		// One rule a file, since an owner's unhashed files may share the folder.
		for _, hashed := range slices.Sorted(maps.Values(p.assets)) {
			fmt.Fprintf(&out, "%s%s\n  Cache-Control: public, max-age=31536000, immutable\n", root, hashed)
		}
	}
	return out.Bytes()
}

func (p *planner) sitemap() ([]byte, error) {
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, address := range slices.Sorted(slices.Values(p.listed)) {
		sitemap.Entries = append(sitemap.Entries, entry{p.fullLink(address)})
	}
	data, err := xml.Marshal(sitemap)
	return append([]byte(xml.Header), data...), err
}
