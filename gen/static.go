package gen

import (
	"io/fs"
	"path"
	"strings"

	"numberchain/gen/internal/source"
	"numberchain/internal/litter"
)

const staticFolder = "content/static"

func (p *planner) addStaticFiles() error { return p.addStaticFolder(staticFolder) }

// addStaticFolder follows symbolic links, which fs.WalkDir does not.
func (p *planner) addStaticFolder(folder string) error {
	entries, err := fs.ReadDir(p.sources, folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if litter.Is(entry.Name()) {
			continue
		}
		name := path.Join(folder, entry.Name())
		info, err := fs.Stat(p.sources, name)
		switch {
		case err != nil:
			err = source.Unreadable(name, err)
		case info.IsDir():
			err = p.addStaticFolder(name)
		case info.Mode().IsRegular():
			err = p.addStaticFile(name)
		default:
			err = source.Errorf(name, 0, "is neither a file nor a folder")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addStaticFile(name string) error {
	sources := p.sources
	// Opened now, so that a file that cannot be read stops the build before it writes.
	file, err := sources.Open(name)
	if err != nil {
		return source.Unreadable(name, err)
	}
	address := strings.TrimPrefix(name, staticFolder+"/")
	p.files.addLazy(address, name, func() ([]byte, error) { return fs.ReadFile(sources, name) })
	return file.Close()
}
