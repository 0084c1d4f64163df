package site

import (
	"io/fs"
	"slices"

	"golang.org/x/text/encoding"

	"numberchain"
	"numberchain/gen/internal/colours"
	"numberchain/gen/internal/source"
)

const tokensFile = "templates/css/tokens.css"

// readTheme takes the built-in colours, then any tokens.css of the owner's, then their custom.css.
func (s *shared) readTheme() {
	builtIn, _ := fs.ReadFile(numberchain.Builtin(), tokensFile)
	sheets := []colours.Sheet{{Name: tokensFile, Text: builtIn}}
	for _, name := range []string{tokensFile, staticFolder + "/custom.css"} {
		// The assets report a sheet that cannot be read.
		text, _ := fs.ReadFile(s.Sources, name)
		// A sheet in an old encoding still works in a browser, and its colours are ASCII.
		if decoded, err := source.Decode(name, text, encoding.Nop); err == nil {
			text = decoded
		}
		sheets = append(sheets, colours.Sheet{Name: name, Text: text})
	}
	var warnings []error
	s.Theme, warnings = colours.Read(sheets...)
	s.Warnings = slices.Concat(s.Warnings, warnings)
}
