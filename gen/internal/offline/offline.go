// Package offline makes the service worker and the manifest, by which a site installs and works with no network.
package offline

import (
	"encoding/json"
	"slices"

	"numberchain/gen/internal/assets"
	"numberchain/gen/internal/colours"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
)

// release is the constant RELEASE of templates/js/offline/release.d.ts.
type release struct {
	ID     string   `json:"id"`
	Root   string   `json:"root"`
	Base   string   `json:"base"`
	Pages  []string `json:"pages"`
	Assets []string `json:"assets"`
}

// Build makes the manifest, and a service worker that keeps those of the published files that are marked for it.
func Build(s *site.Site, a *assets.Assets, published []files.File) ([]files.File, error) {
	data, err := manifestJSON(s, a)
	if err != nil {
		return nil, err
	}
	manifest := files.BuiltIn(s.Path("manifest.webmanifest"), data)
	manifest.Precached = true

	r, err := describeRelease(s, slices.Concat(published, []files.File{manifest}))
	if err != nil {
		return nil, err
	}
	bundles, err := assets.Bundle(s.Sources, "js/offline/sw.js")
	if err != nil {
		return nil, err
	}
	script, err := assets.WithConstant(bundles["sw.js"], "RELEASE", r)
	return []files.File{manifest, files.BuiltIn(s.Path("sw.js"), script)}, err
}

func describeRelease(s *site.Site, published []files.File) (release, error) {
	r := release{Root: s.Translations[0].Link(""), Base: s.Link("")}
	var fingerprints []byte
	for _, file := range published {
		if !file.Precached {
			continue
		}
		link := s.Link(files.Address(file.Path))
		fingerprints = append(fingerprints, link...)
		if file.Hashed {
			r.Assets = append(r.Assets, link)
			continue
		}
		hash, err := file.Hash()
		if err != nil {
			return r, err
		}
		r.Pages = append(r.Pages, link)
		fingerprints = append(fingerprints, hash...)
	}
	r.ID = files.Hash(fingerprints)
	return r, nil
}

func manifestJSON(s *site.Site, a *assets.Assets) ([]byte, error) {
	paper := colours.Hex(s.Theme.Paper)
	icon := func(size, purpose string) map[string]string {
		return map[string]string{
			"src": s.Link(a.Address("icon-" + size + ".png")), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
		}
	}
	return json.Marshal(map[string]any{
		"name":        s.Title,
		"description": s.Description,
		"lang":        s.Language,
		// An id counts from the origin, so it needs the base path to tell two sites apart.
		"id":               s.Link(""),
		"start_url":        s.Link(""),
		"scope":            s.Translations[0].Link(""),
		"display":          "standalone",
		"background_color": paper,
		"theme_color":      paper,
		"icons":            []any{icon("192", "any"), icon("512", "any maskable")},
	})
}
