// Package source reads the files that an owner writes, and reports the mistakes
// found in them.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Errorf reports a mistake as "file:line: message". Line 0 means the whole file.
func Errorf(file string, line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf("%s: %w", file, fmt.Errorf(format, args...))
	}
	return fmt.Errorf("%s:%d: %w", file, line, fmt.Errorf(format, args...))
}

// Unreadable reports a file system error under the name that the owner knows.
func Unreadable(file string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Errorf(file, 0, "cannot be read: %w", err)
}

// ReadText returns a text file as UTF-8 with "\n" line ends, however it was saved.
func ReadText(fsys fs.FS, name string) ([]byte, error) { return ReadLongText(fsys, name, 1) }

// ReadLongText is ReadText for a file that may be larger than 1 MB.
func ReadLongText(fsys fs.FS, name string, megabytes int) ([]byte, error) {
	raw, err := ReadBytes(fsys, name, megabytes)
	if err != nil {
		return nil, err
	}
	return Decode(name, raw, encoding.Nop)
}

// ReadBytes returns a file as it was saved, unless it is too large.
func ReadBytes(fsys fs.FS, name string, megabytes int) ([]byte, error) {
	maxBytes := megabytes << 20
	file, err := fsys.Open(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, int64(maxBytes)+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(raw) > maxBytes {
		return nil, Errorf(name, 0, "is larger than the limit of %d MB", megabytes)
	}
	return raw, nil
}

// Decode turns the bytes of a file into the text that [ReadText] returns. Unless a byte
// order mark says otherwise, they are in the given encoding: [encoding.Nop] for UTF-8.
func Decode(name string, raw []byte, unmarked encoding.Encoding) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), raw)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, Errorf(name, number, "this is not UTF-8 text; save the file again with the encoding UTF-8")
		}
	}
	return text, nil
}

// LineAt returns the number of the line that holds text[offset].
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:max(0, min(offset, len(text)))], []byte("\n"))
}
