package preview

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type pages map[string]string

func (p pages) ReadFile(path string) ([]byte, error) {
	if text, ok := p[path]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func TestTheServerAnswersAsTheHostsDo(t *testing.T) {
	server := NewServer()
	server.Show(pages{"index.html": "<head></head>home", "faq/index.html": "faq", "404.html": "lost", "sw.js": "the real worker"}, "/chain/")
	server.Report(errors.New("a mistake leaves the site up"))

	for _, c := range []struct {
		path string
		code int
		text string
	}{
		{"/chain/", 200, "</script></head>home"},
		{"/chain/faq/", 200, "faq"},
		{"/chain/faq?a=1", 302, `"/chain/faq/?a=1"`},
		{"/", 302, `"/chain/"`},
		{"/chain", 302, `"/chain/"`},
		{"/chain/sw.js", 200, "unregister"},
		{"/chain/a/b/c", 404, "lost"},
		{"/faq/", 404, "lost"},
		{"/chain/../server.go", 404, "lost"},
		{"/chain/%2e%2e/server.go", 404, "lost"},
	} {
		response := httptest.NewRecorder()
		server.ServeHTTP(response, httptest.NewRequest(http.MethodGet, c.path, nil))
		if response.Code != c.code || !strings.Contains(response.Body.String(), c.text) {
			t.Errorf("%s: got %d %q, want %d %q", c.path, response.Code, response.Body, c.code, c.text)
		}
	}
}

func TestEachSaveIsOneRebuild(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
	write := func(name string) error {
		return errors.Join(os.MkdirAll(filepath.Dir(at(name)), 0o755), os.WriteFile(at(name), []byte("text"), 0o644))
	}
	rebuilds := make(chan struct{}, 100)
	go func() { _ = Watch(t.Context(), dir, func() { rebuilds <- struct{}{} }) }()

	for _, c := range []struct {
		name     string
		edit     func() error
		rebuilds bool
	}{
		{"the start", func() error { return nil }, true},
		{"content/ appears", func() error { return os.Mkdir(at("content"), 0o755) }, true},
		{"a new file", func() error { return write("content/a.md") }, true},
		{"an editor's backup", func() error { return write("content/a.md~") }, false},
		{"a save by rename", func() error { return os.Rename(at("content/a.md~"), at("content/a.md")) }, true},
		{"a new folder", func() error { return os.MkdirAll(at("content/static/deep"), 0o755) }, true},
		{"a file in it", func() error { return write("content/static/deep/a.png") }, true},
		{"a change of mode", func() error { return os.Chmod(at("content/a.md"), 0o600) }, false},
		{"a build beside it", func() error { return write("public/index.html") }, false},
		{"a deletion", func() error { return os.Remove(at("content/a.md")) }, true},
	} {
		if err := c.edit(); err != nil {
			t.Fatal(err)
		}
		if c.rebuilds {
			select {
			case <-rebuilds:
			case <-time.After(30 * time.Second):
				t.Fatalf("%s: no rebuild", c.name)
			}
		}
		select {
		case <-rebuilds:
			t.Fatalf("%s: a rebuild too many", c.name)
		case <-time.After(2 * settleTime):
		}
	}
}
