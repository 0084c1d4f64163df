// Package files describes the files of a built site, each of which is made only when it is asked for.
package files

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"path"
	"strings"

	"numberchain/gen/internal/source"
)

// A File is one file of the output.
type File struct {
	Path string
	// Origin is for errors. It names the source file, or the kind of built-in page.
	Origin string
	Make   func() ([]byte, error)

	// InSitemap marks a page that search engines should list.
	InSitemap bool
	// Precached marks a file that every player's browser keeps for offline use.
	Precached bool
	// Hashed marks a file whose name changes whenever its content does.
	Hashed bool

	// copiedFrom holds the file under the name Origin, if it is an owner's file that is published as it is.
	copiedFrom fs.FS
}

// New returns a file that is already made.
func New(name, origin string, data []byte) File {
	return File{Path: name, Origin: origin, Make: func() ([]byte, error) { return data, nil }}
}

// BuiltIn returns a file that the program writes for every site.
func BuiltIn(name string, data []byte) File { return New(name, "the built-in "+name, data) }

// Copy returns a file that publishes the source called origin as it is.
func Copy(name string, sources fs.FS, origin string) (File, error) {
	// Opened now, so that a file that cannot be read stops the build before it writes.
	opened, err := sources.Open(origin)
	if err != nil {
		return File{}, source.Unreadable(origin, err)
	}
	read := func() ([]byte, error) { return fs.ReadFile(sources, origin) }
	return File{Path: name, Origin: origin, Make: read, copiedFrom: sources}, opened.Close()
}

// Open reads a copied file from its source as it goes, since it may be of any size.
func (f File) Open() (io.ReadSeekCloser, error) {
	if f.copiedFrom != nil {
		opened, err := f.copiedFrom.Open(f.Origin)
		if err != nil {
			return nil, source.Unreadable(f.Origin, err)
		}
		if stream, ok := opened.(io.ReadSeekCloser); ok {
			return stream, nil
		}
		// Some file systems, such as a zip archive's, cannot seek.
		_ = opened.Close()
	}
	data, err := f.Make()
	if err != nil {
		return nil, err
	}
	return inMemory{bytes.NewReader(data)}, nil
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }

// Address returns the address, within the site, at which hosts serve a path.
func Address(name string) string {
	if path.Base(name) == "index.html" {
		return strings.TrimSuffix(name, "index.html")
	}
	return name
}

const hashBytes = 5

// Hash returns a short fingerprint of data.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:hashBytes])
}

// Hash returns the fingerprint of a file, without holding it in memory.
func (f File) Hash() (string, error) {
	content, err := f.Open()
	if err != nil {
		return "", err
	}
	defer content.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, content)
	return hex.EncodeToString(hash.Sum(nil)[:hashBytes]), err
}
