package source

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Overlay shows the files of Top, and those of Bottom that Top lacks.
type Overlay struct {
	Top, Bottom fs.FS
	// Demoted files of Top are not listed, and are read only if Bottom has none of that name.
	Demoted []string
}

// Changes reports whether Top has any of these files or folders, and so may differ from Bottom there.
func (o Overlay) Changes(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := fs.Lstat(o.Top, name)
		return !errors.Is(err, fs.ErrNotExist) || o.isBrokenLink(name)
	})
}

// layersFor returns the two layers in the order in which they are tried for a file.
func (o Overlay) layersFor(name string) (first, second fs.FS) {
	if slices.Contains(o.Demoted, name) {
		return o.Bottom, o.Top
	}
	return o.Top, o.Bottom
}

// Open implements [fs.FS].
func (o Overlay) Open(name string) (fs.File, error) {
	first, second := o.layersFor(name)
	file, err := first.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !o.isBrokenLink(name) {
		return second.Open(name)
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
	first, second := o.layersFor(name)
	info, err := fs.Stat(first, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.Stat(second, name)
	}
	return info, err
}

// ReadDir implements [fs.ReadDirFS]. A folder that neither layer has is empty.
func (o Overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	top, topErr := fs.ReadDir(o.Top, name)
	bottom, bottomErr := fs.ReadDir(o.Bottom, name)
	for _, err := range []error{topErr, bottomErr} {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, Unreadable(name, err)
		}
	}
	isDemoted := func(entry fs.DirEntry) bool { return slices.Contains(o.Demoted, path.Join(name, entry.Name())) }
	entries := append(slices.DeleteFunc(top, isDemoted), bottom...)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
