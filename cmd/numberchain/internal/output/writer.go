package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
)

// writer puts each file in place whole, by making it elsewhere and renaming it.
// A folder that the output lacks is filled first, and then takes one rename for all its files.
type writer struct {
	dir, scratch  string
	missingFolder func(name string) string // as the output stood before the build
	newFolders    sync.Map                 // the names of those being filled
	written       atomic.Int64
}

func (w *writer) write(name string, content io.ReadSeeker) error {
	target := onDisk(w.dir, name)
	if folder := w.missingFolder(name); folder != "" {
		w.written.Add(1)
		w.newFolders.LoadOrStore(folder, nil)
		return cannotWrite(target, writeWithFolder(w.staged(name), content))
	}
	// The bytes decide, not a saved hash: a file damaged since the last build is repaired.
	if hasContent(target, content) {
		return nil
	}
	temporary := filepath.Join(w.scratch, strconv.FormatInt(w.written.Add(1), 10))
	return cannotWrite(target, replace(target, temporary, content))
}

func (w *writer) staged(name string) string { return onDisk(w.scratch, "new/"+name) }

// finish moves the new folders into the output.
func (w *writer) finish() error {
	for folder := range w.newFolders.Range {
		target := onDisk(w.dir, folder.(string))
		// On a disk that ignores case, the folder may have arrived already under another spelling.
		err := moveInto(target, w.staged(folder.(string)))
		if hasArrived := errors.Is(err, fs.ErrNotExist) && exists(target); err != nil && !hasArrived {
			return cannotWrite(target, err)
		}
	}
	return nil
}

// moveInto makes the target's parent if need be, since clearing what was in the way may have removed it.
func moveInto(target, temporary string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return os.Rename(temporary, target)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func cannotWrite(target string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", target, cmp.Or(errors.Unwrap(err), err))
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

func writeWithFolder(name string, content io.ReadSeeker) error {
	// Most pages have a folder to themselves, which MkdirAll would look for in vain before making it.
	if folder := filepath.Dir(name); os.Mkdir(folder, 0o755) != nil {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
	}
	return writeFile(name, content)
}

func replace(target, temporary string, content io.ReadSeeker) error {
	if err := writeFile(temporary, content); err != nil {
		return err
	}
	return moveInto(target, temporary)
}
