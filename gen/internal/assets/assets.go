// Package assets makes the files that pages load: scripts, style sheets, icons and the word list.
// Each has a hash in its name, so that a cache may keep it for ever.
package assets

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"numberchain"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/gen/internal/words"
)

// Assets are a site's hashed files, and the licence that goes with one of them.
type Assets struct {
	Files    []files.File
	Warnings []error

	site      *site.Site
	addresses map[string]string // from a name such as "day.js"
}

// Build makes the assets that the pages of one language need.
func Build(s *site.Site) (*Assets, error) {
	a := &Assets{site: s, addresses: map[string]string{}}
	for _, add := range []func() error{a.addIcons, a.addLogo, a.addSeries, a.addBundles, a.addWordList, a.addCustomCSS} {
		if err := add(); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// Address returns the address of an asset such as "day.js", or "" if the site has none of that name.
func (a *Assets) Address(name string) string { return a.addresses[name] }

// Link is [Assets.Address] as a link, or an error.
func (a *Assets) Link(name string) (string, error) {
	if a.addresses[name] == "" {
		return "", fmt.Errorf("there is no asset %q", name)
	}
	return a.site.Link(a.addresses[name]), nil
}

func (a *Assets) add(folder, name, origin string, data []byte) {
	ending := path.Ext(name)
	// Each language has a copy of its own, even of a file that must lie at the root.
	hash := files.Hash(append([]byte(a.site.InLanguage("")), data...))
	file := files.New(folder+strings.TrimSuffix(name, ending)+"-"+hash+ending, origin, data)
	file.Hashed, file.Precached = true, true
	a.addresses[name] = file.Path
	a.Files = append(a.Files, file)
}

func (a *Assets) addBuiltIn(name string, data []byte) {
	a.add(a.site.InLanguage("assets/"), name, "the built-in "+name, data)
}

func (a *Assets) addIcons() error {
	for _, icon := range []string{"icon.svg", "icon-192.png", "icon-512.png"} {
		name := "templates/icons/" + icon
		data, err := fs.ReadFile(a.site.Sources, name)
		if err != nil {
			return source.Unreadable(name, err)
		}
		a.addBuiltIn(icon, data)
	}
	return nil
}

func (a *Assets) addBundles() error {
	entries := []string{
		// Other scripts hold the addresses of these three, so they come first.
		"js/entries/worker.js", "js/features/present/present.css", "js/entries/present.js",
		"css/site.css", "css/rich-text.css", "css/no-script.css",
		"js/entries/day.js", "js/entries/built-day.js", "js/entries/every-page.js", "js/entries/missing.js",
	}
	for _, section := range a.site.Sections {
		entries = append(entries, "js/entries/"+section.Name+".js", section.Styles)
	}
	bundles, err := Bundle(a.site.Sources, entries...)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		data := bundles[path.Base(entry)]
		if path.Ext(entry) == ".js" {
			if data, err = a.withConstants(data); err != nil {
				return err
			}
		}
		a.addBuiltIn(path.Base(entry), data)
	}
	return nil
}

// addWordList publishes the match's words, with the notices that their licence asks for.
func (a *Assets) addWordList() error {
	if !a.site.Shows("match") {
		return nil
	}
	packed, warnings, err := packWords(a.site.Sources)
	if err != nil {
		return err
	}
	a.Warnings = append(a.Warnings, warnings...)
	a.addBuiltIn("words.txt", packed)
	text, err := source.ReadText(a.site.Sources, "content/words/LICENSE.txt")
	licence := files.BuiltIn(a.site.Path(site.WordListLicence), text)
	licence.Precached = true
	a.Files = append(a.Files, licence)
	return err
}

func packWords(sources source.Overlay) (packed []byte, warnings []error, err error) {
	if sources.Changes("content/words") {
		return words.Pack(sources, numberchain.Builtin())
	}
	packed, err = builtInWords()
	return packed, nil, err
}

// builtInWords is packed once a process, as the built-in bundles are.
var builtInWords = sync.OnceValues(func() ([]byte, error) {
	packed, _, err := words.Pack(numberchain.Builtin(), numberchain.Builtin())
	return packed, err
})
