package site

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/source"
	"numberchain/internal/editorfiles"
)

const staticFolder = "content/static"

// readStaticFolder follows symbolic links, which fs.WalkDir does not.
func (s *shared) readStaticFolder(folder string) error {
	entries, err := fs.ReadDir(s.Sources, folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if editorfiles.Match(entry.Name()) {
			continue
		}
		name := path.Join(folder, entry.Name())
		info, err := fs.Stat(s.Sources, name)
		switch {
		case err != nil:
			err = source.Unreadable(name, err)
		case info.IsDir():
			err = s.readStaticFolder(name)
		case info.Mode().IsRegular():
			err = s.addCopy(strings.TrimPrefix(name, staticFolder+"/"), name)
		default:
			err = source.Errorf(name, 0, "is neither a file nor a folder")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addCopy publishes the source called origin as it is.
func (s *shared) addCopy(name, origin string) error {
	file, err := files.Copy(name, s.Sources, origin)
	s.copied[name] = len(s.Copies)
	s.Copies = append(s.Copies, file)
	return err
}

// Copy returns the owner's file that is published at a path.
func (s *shared) Copy(name string) (files.File, bool) {
	if i, ok := s.copied[name]; ok {
		return s.Copies[i], true
	}
	return files.File{}, false
}

// FindPicture takes a file's name within content/static/, or its path from the site's folder.
// If there is none, the error suggests files with one of the extensions.
func (s *shared) FindPicture(written string, extensions []string) (files.File, error) {
	name := path.Clean("/" + strings.ReplaceAll(written, `\`, "/"))[1:]
	var pictures []string
	for _, file := range s.Copies {
		if name == file.Path || name == file.Origin || "content/"+name == file.Origin {
			return file, nil
		}
		if slices.Contains(extensions, strings.ToLower(path.Ext(file.Path))) {
			pictures = append(pictures, file.Path)
		}
	}
	missing := fmt.Sprintf("there is no file %q in content/static/", written)
	if pictures == nil {
		return files.File{}, fmt.Errorf("%s; put the picture there", missing)
	}
	const mostNamed = 5
	return files.File{}, fmt.Errorf("%s; its pictures include %s", missing, strings.Join(pictures[:min(len(pictures), mostNamed)], ", "))
}

func isStatic(name string) bool { return strings.HasPrefix(name, staticFolder+"/") }

// isLinkableFile reports whether a page may publish a file of content/ by linking to it.
// The name must match exactly, so that a site builds alike on disks that ignore case and those that do not.
func isLinkableFile(sources fs.FS, name string) bool {
	if isStatic(name) || isConfiguration(name) || strings.EqualFold(path.Ext(name), ".md") {
		return false
	}
	if info, err := fs.Stat(sources, name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	for ; name != "content"; name = path.Dir(name) {
		base := path.Base(name)
		entries, _ := fs.ReadDir(sources, path.Dir(name))
		isListed := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == base })
		if !isListed || strings.HasPrefix(base, ".") || editorfiles.Match(base) {
			return false
		}
	}
	return true
}

var ownersMessages = regexp.MustCompile(`^content/messages(\.[\w-]+)?\.toml$`)

// isConfiguration reports whether a file of content/ is read by the build, and so is never published.
func isConfiguration(name string) bool {
	return name == settings.File || name == ownpuzzles.CSVFile || name == ownpuzzles.WorkbookFile ||
		ownersMessages.MatchString(name) || name == language.Folder || strings.HasPrefix(name, language.Folder+"/")
}
