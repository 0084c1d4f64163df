package preview

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

type pages map[string]string

type page struct{ *strings.Reader }

func (page) Close() error { return nil }

func (p pages) Open(path string) (io.ReadSeekCloser, error) {
	if text, ok := p[path]; ok {
		return page{strings.NewReader(text)}, nil
	}
	return nil, fs.ErrNotExist
}

func TestTheServerAnswersAsTheHostsDo(t *testing.T) {
	t.Parallel()
	server := NewServer()
	server.Show(pages{"index.html": `<head><meta content="</head>"></head>home`, "faq/index.html": "faq", "404.html": "lost", "sw.js": "the real worker", "notes.txt": "plain"}, "/chain/", nil)
	server.Report(errors.New("a mistake leaves the site up"))

	for _, c := range []struct {
		path string
		code int
		text string
	}{
		{"/chain/", 200, `<meta content="</head>"></head>home<script`},
		{"/chain/faq/", 200, "faq"},
		{"/chain/notes.txt", 200, "plain"},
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
