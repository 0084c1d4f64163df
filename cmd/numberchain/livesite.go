package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"numberchain/cmd/numberchain/internal/branch"
	"numberchain/cmd/numberchain/internal/output"
	"numberchain/cmd/numberchain/internal/published"
	"numberchain/gen"
)

// liveSite is what a branch holds before a deploy. Its checkout is an output folder like any other.
type liveSite struct {
	*branch.Branch
	owned []string // the files that earlier builds wrote, sorted
}

// readLiveSite refuses a branch that holds sources.
func readLiveSite(ctx context.Context, target *branch.Branch, sources fs.FS) (liveSite, error) {
	owned, err := output.Owned(target.Dir)
	live := liveSite{target, owned}
	if err != nil {
		return live, fmt.Errorf("cannot use %s: %w; delete .numberchain/files.json there, or choose another --branch", target, err)
	}
	files, err := target.Files(ctx)
	runsJekyll := !slices.Contains(files, ".nojekyll")
	for _, name := range files {
		switch {
		case live.owns(name):
		case isSource(name, sources):
			return live, fmt.Errorf("%s holds sources, such as %s; give the site a branch of its own with --branch", target, name)
		case runsJekyll && slices.Contains(jekyllSources, name):
			return live, fmt.Errorf("%s holds the sources of another site, such as %s, and this one would take its place; give this one a repository of its own", target, name)
		}
	}
	return live, err
}

// jekyllSources mark a site that GitHub builds itself. None of its files is in the way of ours, but our .nojekyll would stop that build.
var jekyllSources = []string{"_config.yml", "index.md", "index.markdown"}

// isSource reports whether a path in a repository is some site's settings, or any of this site's sources.
func isSource(name string, sources fs.FS) bool {
	for more := true; more; _, name, more = strings.Cut(name, "/") {
		if strings.HasPrefix(name, "content/") || strings.HasPrefix(name, "templates/") {
			if _, err := fs.Stat(sources, name); err == nil || name == "content/site.toml" {
				return true
			}
		}
	}
	return false
}

func (l liveSite) owns(name string) bool {
	_, found := slices.BinarySearch(l.owned, name)
	return found
}

// readFile follows no link out of the checkout.
func (l liveSite) readFile(name string) ([]byte, error) {
	root, err := os.OpenRoot(l.Dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.ReadFile(name)
}

// foreignFile returns a file that no build wrote, and so will stay, or nil if there is none.
func (l liveSite) foreignFile(name string) []byte {
	if l.owns(name) {
		return nil
	}
	data, _ := l.readFile(name)
	return data
}

// replaceWith writes the site and its record into the checkout.
func (l liveSite) replaceWith(ctx context.Context, site *gen.Site, record published.Record) error {
	for _, name := range site.Paths() {
		// Git would quietly leave out every file of the folder.
		if slices.Contains(strings.Split(strings.ToLower(name), "/"), ".git") {
			return fmt.Errorf("git cannot publish %s; take the .git out of content/static/", name)
		}
	}
	options := output.Options{Progress: func() {}, Waiting: func() {}, IsPrivate: true, Record: record.Bytes()}
	_, err := output.Sync(ctx, l.Dir, site, options)
	if obstacles, ok := errors.AsType[*output.InTheWayError](err); ok {
		if err := l.checkReplaceable(obstacles.Names, site); err != nil {
			return err
		}
		options.Force = true
		_, err = output.Sync(ctx, l.Dir, site, options)
	}
	if err != nil {
		// The temporary folder's name would mean nothing to the owner.
		return cmp.Or(ctx.Err(), fmt.Errorf("cannot put the site on %s: %s", l, strings.ReplaceAll(err.Error(), l.Dir+string(filepath.Separator), "")))
	}
	return nil
}

// checkReplaceable allows files that are on no list to be replaced, if that loses nobody's work.
func (l liveSite) checkReplaceable(names []string, site *gen.Site) error {
	// A site that was copied by hand often lacks its dotfiles, but its service worker shows what it is.
	if len(l.owned) == 0 && bytes.Contains(l.foreignFile("sw.js"), []byte("numberchain:")) {
		note("The branch holds a site with no list of its files, so pages are replaced and none is removed.")
		return nil
	}
	for _, name := range names {
		theirs, theirErr := l.readFile(name)
		ours, ourErr := site.ReadFile(name)
		// GitHub writes CNAME with no line end, and an editor adds one.
		if theirErr != nil || ourErr != nil || !bytes.Equal(bytes.TrimSpace(theirs), bytes.TrimSpace(ours)) {
			return fmt.Errorf("%s is in the way on %s, and numberchain did not write it; delete it there, or choose another --branch", name, l)
		}
	}
	return nil
}
