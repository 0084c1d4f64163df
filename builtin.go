// Package numberchain holds the content and templates that are built into the
// program. Package gen makes a site from them.
package numberchain

import (
	"embed"
	"io/fs"
)

//go:embed templates content/site.toml content/languages content/words/*.txt
var builtin embed.FS

// Builtin returns the default content/ and templates/ folders.
func Builtin() fs.FS { return builtin }
