package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tree is a site, or what a folder holds: text by path.
type tree map[string]string

func (s tree) Paths() []string { return slices.Sorted(maps.Keys(s)) }

func (s tree) Stream(_ context.Context, take func(string, io.ReadSeeker) error) error {
	for _, name := range s.Paths() {
		if s[name] == diskFull {
			return syscall.ENOSPC
		}
		if err := take(name, strings.NewReader(s[name])); err != nil {
			return err
		}
	}
	return nil
}

// diskFull as a file's text makes the build fail when it gets there.
const diskFull = "disk full"

func write(t *testing.T, dir string, site tree, force bool) (Changes, error) {
	return Sync(t.Context(), dir, site, Options{Force: force, Progress: func() {}, Waiting: func() {}})
}

func mustWrite(t *testing.T, dir string, site tree) Changes {
	t.Helper()
	changes, err := write(t, dir, site, false)
	check(t, err)
	return changes
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir string, files tree) {
	t.Helper()
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(onDisk(dir, name)), 0o755))
		check(t, os.WriteFile(onDisk(dir, name), []byte(text), 0o644))
	}
}

func read(t *testing.T, dir string) tree {
	t.Helper()
	found := tree{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == stateFolder {
			return fs.SkipDir
		}
		if data, err := os.ReadFile(onDisk(dir, name)); err == nil {
			found[name] = string(data)
		} else if inside, _ := os.ReadDir(onDisk(dir, name)); entry.IsDir() && len(inside) == 0 {
			found[name] = "an empty folder"
		}
		return nil
	}))
	return found
}

