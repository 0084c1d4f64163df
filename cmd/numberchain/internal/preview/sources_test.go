package preview

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// disk is a real folder, with a site in its folder "site".
type disk struct {
	t    *testing.T
	root string
}

func newDisk(t *testing.T, files ...string) disk {
	root, err := filepath.EvalSymlinks(t.TempDir())
	d := disk{t, root}
	d.check(err)
	for _, name := range files {
		d.write(name)
	}
	return d
}

func (d disk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d disk) at(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

func (d disk) write(name string) {
	d.check(errors.Join(os.MkdirAll(filepath.Dir(d.at(name)), 0o755), os.WriteFile(d.at(name), []byte("text"), 0o644)))
}

func (d disk) link(name, target string) {
	if err := os.Symlink(filepath.FromSlash(target), d.at(name)); err != nil {
		d.t.Skip(err)
	}
}

// wantFirstChange makes some edits under a fresh watcher, and checks the first relevant event.
// Events arrive in order, so any edits before that one were seen and passed over.
func (d disk) wantFirstChange(want string, edit func()) {
	d.t.Helper()
	watcher, err := fsnotify.NewWatcher()
	d.check(err)
	defer watcher.Close()
	watched := &sources{watcher: watcher}
	d.check(watched.watch(d.at("site")))
	edit()
	for {
		select {
		case event := <-watcher.Events:
			if !watched.isRelevant(event) {
				continue
			}
			if event.Name != d.at(want) {
				d.t.Errorf("the first change is %v, want one to %s", event, want)
			}
			return
		case <-time.After(time.Minute):
			d.t.Fatalf("no change to %s was seen", want)
		}
	}
}

func (d disk) wantWriteSeen(name string) {
	d.t.Helper()
	d.wantFirstChange(name, func() { d.write(name) })
}

func TestEveryKindOfEditIsSeen(t *testing.T) {
	t.Parallel()
	d := newDisk(t, "site/draft.md")
	d.wantFirstChange("site/content", func() { d.check(os.Mkdir(d.at("site/content"), 0o755)) })
	d.wantWriteSeen("site/content/a.md")
	d.wantFirstChange("site/content/a.md", func() { d.check(os.Rename(d.at("site/draft.md"), d.at("site/content/a.md"))) })
	d.wantFirstChange("site/content/static", func() { d.write("site/content/static/deep/a.png") })
	d.wantWriteSeen("site/content/static/deep/a.png")
	d.wantFirstChange("site/content/a.md", func() { d.check(os.Remove(d.at("site/content/a.md"))) })
	d.wantFirstChange("site", func() { d.check(os.Rename(d.at("site"), d.at("moved"))) })
	d.wantFirstChange("site", func() { d.check(os.Rename(d.at("moved"), d.at("site"))) })
}

func TestBackupsModesAndOutputAreIgnored(t *testing.T) {
	t.Parallel()
	d := newDisk(t, "site/content/a.md", "shared/b.md")
	d.link("site/content/b.md", "../../shared/b.md")
	d.wantFirstChange("site/content/last.md", func() {
		d.write("site/content/a.md~")
		d.check(os.Chmod(d.at("site/content/a.md"), 0o600))
		d.write("site/public/index.html")
		d.write("shared/neighbour.md")
		d.write("site/content/last.md")
	})
}

func TestEditsBehindLinksAreSeen(t *testing.T) {
	t.Parallel()
	d := newDisk(t, "site/content/a.md", "shared/b.md", "far/c.md", "pictures/deep/a.png")
	d.link("site/content/b.md", "../../shared/b.md")
	d.link("site/content/c.md", d.at("shared/c.md"))
	d.link("shared/c.md", "../far/c.md")
	d.link("site/content/static", "../../pictures")
	d.link("site/content/broken.md", "../../later/d.md")
	d.link("site/content/circle", ".")

	d.wantWriteSeen("shared/b.md")
	d.wantWriteSeen("far/c.md")
	d.wantWriteSeen("pictures/deep/a.png")
	d.wantFirstChange("later", func() { d.write("later/d.md") })
	d.wantFirstChange("shared/c.md", func() { d.check(os.Remove(d.at("shared/c.md"))) })
}

func TestAFolderIsWatchedUnderItsNewName(t *testing.T) {
	t.Parallel()
	d := newDisk(t, "site/content/old/deep/a.png")
	watcher, err := fsnotify.NewWatcher()
	d.check(err)
	defer watcher.Close()
	watched := &sources{watcher: watcher}
	d.check(watched.watch(d.at("site")))
	d.check(os.Rename(d.at("site/content/old"), d.at("site/content/new")))
	d.check(watched.watch(d.at("site")))

	d.write("site/content/new/deep/a.png")
	for event := range watcher.Events {
		if filepath.Base(event.Name) == "a.png" {
			if !watched.isRelevant(event) {
				t.Errorf("%v was passed over", event)
			}
			return
		}
	}
}
