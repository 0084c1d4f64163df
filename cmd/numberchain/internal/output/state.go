package output

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	stateFolder = ".numberchain"
	listName    = "files.json"
	listVersion = 1
	recordName  = "puzzles.json"
)

// RecordFile is the path, within the output, of the record of its puzzles.
const RecordFile = stateFolder + "/" + recordName

// state is the build's own folder within the output: a lock, the list of files, the record, and scratch space.
type state struct {
	dir  string
	lock fileLock
}

type fileLock interface {
	TryLock() (bool, error)
	Unlock() error
	Path() string
}

type fileList struct {
	Version int      `json:"version"`
	Files   []string `json:"files"`
}

func lockState(ctx context.Context, out string, waiting func()) (*state, error) {
	dir := filepath.Join(out, stateFolder)
	if info, err := os.Lstat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is in the way of the build's list of its files; move it", dir)
	}
	// The system drops the lock when its holder dies, so a killed build blocks nobody.
	s := &state{dir, flock.New(filepath.Join(dir, "lock"), flock.SetPermissions(0o644))}
	if err := s.waitForLock(ctx, sync.OnceFunc(waiting)); err != nil {
		return nil, err
	}
	if err := errors.Join(os.RemoveAll(s.scratch()), os.Mkdir(s.scratch(), 0o755)); err != nil {
		return nil, errors.Join(err, s.lock.Unlock())
	}
	return s, nil
}

func (s *state) waitForLock(ctx context.Context, waiting func()) error {
	out := filepath.Dir(s.dir)
	for ctx.Err() == nil {
		// Made at each try, since a first build that is refused takes the folder away again.
		if err := os.MkdirAll(s.dir, 0o755); err != nil {
			return fmt.Errorf("cannot write to %s: %w", out, errors.Unwrap(err))
		}
		locked, err := s.lock.TryLock()
		// A network drive may have no locks. Failing every build there is worse than the risk of two at once.
		if locked || errors.Is(err, syscall.ENOLCK) || errors.Is(err, errors.ErrUnsupported) {
			return nil
		} else if err != nil {
			return fmt.Errorf("cannot lock %s: %w", out, err)
		}
		waiting()
		time.Sleep(50 * time.Millisecond)
	}
	return ctx.Err()
}

func (s *state) scratch() string  { return filepath.Join(s.dir, "scratch") }
func (s *state) listFile() string { return filepath.Join(s.dir, listName) }

func (s *state) release(isPrivate bool) error {
	_, listErr := os.Stat(s.listFile())
	err := errors.Join(os.RemoveAll(s.scratch()), s.lock.Unlock())
	if errors.Is(listErr, fs.ErrNotExist) {
		// The first build here was refused, and leaves the folder as it found it.
		err = errors.Join(err, os.Remove(s.lock.Path()), os.Remove(s.dir))
	} else if isPrivate {
		err = errors.Join(err, os.Remove(s.lock.Path()))
	}
	return err
}

// Owned returns the paths that earlier builds wrote in a folder, sorted.
func Owned(out string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(out, stateFolder, listName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return parseList(data)
}

func parseList(data []byte) ([]string, error) {
	var list fileList
	if json.Unmarshal(data, &list) != nil || list.Version < 1 {
		return nil, errors.New("the list of the build's files is damaged")
	}
	if list.Version > listVersion {
		return nil, errors.New("the list of the build's files is from a newer numberchain")
	}
	for _, name := range list.Files {
		if !mayOwn(name) {
			return nil, fmt.Errorf("the list of the build's files names %q, which no build could have written", name)
		}
	}
	slices.Sort(list.Files)
	return slices.Compact(list.Files), nil
}

// mayOwn reports whether a path stays inside the output, and out of the folders that others keep there.
func mayOwn(name string) bool {
	top, _, _ := strings.Cut(strings.ToLower(name), "/")
	_, err := filepath.Localize(name)
	return err == nil && top != "." && top != stateFolder && top != ".git"
}

func (s *state) writeList(files []string) error {
	data, err := json.MarshalIndent(fileList{listVersion, files}, "", "")
	if err != nil {
		return err
	}
	return s.write(listName, data)
}

func (s *state) write(name string, data []byte) error {
	target, content := filepath.Join(s.dir, name), bytes.NewReader(data)
	if hasContent(target, content) {
		return nil
	}
	return replace(target, filepath.Join(s.scratch(), name), content)
}