func wantTree(t *testing.T, dir string, want tree) {
	t.Helper()
	if diff := cmp.Diff(want, read(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyWhatChangedIsWritten(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mustWrite(t, dir, tree{"same": "1", "edited": "1", "damaged": "1", "old/deep/gone": "1"})
	put(t, dir, tree{"damaged": "?"})
	before, err := os.Stat(onDisk(dir, "same"))
	check(t, err)

	site := tree{"same": "1", "edited": "2", "damaged": "1", "new/file": ""}
	if got, want := mustWrite(t, dir, site), (Changes{Written: 3, Unchanged: 1, Removed: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantTree(t, dir, site)
	if after, _ := os.Stat(onDisk(dir, "same")); !os.SameFile(before, after) || !before.ModTime().Equal(after.ModTime()) {
		t.Error("an unchanged file was written again")
	}
}

func TestALargeFileIsComparedToItsLastByte(t *testing.T) {
	t.Parallel()
	dir, start := t.TempDir(), strings.Repeat("x", 2*chunkSize)
	for _, c := range []struct {
		end     string
		written int
	}{{"a", 1}, {"a", 0}, {"b", 1}, {"", 1}, {"", 0}} {
		site := tree{"film": start + c.end}
		if got := mustWrite(t, dir, site).Written; got != c.written || !maps.Equal(read(t, dir), site) {
			t.Errorf("ending in %q: wrote %d files, want %d, or the file is wrong", c.end, got, c.written)
		}
	}
}

// A second link sees every byte that is written into a file, and nothing of a rename over it.
func TestAFileIsReplacedWholeAndNeverWrittenInPlace(t *testing.T) {
	t.Parallel()
	dir, witness := t.TempDir(), t.TempDir()
	mustWrite(t, dir, tree{"page": "old"})
	if err := os.Link(onDisk(dir, "page"), onDisk(witness, "page")); err != nil {
		t.Skip(err)
	}
	mustWrite(t, dir, tree{"page": "new"})
	wantTree(t, dir, tree{"page": "new"})
	wantTree(t, witness, tree{"page": "old"})
}

func TestAPathMayChangeItsKindOrCase(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, site := range []tree{{"a": "file"}, {"a/b/c": "1", "a/d": "2"}, {"a": "file"}, {"A": "file"}} {
		mustWrite(t, dir, site)
		wantTree(t, dir, site)
	}
}

func TestABuildThatFailsPartWayIsMendedByTheNext(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mustWrite(t, dir, tree{"b": "1", "old": "1"})
	if _, err := write(t, dir, tree{"a/new": "2", "b": "2", "c": diskFull}, false); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("got %v", err)
	}
	wantTree(t, dir, tree{"b": "2", "old": "1"}) // A new folder arrives only when it is full.
	mustWrite(t, dir, tree{"b": "3"})
	wantTree(t, dir, tree{"b": "3"})
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	sites := []tree{{}, {}, {}}
	var builds sync.WaitGroup
	for i, site := range sites {
		for page := range 100 {
			site[fmt.Sprintf("%d/index.html", page+50*i)] = fmt.Sprint(i)
		}
		builds.Go(func() {
			if _, err := write(t, dir, site, false); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	if got := read(t, dir); !slices.ContainsFunc(sites, func(site tree) bool { return maps.Equal(site, got) }) {
		t.Errorf("the folder holds a mixture: %v", got)
	}
}

func TestABuildMayWaitForOneThatIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	refused, err := lockState(t.Context(), dir, nil)
	check(t, err)
	waits := 0
	_, err = Sync(t.Context(), dir, tree{"page": "1"}, Options{Progress: func() {}, Waiting: func() {
		waits++
		check(t, refused.release(false))
	}})
	if err != nil || waits != 1 {
		t.Errorf("waited %d times: %v", waits, err)
	}
	wantTree(t, dir, tree{"page": "1"})
}

func TestForceNeverDeletesSomeoneElsesFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	put(t, dir, tree{"page/notes": "mine"})
	if _, err := write(t, dir, tree{"page": "1"}, true); err == nil {
		t.Error("the build went ahead")
	}
	wantTree(t, dir, tree{"page/notes": "mine"})
}

func TestTheListCannotPointOutside(t *testing.T) {
	t.Parallel()
	for _, list := range []string{
		`{"version":1,"files":["../precious"]}`,
		`{"version":1,"files":["a/../../precious"]}`,
		`{"version":1,"files":["/precious"]}`,
		`{"version":1,"files":[".git/HEAD"]}`,
		`{"version":2,"files":[]}`,
		`{"version":1,"fi`,
	} {
		parent := t.TempDir()
		before := tree{"precious": "1", "out/.git/HEAD": "1", "out/.numberchain/files.json": list, "out/.numberchain/lock": ""}
		put(t, parent, before)
		_, err := write(t, onDisk(parent, "out"), tree{"page": "1"}, true)
		if err == nil || !strings.Contains(err.Error(), "files.json") {
			t.Errorf("%s: got %v", list, err)
		}
		wantTree(t, parent, before)
	}
}

func TestLinksInTheOutputAreNotFollowed(t *testing.T) {
	t.Parallel()
	dir, outside := t.TempDir(), t.TempDir()
	mustWrite(t, dir, tree{"a/page": "1", "b/page": "1"})
	put(t, outside, tree{"page": "precious"})
	for _, name := range []string{"a", "b"} {
		check(t, os.RemoveAll(onDisk(dir, name)))
		if err := os.Symlink(outside, onDisk(dir, name)); err != nil {
			t.Skip(err)
		}
	}
	if _, err := write(t, dir, tree{"a/page": "2"}, false); err == nil {
		t.Error("the build went through a link")
	}
	_, err := write(t, dir, tree{"a/page": "2"}, true)
	check(t, err)
	wantTree(t, dir, tree{"a/page": "2"})
	wantTree(t, outside, tree{"page": "precious"})
}

func TestAReleasedListOfFilesIsRead(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../../tests/samples/files-v1.json")
	check(t, err)
	files, err := parseList(data)
	check(t, err)
	if len(files) != 86 || !slices.Contains(files, "puzzle/2027-01-15/index.html") {
		t.Errorf("the list holds %q", files)
	}
}
