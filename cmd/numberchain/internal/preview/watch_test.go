package preview

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

// The clock here is a false one, so that a busy machine cannot part the events of one save.
func TestEachSaveIsOneRebuild(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		watcher := &fsnotify.Watcher{Events: make(chan fsnotify.Event), Errors: make(chan error)}
		rebuilds := make(chan struct{}, 100)
		go func() {
			_ = afterEachChange(t.Context(), watcher, "site", func() error { rebuilds <- struct{}{}; return nil })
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
			time.Sleep(settleTime / 2)
		}
		wantRebuilds("a save", 2)
		watcher.Errors <- fsnotify.ErrEventOverflow
		wantRebuilds("lost events", 3)
	})
}

// watched is a real folder that is being watched.
type watched struct {
	dir      string
	rebuilds chan struct{}
}

func watch(t *testing.T, files ...string) watched {
	t.Helper()
	w := watched{t.TempDir(), make(chan struct{}, 100)}
	for _, name := range files {
		if err := w.write(name); err != nil {
			t.Fatal(err)
		}
	}
	go func() { _ = Watch(t.Context(), w.dir, func() { w.rebuilds <- struct{}{} }) }()
	w.wantRebuild(t, "the start", nil)
	return w
}

func (w watched) at(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

func (w watched) write(name string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(w.at(name)), 0o755), os.WriteFile(w.at(name), []byte("text"), 0o644))
}

func (w watched) wantRebuild(t *testing.T, edit string, editErr error) {
	t.Helper()
	if editErr != nil {
		t.Fatal(editErr)
	}
	select {
	case <-w.rebuilds:
	case <-time.After(time.Minute):
		t.Fatalf("no rebuild after %s", edit)
	}
}

func TestEveryKindOfEditIsSeen(t *testing.T) {
	w := watch(t, "draft.md")
	w.wantRebuild(t, "content/ appears", os.Mkdir(w.at("content"), 0o755))
	w.wantRebuild(t, "a new file", w.write("content/a.md"))
	w.wantRebuild(t, "a save by rename", os.Rename(w.at("draft.md"), w.at("content/a.md")))
	w.wantRebuild(t, "a new folder", os.MkdirAll(w.at("content/static/deep"), 0o755))
	w.wantRebuild(t, "a file in it", w.write("content/static/deep/a.png"))
	w.wantRebuild(t, "a deletion", os.Remove(w.at("content/a.md")))
}

func TestBackupsModesAndOutputAreIgnored(t *testing.T) {
	w := watch(t, "content/a.md")
	if err := errors.Join(w.write("content/a.md~"), os.Chmod(w.at("content/a.md"), 0o600), w.write("public/index.html")); err != nil {
		t.Fatal(err)
	}
	select {
	case <-w.rebuilds:
		t.Error("the site was rebuilt")
	case <-time.After(4 * settleTime):
	}
}
