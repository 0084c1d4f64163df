// Package preview serves a site from memory while its sources are edited.
// It makes each page when it is asked for, and writes nothing to disk.
package preview

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
)

// Site makes the file at a path from its root, or fails with [fs.ErrNotExist].
type Site interface {
	Open(path string) (io.ReadSeekCloser, error)
}

// Server serves the last site that loaded, as the hosts would, and tells open pages of each change.
type Server struct {
	mutex sync.Mutex
	now   state
}

// state is replaced whole, so that a request sees one version throughout.
type state struct {
	site    Site
	base    string
	planner *Planner
	version int64
	mistake string
	ended   chan struct{} // closed when a newer state replaces this one
}

// NewServer returns a server that has no site yet.
func NewServer() *Server {
	// Versions start from the clock, so that a page left open over a restart reloads.
	return &Server{now: state{site: noSite{}, base: "/", version: time.Now().UnixMilli(), ended: make(chan struct{})}}
}

type noSite struct{}

func (noSite) Open(string) (io.ReadSeekCloser, error) { return nil, fs.ErrNotExist }

// Show serves a new site under a base path, and reloads the open pages. The planner may be nil.
func (s *Server) Show(site Site, base string, planner *Planner) {
	s.change(func(next *state) {
		next.site, next.base, next.planner, next.mistake = site, base, planner, ""
		next.version++
	})
}

// Report shows a mistake over the open pages, and leaves the site as it was.
func (s *Server) Report(mistake error) {
	s.change(func(next *state) { next.mistake = mistake.Error() })
}

func (s *Server) change(edit func(*state)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	close(s.now.ended)
	s.now.ended = make(chan struct{})
	edit(&s.now)
}

func (s *Server) state() state {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.now
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	now := s.state()
	name, inSite := strings.CutPrefix(r.URL.Path, now.base)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "The preview only serves files.", http.StatusMethodNotAllowed)
	case r.URL.Path == eventsPath:
		s.streamEvents(w, r)
	case r.URL.Path == scriptPath:
		send(w, r, "reload.js", bytes.NewReader(reloadScript))
	case r.URL.Path == plannerPath:
		send(w, r, "planner.js", bytes.NewReader(plannerScript))
	case inSite && path.Base(name) == "sw.js":
		send(w, r, name, strings.NewReader(unregisteringWorker))
	case inSite:
		now.serveFile(w, r, name)
	case r.URL.Path == "/" || r.URL.Path+"/" == now.base:
		redirect(w, r, now.base)
	default:
		now.serveNotFound(w)
	}
}

// serveFile looks a name up among the site's own files, so no path can reach outside them.
func (now state) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch err := now.sendFile(w, r, name); {
	case err == nil:
	case !errors.Is(err, fs.ErrNotExist):
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		if _, err := now.read(name + "/index.html"); err == nil {
			redirect(w, r, r.URL.Path+"/")
		} else {
			now.serveNotFound(w)
		}
	}
}

// sendFile adds the preview's scripts to a page, and streams any other file.
func (now state) sendFile(w http.ResponseWriter, r *http.Request, name string) error {
	if strings.HasSuffix(name, ".html") {
		page, err := now.read(name)
		if err == nil {
			send(w, r, name, bytes.NewReader(now.withScripts(page)))
		}
		return err
	}
	content, err := now.site.Open(name)
	if err != nil {
		return err
	}
	defer content.Close()
	send(w, r, name, content)
	return nil
}

func (now state) read(name string) ([]byte, error) {
	content, err := now.site.Open(name)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func (now state) serveNotFound(w http.ResponseWriter) {
	page, err := now.read("404.html")
	if err != nil {
		page = []byte(`<!doctype html><html lang="en"><head><title>No site yet</title></head><body></body></html>`)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(now.withScripts(page))
}

func send(w http.ResponseWriter, r *http.Request, name string, content io.ReadSeeker) {
	// Windows may have registered another type for scripts, which a browser would refuse to run.
	switch {
	case strings.HasSuffix(name, ".js"):
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	case strings.HasSuffix(name, ".webmanifest"):
		w.Header().Set("Content-Type", "application/manifest+json")
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

// redirect is never permanent, since the next save may change the base path.
func redirect(w http.ResponseWriter, r *http.Request, to string) {
	http.Redirect(w, r, (&url.URL{Path: to, RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
}
