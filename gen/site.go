// Package gen makes a Number chain site: sources go in as an [fs.FS], and files
// come out one at a time.
//
// [ReadConfig] and [Load] check the input, so a site that loads will build. The package
// touches no disk, clock or environment, and the same input gives the same bytes.
package gen

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"numberchain"
	"numberchain/gen/internal/assets"
	"numberchain/gen/internal/cards"
	"numberchain/gen/internal/feed"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/hosts"
	"numberchain/gen/internal/offline"
	"numberchain/gen/internal/pages"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

// Site is a checked plan of every file, which makes each only when asked.
// Its methods are safe for concurrent use.
type Site struct {
	model    *site.Site
	files    files.Set
	series   *Series
	warnings []error
}

// Load plans the site whose content/ and templates/ are in dir. The built-in
// files are used for any that dir lacks.
func Load(config Config, dir fs.FS) (*Site, error) {
	model, warnings, err := readModel(config, dir)
	if err != nil {
		return nil, err
	}
	published := slices.Clone(model.Copies)
	warnings = slices.Concat(warnings, model.Warnings, feed.Warnings(model))
	for _, translation := range model.Translations {
		made, itsWarnings, err := buildTranslation(translation)
		if err != nil {
			return nil, err
		}
		published, warnings = append(published, made...), append(warnings, itsWarnings...)
	}
	forHosts, err := hosts.Build(model, published)
	if err != nil {
		return nil, err
	}
	all, err := files.NewSet(append(published, forHosts...))
	if err != nil {
		return nil, err
	}
	var games []*site.Series
	for _, edition := range model.Editions {
		games = append(games, edition.Series)
	}
	return &Site{model, all, &Series{series: games[0], all: games}, withoutRepeats(append(warnings, hosts.Warnings(published)...))}, nil
}

// readModel lets an owner's unedited copies of an earlier release's files give way. Its warnings are about those.
func readModel(config Config, dir fs.FS) (model *site.Site, warnings []error, err error) {
	sources := withBuiltin(dir)
	copies := source.FindCopies(dir, numberchain.Builtin())
	sources.Demoted = copies.Outdated
	model, err = site.Read(config, sources)
	return model, copies.Warnings(), err
}

// buildTranslation plans all that the site has in one language. Each language works offline on its own.
func buildTranslation(main *site.Site) (made []files.File, warnings []error, err error) {
	hashed, err := assets.Build(main)
	if err != nil {
		return nil, nil, err
	}
	made, warnings = hashed.Files, hashed.Warnings
	for _, edition := range main.Editions {
		pictures, err := cards.Build(edition)
		if err != nil {
			return nil, nil, err
		}
		html, pageWarnings, err := pages.Build(edition, hashed, pictures)
		if err != nil {
			return nil, nil, err
		}
		atom, err := feed.Build(edition)
		if err != nil {
			return nil, nil, err
		}
		made = slices.Concat(made, pictures.Files, atom, html)
		warnings = slices.Concat(warnings, pictures.Warnings, pageWarnings)
	}
	forOffline, err := offline.Build(main, hashed, slices.Concat(main.Copies, made))
	return append(made, forOffline...), warnings, err
}

// withoutRepeats keeps the first of each warning, since editions share their sources.
func withoutRepeats(warnings []error) []error {
	seen := map[string]bool{}
	return slices.DeleteFunc(warnings, func(warning error) bool {
		isRepeat := seen[warning.Error()]
		seen[warning.Error()] = true
		return isRepeat
	})
}

func withBuiltin(dir fs.FS) source.Overlay {
	return source.Overlay{Top: dir, Bottom: numberchain.Builtin()}
}

// Warnings lists the likely mistakes in the sources that do not stop the build.
func (s *Site) Warnings() []error { return s.warnings }

// Series returns the puzzles of the main game. Its warnings are among the site's.
func (s *Site) Series() *Series { return s.series }

// Paths lists every file of the site, as slash-separated paths from its root.
func (s *Site) Paths() []string {
	paths := make([]string, len(s.files.List))
	for i, file := range s.files.List {
		paths[i] = file.Path
	}
	return paths
}

// ReadFile makes one file. If the site has no such path the error wraps [fs.ErrNotExist].
// The caller must not change the bytes.
func (s *Site) ReadFile(path string) ([]byte, error) {
	file, ok := s.files.Find(path)
	if !ok {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return file.Make()
}

// Open is like [Site.ReadFile], but does not hold an owner's large file in memory.
func (s *Site) Open(path string) (io.ReadSeekCloser, error) {
	file, ok := s.files.Find(path)
	if !ok {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return file.Open()
}

// Build makes every file, on all cores, and passes each to take. So take is
// called concurrently and in no fixed order; it must not change the bytes.
// The first error stops the build.
func (s *Site) Build(ctx context.Context, take func(path string, data []byte) error) error {
	return s.onAllCores(ctx, func(file files.File) error {
		data, err := file.Make()
		if err != nil {
			return err
		}
		return take(file.Path, data)
	})
}

// Stream is like [Site.Build], but does not hold an owner's large file in memory.
// The content can be read only until take returns.
func (s *Site) Stream(ctx context.Context, take func(path string, content io.ReadSeeker) error) error {
	return s.onAllCores(ctx, func(file files.File) error {
		content, err := file.Open()
		if err != nil {
			return err
		}
		defer content.Close()
		return take(file.Path, content)
	})
}

func (s *Site) onAllCores(ctx context.Context, visit func(files.File) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var claimed atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for ctx.Err() == nil {
				next := int(claimed.Add(1)) - 1
				if next >= len(s.files.List) {
					return nil
				}
				if err := visit(s.files.List[next]); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
