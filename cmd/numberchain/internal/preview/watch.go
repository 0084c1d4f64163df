package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"numberchain/internal/litter"
)

// settleTime gathers the several events of one save into one rebuild.
const settleTime = 80 * time.Millisecond

var sourceFolders = []string{"content", "templates"}

// Watch calls rebuild at once, and after each change to the sources in dir, until ctx ends.
func Watch(ctx context.Context, dir string, rebuild func()) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.Close()

	err = afterEachChange(ctx, watcher, dir, func() error {
		// New folders are added before the rebuild reads them, so that no save falls in between.
		if err := watchSources(watcher, dir); err != nil {
			return err
		}
		rebuild()
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	return nil
}

// afterEachChange acts at once, and again whenever the events of a change have settled.
func afterEachChange(ctx context.Context, watcher *fsnotify.Watcher, dir string, act func() error) error {
	settled := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if matters(event, dir) {
				settled.Reset(settleTime)
			}
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return err
			}
			// Events were lost, and any of them may have mattered.
			settled.Reset(settleTime)
		case <-settled.C:
			if err := act(); err != nil {
				return err
			}
		}
	}
}

func matters(event fsnotify.Event, dir string) bool {
	name := filepath.Base(event.Name)
	if filepath.Dir(event.Name) == dir && !slices.Contains(sourceFolders, name) {
		return false
	}
	return event.Op != fsnotify.Chmod && !litter.Is(name)
}

// watchSources watches folders, not files, since editors save by renaming.
// It watches dir itself too, where a source folder may yet appear.
func watchSources(watcher *fsnotify.Watcher, dir string) error {
	seen := map[string]bool{}
	var add func(folder string) error
	add = func(folder string) error {
		target, _ := filepath.EvalSymlinks(folder)
		entries, err := os.ReadDir(folder)
		if err != nil || seen[target] {
			return nil //nolint:nilerr // Not a folder, or else the rebuild will say what is wrong with it.
		}
		seen[target] = true
		if err := watcher.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, entry := range entries {
			if isSource := folder != dir || slices.Contains(sourceFolders, entry.Name()); isSource && !entry.Type().IsRegular() {
				if err := add(filepath.Join(folder, entry.Name())); err != nil {
					return err
				}
			}
		}
		return nil
	}
	return add(dir)
}
