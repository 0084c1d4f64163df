// Package words packs the match's word list into the one file that the browser
// loads. docs/words.md describes both forms.
package words

import (
	"bytes"
	"io/fs"

	"numberchain/gen/internal/source"
)

const (
	// PackedFile is ListFile as Encode writes it. It is committed to keep builds fast.
	PackedFile = "content/words/packed.txt"

	header = "number-chain words 1"
)

// Pack returns the packed word list of fsys, once it has checked its shape.
func Pack(fsys fs.FS) ([]byte, error) {
	text, err := source.ReadText(fsys, PackedFile)
	if err != nil {
		return nil, err
	}
	lines := bytes.Split(text, []byte("\n"))
	var damaged int
	switch {
	case string(lines[0]) != header:
		damaged = 1
	case len(lines) < 2 || !within(lines[1], '0', '9'):
		damaged = 2
	case len(lines) != 4 || !within(lines[2], '0', '0'+63) || len(lines[3]) != 0:
		damaged = 3
	default:
		return text, nil
	}
	return nil, source.Errorf(PackedFile, damaged, "this is not a whole packed word list; remake it as docs/words.md says")
}

// within reports whether text has bytes, all from first to last.
func within(text []byte, first, last byte) bool {
	for _, c := range text {
		if c < first || c > last {
			return false
		}
	}
	return len(text) > 0
}
