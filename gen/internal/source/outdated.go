package source

import (
	"bytes"
	"crypto/sha1"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// released has a line for each template of each earlier release, under the path that it had then. A release is added by:
//
//	git ls-tree -r --format='%(objectname) %(path)' COMMIT templates
//
//go:embed released.txt
var released string

// promised are the starts of the paths that an owner may replace, and that later releases will still fit.
var promised = []string{"templates/layouts/head.html", "templates/layouts/footer.html", "templates/icons/"}

// Copies are the templates in an owner's folder that differ from the built-in ones.
type Copies struct {
	// Outdated were released and never edited. They hold none of the owner's work, and would not fit the built-in ones around them.
	Outdated []string
	// unpromised are the owner's work, in place of a built-in template that any release may change.
	unpromised []string
}

// FindCopies classifies the templates of dir.
func FindCopies(dir, builtin fs.FS) (c Copies) {
	idsByName := map[string][]string{}
	_ = fs.WalkDir(builtin, "templates", func(name string, _ fs.DirEntry, _ error) error {
		idsByName[name] = nil
		return nil
	})
	for line := range strings.Lines(released) {
		id, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		idsByName[name] = append(idsByName[name], id)
	}
	for _, name := range slices.Sorted(maps.Keys(idsByName)) {
		text, err := ReadText(dir, name)
		if err != nil {
			continue
		}
		switch current, err := ReadText(builtin, name); {
		case bytes.Equal(text, current):
		case slices.Contains(idsByName[name], gitID(text)):
			c.Outdated = append(c.Outdated, name)
		case err == nil && !isPromised(name):
			c.unpromised = append(c.unpromised, name)
		}
	}
	return c
}

func isPromised(name string) bool {
	return slices.ContainsFunc(promised, func(start string) bool { return strings.HasPrefix(name, start) })
}

// Warnings tells the owner of the outdated copies, all at once, and of each template of theirs that an upgrade may break.
func (c Copies) Warnings() (warnings []error) {
	if len(c.Outdated) > 0 {
		advice := "is an unedited copy from an earlier release, so the build uses its own; delete it"
		if len(c.Outdated) > 1 {
			advice += fmt.Sprintf(", and any other template that you did not edit (%d in all)", len(c.Outdated))
		}
		warnings = append(warnings, Errorf(c.Outdated[0], 0, "%s", advice))
	}
	for _, name := range c.unpromised {
		warnings = append(warnings, Errorf(name, 0, "replaces a built-in template that changes between releases, so it may not fit this one; "+
			"compare the two, or move your changes to custom.css, head.html or footer.html"))
	}
	return warnings
}

// gitID returns the name under which git stores a file.
func gitID(content []byte) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))
}
