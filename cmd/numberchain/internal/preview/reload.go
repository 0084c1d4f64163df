package preview

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
)

const (
	scriptPath = "/.numberchain/reload.js"
	eventsPath = "/.numberchain/events"
)

//go:embed reload.js
var reloadScript []byte

// unregisteringWorker replaces the site's service worker, which would show old
// pages once the preview stops. It also removes one left by a built site at this address.
const unregisteringWorker = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(registration.unregister()));
`

// withScripts puts the scripts after the page, where browsers still run them. A search for a tag could find one in an owner's title.
func (now state) withScripts(page []byte) []byte {
	return fmt.Appendf(page, `%s<script type="module" src="%s" data-version="%d" data-base="%s"></script>`,
		now.planner.tag(), scriptPath, now.version, escapedPath(now.base))
}

// streamEvents sends the present state, and then each new one.
func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.state()
		event, _ := json.Marshal(map[string]any{"version": now.version, "base": escapedPath(now.base), "mistake": now.mistake})
		_, _ = fmt.Fprintf(w, "data: %s\n\n", event)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.ended:
		case <-r.Context().Done():
			return
		}
	}
}

func escapedPath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
