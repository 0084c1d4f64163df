package gen

import (
	"io/fs"
	"path"

	"numberchain/gen/internal/assets"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// scriptSettings is the constant SITE of templates/js/site.d.ts. It holds neither
// the day of the build nor the horizon, so that no hash changes with them.
type scriptSettings struct {
	Base          string      `json:"base"`
	Title         string      `json:"title"`
	First         puzzle.Date `json:"first"`
	Seed          string      `json:"seed"`
	Hidden        []string    `json:"hidden"`
	Worker        string      `json:"worker"`
	Later         string      `json:"later"`
	SummaryStyles string      `json:"summaryStyles"`
}

func (p *planner) addAssets() error {
	for _, icon := range []string{"icon.svg", "icon-192.png", "icon-512.png"} {
		name := "templates/icons/" + icon
		data, err := fs.ReadFile(p.sources, name)
		if err != nil {
			return source.Unreadable(name, err)
		}
		p.addAsset(name, data)
	}

	settings := &scriptSettings{
		Base: p.link(""), Title: p.Title, First: p.First, Seed: p.Seed,
		Hidden: append([]string{}, p.Hide...),
	}
	// Scripts fetch these when they need them, so they are hashed first.
	for _, lazy := range []struct {
		entry   string
		address *string
	}{
		{"js/pages/worker.js", &settings.Worker},
		{"css/summary.css", &settings.SummaryStyles},
		{"js/pages/later.js", &settings.Later},
	} {
		if err := p.addBundle(lazy.entry, settings); err != nil {
			return err
		}
		*lazy.address = p.link(p.assets[path.Base(lazy.entry)])
	}

	entries := []string{"css/site.css", "js/pages/day.js", "js/pages/every-page.js", "js/pages/missing.js"}
	for _, section := range sections {
		if p.shows(section.name) {
			entries = append(entries, section.assets...)
		}
	}
	for _, entry := range entries {
		if err := p.addBundle(entry, settings); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addBundle(entry string, settings *scriptSettings) error {
	data, err := assets.Bundle(p.sources, "templates/"+entry, map[string]any{"SITE": settings})
	if err == nil {
		p.addAsset(entry, data)
	}
	return err
}

func (p *planner) addAsset(name string, data []byte) {
	hashed := assets.HashedPath(name, data)
	p.assets[path.Base(name)] = hashed
	p.files.add(hashed, "the built-in "+path.Base(name), data)
}
