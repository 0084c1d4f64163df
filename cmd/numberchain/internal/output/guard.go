package output

import (
	"fmt"
	"os"
	"path/filepath"
)

// CheckLocation refuses an output folder that would mix a site with its sources.
func CheckLocation(out, siteDir string) error {
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder", out)
	}
	const advice = "give the site a folder of its own, such as public"
	if within(siteDir, out) {
		return fmt.Errorf("%s holds the site's sources; %s", out, advice)
	}
	if within(".", out) {
		return fmt.Errorf("%s holds the folder that you are working in; %s", out, advice)
	}
	for _, name := range []string{"content", "content/static", "templates"} {
		sources := onDisk(siteDir, name)
		if within(sources, out) || within(out, sources) {
			return fmt.Errorf("%s overlaps the sources in %s; %s", out, sources, advice)
		}
	}
	return nil
}

// Enclosing returns the built site, or the content/ folder of a site, that dir is or lies in.
func Enclosing(dir string) (folder string, found bool) {
	for at := realPath(dir); at != filepath.Dir(at); at = filepath.Dir(at) {
		_, listErr := os.Stat(filepath.Join(at, stateFolder, listName))
		_, settingsErr := os.Stat(filepath.Join(at, "site.toml"))
		if listErr == nil || settingsErr == nil && filepath.Base(at) == "content" {
			return at, true
		}
	}
	return "", false
}

// within reports whether inner is outer or lies below it, however either is spelled or linked.
func within(inner, outer string) bool {
	outer = realPath(outer)
	outerInfo, outerErr := os.Stat(outer)
	for at := realPath(inner); ; at = filepath.Dir(at) {
		info, err := os.Stat(at)
		if at == outer || (err == nil && outerErr == nil && os.SameFile(info, outerInfo)) {
			return true
		}
		if at == filepath.Dir(at) {
			return false
		}
	}
}

// realPath resolves the links in as much of a path as exists.
func realPath(name string) string {
	if !filepath.IsAbs(name) {
		// The shell may have reached this folder through a link, which would mislead "..".
		if here, err := os.Getwd(); err == nil {
			name = filepath.Join(realPath(here), name)
		}
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(realPath(parent), filepath.Base(name))
	}
	return name
}
