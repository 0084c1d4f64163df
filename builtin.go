// Package numberchain holds the content and templates that are built into the
// program. Package gen makes a site from them.
package numberchain

import (
	"embed"
	"io/fs"
)

// Of the word lists, a build reads only the packed one.
//
//go:embed templates content/site.toml content/*.md content/words/packed.txt content/words/LICENSE.txt
var builtin embed.FS

// Builtin returns the default content/ and templates/ folders.
func Builtin() fs.FS { return builtin }
