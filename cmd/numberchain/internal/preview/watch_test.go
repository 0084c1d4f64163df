package preview

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

// The clock here is a false one, so that a busy machine cannot part the events of one save.
func TestEachSaveIsOneRebuild(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		watcher := &fsnotify.Watcher{Events: make(chan fsnotify.Event), Errors: make(chan error)}
		rebuilds := make(chan struct{}, 100)
		go func() {
			_ = afterEachChange(t.Context(), watcher, func(fsnotify.Event) bool { return true }, func() error { rebuilds <- struct{}{}; return nil })
		}()
		wantRebuilds := func(after string, want int) {
			t.Helper()
			time.Sleep(time.Second)
			if len(rebuilds) != want {
				t.Errorf("%d rebuilds after %s, want %d", len(rebuilds), after, want)
			}
		}
		wantRebuilds("the start", 1)
		for _, op := range []fsnotify.Op{fsnotify.Rename, fsnotify.Create, fsnotify.Write, fsnotify.Write} {
			watcher.Events <- fsnotify.Event{Name: filepath.Join("site", "content", "a.md"), Op: op}
			time.Sleep(debounceTime / 2)
		}
		wantRebuilds("a save", 2)
		watcher.Errors <- fsnotify.ErrEventOverflow
		wantRebuilds("lost events", 3)
	})
}
