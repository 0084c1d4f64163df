package gen

import (
	"fmt"
	"io/fs"
	"net/url"
	"slices"

	"numberchain"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// planner gathers a site's files. The order of the steps in plan matters: later ones link to earlier ones.
type planner struct {
	Config
	sources fs.FS
	base    *url.URL
	last    puzzle.Date

	articles []*article        // the Markdown pages that are not hidden
	assets   map[string]string // from a name such as "day.js" to its hashed path
	layouts  *layouts
	frame    siteView

	files    fileSet
	listed   []string // the addresses for the sitemap
	kept     []string // the unhashed addresses that the service worker keeps
	warnings []error
}

func withBuiltin(dir fs.FS) fs.FS {
	return source.Overlay{Top: dir, Bottom: numberchain.Builtin()}
}

func newPlanner(config Config, dir fs.FS) (*planner, error) {
	base, err := ParseBaseURL(config.BaseURL)
	if err != nil {
		return nil, fmt.Errorf("base URL: %w", err)
	}
	last, err := config.Last()
	if err != nil {
		return nil, err
	}
	return &planner{Config: config, sources: withBuiltin(dir), base: base, last: last, assets: map[string]string{}}, nil
}

func (p *planner) plan() error {
	for _, step := range []func() error{
		p.addStaticFiles,
		p.warnOfStrays,
		p.readArticles,
		p.addAssets,
		p.addWordList,
		p.readLayouts,
		p.addDays,
		p.addArchive,
		p.addSections,
		p.addArticles,
		p.addHome,
		p.addNotFound,
		p.addHostFiles,
		p.files.check, // before the service worker reads the files, and again for its own
		p.addOfflineFiles,
		p.files.check,
		p.checkPartials,
		p.checkCustomCSS,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addBuiltin(name string, data []byte) { p.files.add(name, "the built-in "+name, data) }

func (p *planner) shows(page string) bool { return !slices.Contains(p.Hide, page) }

// link turns an address within the site, such as "faq/", into one from the host's root.
func (p *planner) link(address string) string {
	return (&url.URL{Path: p.base.Path + address}).EscapedPath()
}

// fullLink is link with the host in front, or "" if the host is not known.
func (p *planner) fullLink(address string) string {
	if p.base.Host == "" {
		return ""
	}
	return p.base.Scheme + "://" + p.base.Host + p.link(address)
}

// lastOpen is the last day that plain links lead to. It may be before the first.
func (p *planner) lastOpen() puzzle.Date { return earlier(p.Today, p.last) }

func earlier(a, b puzzle.Date) puzzle.Date {
	if a.Sub(b) < 0 {
		return a
	}
	return b
}
