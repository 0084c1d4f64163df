// Package output writes a site into a folder that may hold other people's files.
//
// The folder keeps a list of the files that builds wrote, and only those are
// ever replaced or deleted. A path joins the list before it is written and
// leaves after it is deleted, and each file arrives whole, by rename. So a build
// may be killed at any moment, and the next one still gives the right tree.
package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
)

// Site is the stream of files to write.
type Site interface {
	Paths() []string
	Stream(ctx context.Context, take func(path string, content io.ReadSeeker) error) error
}

// Options adjust a [Sync].
type Options struct {
	// Force replaces files that are in the way, though no build wrote them.
	Force bool
	// Progress is called, concurrently, after each file.
	Progress func()
	// Waiting is called if another build holds the folder.
	Waiting func()
	// IsPrivate says that no other build can know of the folder, so no lock file is left in it.
	IsPrivate bool
	// Record, if there is one, is kept as [RecordFile] once the whole site is written.
	Record []byte
}

// Changes counts what a [Sync] did.
type Changes struct{ Written, Unchanged, Removed int }

// Sync makes dir hold the site. It leaves alone the files that are already right.
func Sync(ctx context.Context, dir string, site Site, options Options) (changes Changes, err error) {
	state, err := lockState(ctx, dir, options.Waiting)
	if err != nil {
		return changes, err
	}
	defer func() { err = errors.Join(err, state.release(options.IsPrivate)) }()

	owned, err := Owned(dir)
	if err != nil {
		return changes, fmt.Errorf("%s: %w; delete it and build with --force", state.listFile(), err)
	}
	wanted := slices.Sorted(slices.Values(site.Paths()))
	stale := slices.DeleteFunc(slices.Clone(owned), func(name string) bool { return containsSorted(wanted, name) })
	survey := newSurvey(dir, owned, stale, options.Force)
	if err := survey.check(wanted); err != nil {
		return changes, err
	}
	if err := state.writeList(slices.Concat(wanted, stale)); err != nil {
		return changes, err
	}

	// Only what is in the way goes first: old pages must not lose their assets if writing fails.
	if changes.Removed, err = survey.clear(); err != nil {
		return changes, err
	}
	w := &writer{dir: dir, scratch: state.scratch(), missingFolder: survey.missingFolder}
	err = site.Stream(ctx, func(name string, content io.ReadSeeker) error {
		defer options.Progress()
		return w.write(name, content)
	})
	if err != nil {
		return changes, err
	}
	if err := w.finish(); err != nil {
		return changes, err
	}
	changes.Written = int(w.written.Load())
	changes.Unchanged = len(wanted) - changes.Written
	removed, err := survey.prune()
	if changes.Removed += removed; err != nil {
		return changes, err
	}
	if options.Record != nil {
		if err := state.write(recordName, options.Record); err != nil {
			return changes, err
		}
	}
	return changes, state.writeList(wanted)
}

func containsSorted(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}

func onDisk(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
