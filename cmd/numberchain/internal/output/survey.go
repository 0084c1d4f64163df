package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// survey looks at what the output holds before anything is written.
// It never follows a symbolic link, so nothing outside the output is touched.
type survey struct {
	dir          string
	owned, stale []string
	force        bool

	folders  map[string]bool // whether each folder looked at is there, as a real folder
	inTheWay []string        // what must go before writing
	foreign  []string        // what would have to go, but no build wrote
}

func newSurvey(dir string, owned, stale []string, force bool) *survey {
	return &survey{dir: dir, owned: owned, stale: stale, force: force, folders: map[string]bool{".": true}}
}

// check finds what stands in the way of the wanted files, and refuses if any of it is not the build's.
func (s *survey) check(wanted []string) error {
	for _, name := range wanted {
		if !mayOwn(name) {
			return fmt.Errorf("the site cannot have a file at %q; rename it in content/static/", name)
		}
		if err := s.checkFile(name); err != nil {
			return err
		}
	}
	// A disk that ignores case would write a renamed file under its old name, then prune it.
	folded := map[string]string{}
	for _, name := range s.stale {
		folded[strings.ToLower(name)] = name
	}
	for _, name := range wanted {
		if old, ok := folded[strings.ToLower(name)]; ok && s.isPlainFile(old) {
			s.inTheWay = append(s.inTheWay, old)
			s.foreign = slices.DeleteFunc(s.foreign, func(f string) bool { return f == name && s.sameFile(old, name) })
		}
	}
	if len(s.foreign) == 0 {
		return nil
	}
	return &InTheWayError{s.dir, s.foreign}
}

// An InTheWayError names the files that only [Options.Force] would replace.
type InTheWayError struct {
	dir   string
	Names []string
}

func (e *InTheWayError) Error() string {
	others := ""
	if len(e.Names) > 1 {
		others = fmt.Sprintf(" (the same goes for %d more)", len(e.Names)-1)
	}
	return fmt.Sprintf("%s is in the way, and no build wrote it%s; move it, choose another --out, or replace it with --force",
		onDisk(e.dir, e.Names[0]), others)
}

func (s *survey) isPlainFile(name string) bool {
	info, err := os.Lstat(onDisk(s.dir, name))
	return err == nil && info.Mode().IsRegular()
}

func (s *survey) sameFile(a, b string) bool {
	infoA, errA := os.Lstat(onDisk(s.dir, a))
	infoB, errB := os.Lstat(onDisk(s.dir, b))
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (s *survey) checkFile(name string) error {
	if !s.checkFolder(path.Dir(name)) {
		return nil
	}
	info, err := os.Lstat(onDisk(s.dir, name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return s.checkFolderInTheWay(name)
	case !info.Mode().IsRegular():
		s.obstacle(name, false)
	case !containsSorted(s.owned, name) && !s.force:
		s.foreign = append(s.foreign, name)
	}
	return nil
}

// checkFolder reports whether a folder that the site needs is there already.
func (s *survey) checkFolder(name string) bool {
	if there, seen := s.folders[name]; seen {
		return there
	}
	there := false
	if s.checkFolder(path.Dir(name)) {
		if info, err := os.Lstat(onDisk(s.dir, name)); err == nil {
			if there = info.IsDir(); !there {
				s.obstacle(name, info.Mode().IsRegular() && containsSorted(s.owned, name))
			}
		}
	}
	s.folders[name] = there
	return there
}

// missingFolder returns the outermost of a wanted file's folders that is not there, or "" if all are.
func (s *survey) missingFolder(name string) (outermost string) {
	for folder := path.Dir(name); !s.folders[folder]; folder = path.Dir(folder) {
		outermost = folder
	}
	return outermost
}

// checkFolderInTheWay clears a folder only of the build's own files: --force replaces one file, never a tree.
func (s *survey) checkFolderInTheWay(name string) error {
	var contents []string
	err := fs.WalkDir(os.DirFS(s.dir), name, func(inside string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !containsSorted(s.owned, inside) {
			return fmt.Errorf("the folder %s is in the way, and holds files that no build wrote; move it", onDisk(s.dir, name))
		}
		contents = append(contents, inside)
		return err
	})
	slices.Reverse(contents)
	s.inTheWay = append(s.inTheWay, contents...)
	return err
}

func (s *survey) obstacle(name string, ours bool) {
	if ours || s.force {
		s.inTheWay = append(s.inTheWay, name)
	} else {
		s.foreign = append(s.foreign, name)
	}
}

// clear removes what is in the way.
func (s *survey) clear() (removed int, err error) {
	return s.remove(s.inTheWay, func(string, fs.FileInfo) bool { return true })
}

// prune removes the stale files. Anything but a plain file at such a path is someone else's.
func (s *survey) prune() (removed int, err error) {
	return s.remove(s.stale, func(name string, info fs.FileInfo) bool {
		return info.Mode().IsRegular() && !slices.Contains(s.inTheWay, name)
	})
}

// remove deletes the named files that pass the test, and the folders that this leaves empty.
func (s *survey) remove(names []string, test func(string, fs.FileInfo) bool) (removed int, err error) {
	for _, name := range names {
		info, err := os.Lstat(onDisk(s.dir, name))
		if err == nil && !test(name, info) || !s.hasNoLinkedParent(name) {
			continue
		}
		// A killed build may have made the folder and not the file.
		if err == nil {
			if err := os.Remove(onDisk(s.dir, name)); err != nil {
				return removed, err
			}
			removed++
		}
		for folder := path.Dir(name); folder != "." && os.Remove(onDisk(s.dir, folder)) == nil; {
			folder = path.Dir(folder)
		}
	}
	return removed, nil
}

func (s *survey) hasNoLinkedParent(name string) bool {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if info, err := os.Lstat(onDisk(s.dir, folder)); err != nil || !info.IsDir() {
			return false
		}
	}
	return true
}
