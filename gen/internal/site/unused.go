package site

import (
	"cmp"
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

// These are found by name, by the build or by a host.
var (
	namedStaticFiles = []string{staticFolder + "/custom.css", staticFolder + "/CNAME"}
	namedFiles       = append([]string{settings.File, ownpuzzles.CSVFile, ownpuzzles.WorkbookFile, language.OwnersMessages}, namedStaticFiles...)
	namedFolders     = []string{"content", "templates", staticFolder}
)

// unusedWarnings names each of the owner's files that does nothing, with the name that it most likely should have.
func (s *Site) unusedWarnings() []error {
	warnings := slices.Concat(s.misnamedIn(".", slices.Concat(namedFolders, namedFiles)), s.misnamedIn(staticFolder, namedStaticFiles))
	for _, name := range listFiles(s.Sources, "content") {
		if !s.usesContent(name) {
			warnings = append(warnings, notUsed(name, adviceOn(name)))
		}
	}
	builtIn := listFiles(s.Sources.Bottom, "templates")
	for _, name := range listFiles(s.Sources, "templates") {
		if !slices.Contains(builtIn, name) {
			warnings = append(warnings, notUsed(name, ", unless another of your templates imports it"+didYouMean(source.NearestPath(name, builtIn))))
		}
	}
	return warnings
}

// A Numbers document may be a folder.
var otherSpreadsheet = regexp.MustCompile(`(?i)^content/puzzles\.(xls[bm]?|f?ods|numbers)(/|$)`)

func adviceOn(unusedContent string) string {
	if otherSpreadsheet.MatchString(unusedContent) {
		return "; this format cannot be read, so save or export it as an Excel workbook, " + ownpuzzles.WorkbookFile
	}
	return cmp.Or(didYouMean(nearestContent(unusedContent)), "; to publish it, link to it or move it into content/static/")
}

func notUsed(name, advice string) error { return source.Errorf(name, 0, "is not used%s", advice) }

func didYouMean(name string) string {
	if name == "" {
		return ""
	}
	return "; did you mean " + name + "?"
}

// misnamedIn checks a folder that may hold anything. It reports only a known name in
// the wrong place or letter case, or with the second extension that an editor may add.
func (s *Site) misnamedIn(folder string, known []string) (warnings []error) {
	entries, _ := fs.ReadDir(s.Sources, folder)
	for _, entry := range entries {
		name, written := path.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		for _, meant := range known {
			base := strings.ToLower(path.Base(meant))
			if name != meant && slices.Contains([]string{base, base + ".txt", base + path.Ext(base)}, written) {
				warnings = append(warnings, notUsed(name, didYouMean(meant)))
			}
		}
	}
	return warnings
}

func (s *Site) usesContent(name string) bool {
	// The name may be a symbolic link to a folder.
	isPublished := func(file files.File) bool { return file.Origin == name || strings.HasPrefix(file.Origin, name+"/") }
	lacksLanguageFolder := path.Dir(name) == language.Folder && path.Ext(name) != ""
	if ownersMessages.MatchString(name) {
		return name == language.OwnersMessages || slices.ContainsFunc(s.tags[1:], func(tag string) bool { return name == language.OwnersMessagesIn(tag) })
	}
	return isArticle(name) || isConfiguration(name) && !lacksLanguageFolder || slices.ContainsFunc(s.Copies, isPublished)
}

// nearestContent returns the page or the named file that a file of content/ was most likely meant to be, or "".
func nearestContent(name string) string {
	if page, _, ok := strings.Cut(strings.Replace(path.Base(name), ".markdown", ".md", 1), ".md"); ok {
		return "content/" + page + ".md"
	}
	nearest := source.NearestPath(name, namedFiles)
	for _, file := range namedFiles {
		if extension := path.Ext(name); extension != "" && extension == path.Ext(file) {
			return cmp.Or(nearest, file)
		}
	}
	return nearest
}

// listFiles lists a folder's files, less the hidden ones, the static ones and the word lists. It follows no link to a folder.
func listFiles(sources fs.FS, folder string) (names []string) {
	_ = fs.WalkDir(sources, folder, func(name string, entry fs.DirEntry, _ error) error {
		base := path.Base(name)
		isHidden := strings.HasPrefix(base, ".") && base != ".well-known"
		skip := isHidden || editorfiles.Match(base) || name == staticFolder || name == "content/words"
		switch {
		case entry == nil:
		case entry.IsDir() && skip:
			return fs.SkipDir
		case !entry.IsDir() && !skip:
			names = append(names, name)
		}
		return nil
	})
	return names
}
