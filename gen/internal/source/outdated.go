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

// Copies are the templates in an owner's folder that have the name of a released one, and differ from today's.
type Copies struct {
	// Outdated were never edited. They hold none of the owner's work, and would not fit the built-in ones around them.
	Outdated []string
	edited   []string
}

// FindCopies classifies the templates of dir as outdated or edited.
func FindCopies(dir, builtin fs.FS) (c Copies) {
	idsByName := map[string][]string{}
	for line := range strings.Lines(released) {
		id, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		idsByName[name] = append(idsByName[name], id)
	}
	for _, name := range slices.Sorted(maps.Keys(idsByName)) {
		text, err := ReadText(dir, name)
		if err != nil {
			continue
		}
		switch current, _ := ReadText(builtin, name); {
		case bytes.Equal(text, current):
		case slices.Contains(idsByName[name], gitID(text)):
			c.Outdated = append(c.Outdated, name)
		default:
			c.edited = append(c.edited, name)
		}
	}
	return c
}

// Warnings tells the owner of outdated copies. The edited ones beside them are likely to be as old.
func (c Copies) Warnings() []error {
	if len(c.Outdated) == 0 {
		return nil
	}
	advice := "is an unedited copy from an earlier release, so the build uses its own; delete it"
	if len(c.Outdated) > 1 {
		advice += fmt.Sprintf(", and any other template that you did not edit (%d in all)", len(c.Outdated))
	}
	if len(c.edited) > 0 {
		advice += ". Check that your edited ones still fit the new pages: " + strings.Join(c.edited, ", ")
	}
	return []error{Errorf(c.Outdated[0], 0, "%s", advice)}
}

// gitID returns the name under which git stores a file.
func gitID(content []byte) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))
}
