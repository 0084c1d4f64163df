package source

import (
	"bytes"
	"crypto/sha1"
	_ "embed"
	"fmt"
	"io/fs"
	"strings"
)

// released has a line for each template of each earlier release. A release is added by:
//
//	git ls-tree -r --format='%(objectname) %(path)' COMMIT templates
//
//go:embed released.txt
var released string

// Outdated lists the templates in dir that were copied from an earlier release
// and never edited. They hold none of the owner's work, and would not fit the built-in ones around them.
func Outdated(dir, builtin fs.FS) (names []string) {
	for line := range strings.Lines(released) {
		id, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		text, err := ReadText(dir, name)
		if err != nil || gitID(text) != id {
			continue
		}
		if current, _ := ReadText(builtin, name); !bytes.Equal(text, current) {
			names = append(names, name)
		}
	}
	return names
}

// OutdatedWarning tells the owner of such templates, if there are any.
func OutdatedWarning(names []string) []error {
	if len(names) == 0 {
		return nil
	}
	const advice = "is an unedited copy from an earlier release, so the build uses its own; delete it"
	if len(names) == 1 {
		return []error{Errorf(names[0], 0, advice)}
	}
	return []error{Errorf(names[0], 0, advice+", and any other template that you did not edit (%d in all)", len(names))}
}

// gitID returns the name under which git stores a file.
func gitID(content []byte) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))
}
