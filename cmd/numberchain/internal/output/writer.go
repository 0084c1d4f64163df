package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
)

// writer puts each file in place whole, by making it elsewhere and renaming it.
type writer struct {
	dir         string
	lacksFolder func(name string) bool // as the output stood before the build
	// The system locks a folder while adding a file to it, so each write under
	// way takes a temporary folder of its own.
	tempDirs chan string
	written  atomic.Int64
}

func newWriter(dir, scratch string, lacksFolder func(string) bool) (*writer, error) {
	w := &writer{dir: dir, lacksFolder: lacksFolder, tempDirs: make(chan string, runtime.GOMAXPROCS(0))}
	for i := range cap(w.tempDirs) {
		tempDir := filepath.Join(scratch, strconv.Itoa(i))
		if err := os.Mkdir(tempDir, 0o755); err != nil {
			return nil, err
		}
		w.tempDirs <- tempDir
	}
	return w, nil
}

func (w *writer) write(name string, content io.ReadSeeker) error {
	target, isNew := onDisk(w.dir, name), w.lacksFolder(path.Dir(name))
	// The bytes decide, not a saved hash: a file damaged since the last build is repaired.
	if !isNew && hasContent(target, content) {
		return nil
	}
	tempDir := <-w.tempDirs
	defer func() { w.tempDirs <- tempDir }()
	w.written.Add(1)
	if isNew && placeWithFolder(target, filepath.Join(tempDir, "folder"), content) {
		return nil
	}
	// Another core's placeWithFolder may replace a folder made here while it is still empty.
	// That can happen once for each folder on the path, and the file then needs another try.
	var err error
	for range strings.Count(name, "/") + 1 {
		if err = os.MkdirAll(filepath.Dir(target), 0o755); err == nil {
			err = replace(target, filepath.Join(tempDir, "file"), content)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", target, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// chunkSize is the most of one file that a comparison holds in memory.
const chunkSize = 256 << 10

// hasContent compares a file with content, a chunk at a time.
func hasContent(name string, content io.ReadSeeker) bool {
	old, err := os.Open(name)
	if err != nil {
		return false
	}
	defer old.Close()
	size, sizeErr := content.Seek(0, io.SeekEnd)
	_, rewindErr := content.Seek(0, io.SeekStart)
	info, statErr := old.Stat()
	if cmp.Or(sizeErr, rewindErr, statErr) != nil || info.Size() != size {
		return false
	}
	oldChunk, newChunk := make([]byte, min(size, chunkSize)), make([]byte, min(size, chunkSize))
	for ; size > 0; size -= chunkSize {
		length := min(size, chunkSize)
		_, oldErr := io.ReadFull(old, oldChunk[:length])
		_, newErr := io.ReadFull(content, newChunk[:length])
		if oldErr != nil || newErr != nil || !bytes.Equal(oldChunk[:length], newChunk[:length]) {
			return false
		}
	}
	return true
}

// writeFile writes all of content, however much of it has been read before.
func writeFile(name string, content io.ReadSeeker) error {
	if _, err := content.Seek(0, io.SeekStart); err != nil {
		return err
	}
	// O_NONBLOCK means nothing to a plain file, but saves the four system calls by which Go would set and clear it.
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, 0o644)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return cmp.Or(err, file.Close())
}

// placeWithFolder brings a file in along with its folder, so that cores need not
// queue to make thousands of folders in one parent. It fails if another file of
// that folder got there first, or the parent is missing.
func placeWithFolder(target, temporary string, content io.ReadSeeker) bool {
	placed := os.Mkdir(temporary, 0o755) == nil &&
		writeFile(filepath.Join(temporary, filepath.Base(target)), content) == nil &&
		syscall.Rename(temporary, filepath.Dir(target)) == nil // os.Rename would look the target up first.
	if !placed {
		_ = os.RemoveAll(temporary)
	}
	return placed
}

func replace(target, temporary string, content io.ReadSeeker) error {
	if err := writeFile(temporary, content); err != nil {
		return err
	}
	return os.Rename(temporary, target)
}
