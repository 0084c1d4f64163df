package output

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"sync/atomic"
)

// writer puts each file in place whole, by making it elsewhere and renaming it.
type writer struct {
	dir         string
	lacksFolder func(name string) bool // as the output stood before the build
	// The system locks a folder while it adds to it, so each write under way has its own.
	benches chan string
	written atomic.Int64
}

func newWriter(dir, scratch string, lacksFolder func(string) bool) (*writer, error) {
	w := &writer{dir: dir, lacksFolder: lacksFolder, benches: make(chan string, runtime.GOMAXPROCS(0))}
	for i := range cap(w.benches) {
		bench := filepath.Join(scratch, strconv.Itoa(i))
		if err := os.Mkdir(bench, 0o755); err != nil {
			return nil, err
		}
		w.benches <- bench
	}
	return w, nil
}

func (w *writer) write(name string, data []byte) error {
	target, isNew := onDisk(w.dir, name), w.lacksFolder(path.Dir(name))
	// The bytes decide, not a saved hash: a file damaged since the last build is mended.
	if !isNew && holdsBytes(target, data) {
		return nil
	}
	bench := <-w.benches
	defer func() { w.benches <- bench }()
	w.written.Add(1)
	if isNew && placeWithFolder(target, filepath.Join(bench, "folder"), data) {
		return nil
	}
	err := os.MkdirAll(filepath.Dir(target), 0o755)
	if err == nil {
		err = replace(target, filepath.Join(bench, "file"), data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	return nil
}

func holdsBytes(file string, data []byte) bool {
	old, err := os.ReadFile(file)
	return err == nil && bytes.Equal(old, data)
}

// placeWithFolder brings a file in along with its folder, so that cores need not
// queue to make thousands of folders in one parent. It fails if another file of
// that folder got there first, or the parent is missing.
func placeWithFolder(target, temporary string, data []byte) bool {
	placed := os.Mkdir(temporary, 0o755) == nil &&
		os.WriteFile(filepath.Join(temporary, filepath.Base(target)), data, 0o644) == nil &&
		os.Rename(temporary, filepath.Dir(target)) == nil
	if !placed {
		_ = os.RemoveAll(temporary)
	}
	return placed
}

func replace(target, temporary string, data []byte) error {
	if err := os.WriteFile(temporary, data, 0o644); err != nil {
		return err
	}
	return os.Rename(temporary, target)
}
