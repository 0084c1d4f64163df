// Package gen makes a Number chain site: sources go in as an [fs.FS], and files
// come out one at a time.
//
// [ReadConfig] and [Load] check the input, so a site that loads will build. The package
// touches no disk, clock or environment, and the same input gives the same bytes.
package gen

import (
	"context"
	"fmt"
	"io/fs"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Site is a checked plan of every file, which makes each only when asked.
// Its methods are safe for concurrent use.
type Site struct {
	files    fileSet
	warnings []error
}

// Load plans the site whose content/ and templates/ are in dir. The built-in
// files stand in for any that dir lacks.
func Load(config Config, dir fs.FS) (*Site, error) {
	p, err := newPlanner(config, dir)
	if err != nil {
		return nil, err
	}
	if err := p.plan(); err != nil {
		return nil, err
	}
	return &Site{files: p.files, warnings: p.warnings}, nil
}

// Warnings lists what is amiss in the sources but does not stop the build.
func (s *Site) Warnings() []error { return s.warnings }

// Paths lists every file of the site, as slash-separated paths from its root.
func (s *Site) Paths() []string {
	paths := make([]string, len(s.files.list))
	for i, file := range s.files.list {
		paths[i] = file.path
	}
	return paths
}

// ReadFile makes one file. If the site has no such path the error wraps [fs.ErrNotExist].
// The caller must not change the bytes.
func (s *Site) ReadFile(path string) ([]byte, error) {
	file, ok := s.files.find(path)
	if !ok {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return file.make()
}

// Build makes every file, on all cores, and hands each to take. So take is
// called concurrently and in no fixed order; it must not change the bytes.
// The first error stops the build.
func (s *Site) Build(ctx context.Context, take func(path string, data []byte) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var claimed atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for ctx.Err() == nil {
				next := int(claimed.Add(1)) - 1
				if next >= len(s.files.list) {
					return nil
				}
				file := s.files.list[next]
				data, err := file.make()
				if err != nil {
					return err
				}
				if err := take(file.path, data); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
