package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"numberchain/cmd/numberchain/internal/preview"
	"numberchain/gen"
)

type serveCommand struct {
	siteFlags
	Addr string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: 127.0.0.1:8080)."`
}

func (c *serveCommand) Run(ctx context.Context) error {
	// A mistake in a file can be fixed while the preview runs, but one in a flag cannot.
	if _, err := c.checkedConfig(); errors.As(err, &argumentError{}) {
		return err
	}
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	// A full path still names the site's folder after that is deleted and made again.
	if c.Dir, err = filepath.Abs(c.Dir); err != nil {
		return err
	}
	present := foundSources{}
	pages := preview.NewServer()
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()

	announced := ""
	return preview.Watch(ctx, c.Dir, func() {
		base, err := c.rebuild(pages, present)
		switch {
		case err != nil:
			note("error: %v", err)
			pages.Report(err)
		case announced != "":
			note("Rebuilt at %s.", time.Now().Format(time.TimeOnly))
		}
		if announced == "" {
			go func() { _ = server.Serve(listener) }()
		}
		if announced == "" || err == nil && base != announced {
			announced = base
			address := url.URL{Scheme: "http", Host: listener.Addr().String(), Path: base}
			fmt.Printf("Serving %s (Ctrl-C stops it)\n", &address)
		}
	})
}

// rebuild shows the sources as they now stand, and returns the base path.
func (c *serveCommand) rebuild(pages *preview.Server, present foundSources) (string, error) {
	if err := present.check(c.Dir); err != nil {
		return "/", err
	}
	site, config, err := c.load()
	if err != nil {
		return "/", err
	}
	base, err := gen.ParseBaseURL(config.BaseURL)
	if err != nil {
		return "/", err
	}
	pages.Show(site, base.Path, c.planner(site))
	return base.Path, nil
}

// planner returns nil unless --today was given.
func (c *serveCommand) planner(site *gen.Site) *preview.Planner {
	if c.Today == nil {
		return nil
	}
	planner := &preview.Planner{Today: c.Today.String()}
	for _, edition := range site.Editions() {
		planner.Editions = append(planner.Editions, preview.PlannerEdition{
			Game: edition.Game(), First: edition.First().String(), Home: edition.Home(), Maker: edition.Page("make"),
			Notice:  edition.Text("planner.notice", "date", edition.LongDate(*c.Today)),
			Replace: edition.Text("planner.replace"),
		})
	}
	return planner
}

// foundSources remembers which of a site's main parts the preview has seen.
type foundSources map[string]bool

// check fails if one has gone, since the built-in site would quietly take its place.
func (found foundSources) check(dir string) error {
	for _, name := range []string{dir, filepath.Join(dir, "content"), filepath.Join(dir, "content", "site.toml")} {
		if _, err := os.Stat(name); err == nil {
			found[name] = true
		} else if found[name] {
			return fmt.Errorf("%s is gone; put it back, or stop the preview and start it again", name)
		}
	}
	return nil
}

// windowsAddressInUse is WSAEADDRINUSE, which the syscall package does not name.
const windowsAddressInUse = syscall.Errno(10048)

func listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	number, portErr := strconv.ParseUint(port, 10, 16)
	if err != nil || portErr != nil {
		return nil, badArgument("--addr: %q is not a host and a port, such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("port %s is already in use, perhaps by another preview; stop that, or try --addr %s",
			port, net.JoinHostPort(host, strconv.FormatUint(number%65535+1, 10)))
	}
	return listener, err
}
