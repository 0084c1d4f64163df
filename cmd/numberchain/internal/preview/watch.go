package preview

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// debounceTime gathers the several events of one save into one rebuild.
const debounceTime = 80 * time.Millisecond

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

	watched := &sources{watcher: watcher}
	err = afterEachChange(ctx, watcher, watched.isRelevant, func() error {
		// New folders are added before the rebuild reads them, so that no save falls in between.
		if err := watched.watch(dir); err != nil {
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
func afterEachChange(ctx context.Context, watcher *fsnotify.Watcher, isRelevant func(fsnotify.Event) bool, act func() error) error {
	settled := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if isRelevant(event) {
				settled.Reset(debounceTime)
			}
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return err
			}
			// Events were lost, and any of them may have mattered.
			settled.Reset(debounceTime)
		case <-settled.C:
			if err := act(); err != nil {
				return err
			}
		}
	}
}
