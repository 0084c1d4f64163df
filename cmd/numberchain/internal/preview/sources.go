package preview

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	"numberchain/internal/editorfiles"
)

// sources knows which paths a site is read from. It watches folders, not files, since editors
// save by renaming. Its paths are real ones, because the system reports a change where it happens.
type sources struct {
	watcher  *fsnotify.Watcher
	folders  map[string]bool // every file in these is a source
	names    map[string]bool // these are sources, though their neighbours may not be
	followed map[string]bool
}

func (s *sources) isRelevant(event fsnotify.Event) bool {
	if event.Op == fsnotify.Chmod {
		return false
	}
	return s.names[event.Name] || s.folders[filepath.Dir(event.Name)] && !editorfiles.Match(filepath.Base(event.Name))
}

// watch finds the sources in dir afresh.
func (s *sources) watch(dir string) error {
	// A folder that has moved would go on reporting under its old name.
	for _, folder := range s.watcher.WatchList() {
		_ = s.watcher.Remove(folder)
	}
	s.folders, s.names, s.followed = map[string]bool{}, map[string]bool{}, map[string]bool{}
	return errors.Join(s.follow(filepath.Join(dir, "content")), s.follow(filepath.Join(dir, "templates")))
}

// follow watches a path, which need not exist yet, and all that it holds or links to.
func (s *sources) follow(name string) error {
	parent, err := filepath.EvalSymlinks(filepath.Dir(name))
	if err != nil {
		if filepath.Dir(name) == name {
			return nil //nolint:nilerr // A drive is missing, and there is nothing above it to watch.
		}
		// The folder is missing, so wait for it to appear.
		return s.follow(filepath.Dir(name))
	}
	name = filepath.Join(parent, filepath.Base(name))
	if s.followed[name] {
		return nil // Links may lead in a circle.
	}
	s.followed[name], s.names[name], s.names[parent] = true, true, true
	if err := s.add(parent); err != nil {
		return err
	}
	if target, err := os.Readlink(name); err == nil {
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		return s.follow(filepath.Clean(target))
	}
	return s.followContents(name)
}

func (s *sources) followContents(folder string) error {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil //nolint:nilerr // Not a folder, or else the rebuild will say what is wrong with it.
	}
	s.folders[folder] = true
	err := s.add(folder)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if err == nil && !entry.Type().IsRegular() && !editorfiles.Match(entry.Name()) {
			err = s.follow(filepath.Join(folder, entry.Name()))
		}
	}
	return err
}

// add skips a folder that has gone or cannot be read, which the rebuild will report if it is needed.
func (s *sources) add(folder string) error {
	if err := s.watcher.Add(folder); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return nil
}
