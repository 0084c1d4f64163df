// Package output writes a site into a folder that may hold other people's files.
//
// The folder keeps a list of the files that builds wrote, and only those are
// ever replaced or deleted. A path joins the list before it is written and
// leaves after it is deleted, and each file arrives whole, by rename. So a build
// may be killed at any moment, and the next one still gives the right tree.
package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
)

// Site is the stream of files to write.
type Site interface {
	Paths() []string
	Build(ctx context.Context, take func(path string, data []byte) error) error
}

// Options adjust a [Sync].
type Options struct {
	// Force replaces files that are in the way, though no build wrote them.
	Force bool
	// Progress is called, concurrently, after each file.
	Progress func()
	// Waiting is called if another build holds the folder.
	Waiting func()
}

// Changes counts what a [Sync] did.
type Changes struct{ Written, Unchanged, Removed int }

// Sync makes dir hold the site. It leaves alone the files that are already right.
func Sync(ctx context.Context, dir string, site Site, options Options) (changes Changes, err error) {
	state, err := lockState(ctx, dir, options.Waiting)
	if err != nil {
		return changes, err
	}
	defer func() { err = errors.Join(err, state.release()) }()

	owned, err := state.readList()
	if err != nil {
		return changes, err
	}
	wanted := slices.Sorted(slices.Values(site.Paths()))
	stale := slices.DeleteFunc(slices.Clone(owned), func(name string) bool { return holds(wanted, name) })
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
	w := writer{dir: dir, scratch: state.scratch()}
	err = site.Build(ctx, func(name string, data []byte) error {
		defer options.Progress()
		return w.write(name, data)
	})
	if err != nil {
		return changes, err
	}
	changes.Written = int(w.written.Load())
	changes.Unchanged = len(wanted) - changes.Written
	removed, err := survey.prune()
	if changes.Removed += removed; err != nil {
		return changes, err
	}
	return changes, state.writeList(wanted)
}

func holds(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}

func onDisk(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }

type writer struct {
	dir, scratch string
	written      atomic.Int64
}

func (w *writer) write(name string, data []byte) error {
	target := onDisk(w.dir, name)
	// The bytes decide, not a saved hash: a file damaged since the last build is mended.
	old, err := os.ReadFile(target)
	if err == nil && bytes.Equal(old, data) {
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(onDisk(w.dir, path.Dir(name)), 0o755); err != nil {
			return err
		}
	}
	temporary := filepath.Join(w.scratch, strconv.FormatInt(w.written.Add(1), 10))
	if err := replace(target, temporary, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	return nil
}

func replace(target, temporary string, data []byte) error {
	if err := os.WriteFile(temporary, data, 0o644); err != nil {
		return err
	}
	return os.Rename(temporary, target)
}
