package gen

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"numberchain/gen/internal/assets"
)

// release is the constant RELEASE of templates/js/offline/release.d.ts.
type release struct {
	ID     string   `json:"id"`
	Base   string   `json:"base"`
	Pages  []string `json:"pages"`
	Assets []string `json:"assets"`
	Words  string   `json:"words"`
}

// addOfflineFiles adds the manifest and the service worker. It comes last, since the worker lists the other files.
func (p *planner) addOfflineFiles() error {
	manifest, err := p.manifest()
	if err != nil {
		return err
	}
	p.addBuiltin("manifest.webmanifest", manifest)

	kept := append(slices.Clone(p.kept), "manifest.webmanifest")
	if p.frame.CustomCSS != "" {
		kept = append(kept, "custom.css")
	}
	slices.Sort(kept)
	r := release{Base: p.link("")}
	var fingerprints []byte
	for _, address := range slices.Compact(kept) {
		data, err := p.readAddress(address)
		if err != nil {
			return err
		}
		r.Pages = append(r.Pages, p.link(address))
		fingerprints = append(fingerprints, assets.Hash(data)...)
	}
	for _, hashed := range slices.Sorted(maps.Values(p.assets)) {
		if hashed == p.assets[wordList] {
			r.Words = p.link(hashed)
		} else {
			r.Assets = append(r.Assets, p.link(hashed))
		}
		fingerprints = append(fingerprints, hashed...)
	}
	r.ID = assets.Hash(fingerprints)

	script, err := assets.Bundle(p.sources, "templates/js/offline/sw.js", map[string]any{"RELEASE": r})
	p.addBuiltin("sw.js", script)
	return err
}

// readAddress fails for an address with no file, since one 404 would stop the service worker from installing.
func (p *planner) readAddress(address string) ([]byte, error) {
	name := address
	if address == "" || strings.HasSuffix(address, "/") {
		name += "index.html"
	}
	file, ok := p.files.find(name)
	if !ok {
		return nil, fmt.Errorf("/%s is needed offline, but is not in the site", address)
	}
	return file.make()
}

func (p *planner) manifest() ([]byte, error) {
	const paper = "#faf7f0"
	icon := func(size, purpose string) map[string]string {
		return map[string]string{
			"src": p.link(p.assets["icon-"+size+".png"]), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
		}
	}
	return json.Marshal(map[string]any{
		"name":        p.Title,
		"description": p.Description,
		// An id counts from the origin, so it needs the base path to tell two sites apart.
		"id":               p.link(""),
		"start_url":        p.link(""),
		"scope":            p.link(""),
		"display":          "standalone",
		"background_color": paper,
		"theme_color":      paper,
		"icons":            []any{icon("192", "any"), icon("512", "any"), icon("512", "maskable")},
	})
}
