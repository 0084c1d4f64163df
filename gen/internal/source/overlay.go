package source

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Overlay shows the files of Top, and those of Bottom that Top lacks.
type Overlay struct{ Top, Bottom fs.FS }

// Open implements [fs.FS].
func (o Overlay) Open(name string) (fs.File, error) {
	file, err := o.Top.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !o.isBrokenLink(name) {
		return o.Bottom.Open(name)
	}
	return file, err
}

// isBrokenLink finds a file that was meant to be in Top, where falling back would quietly give the wrong site.
func (o Overlay) isBrokenLink(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if _, err := fs.Lstat(o.Top, name); err == nil {
			_, err = fs.Stat(o.Top, name)
			return err != nil
		}
	}
	return false
}

// Stat implements [fs.StatFS], so that asking about a pipe does not open it.
func (o Overlay) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(o.Top, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.Stat(o.Bottom, name)
	}
	return info, err
}

// ReadDir implements [fs.ReadDirFS]. A folder that neither side has is empty.
func (o Overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	var entries []fs.DirEntry
	for _, side := range []fs.FS{o.Top, o.Bottom} {
		found, err := fs.ReadDir(side, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, Unreadable(name, err)
		}
		entries = append(entries, found...)
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
