package output

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
)

func TestCoresMayMakeOneFolderAtOnce(t *testing.T) {
	t.Parallel()
	dir, site := t.TempDir(), tree{}
	w, err := newWriter(dir, t.TempDir(), func(string) bool { return true })
	check(t, err)
	for round := range 500 {
		var group errgroup.Group
		for _, name := range []string{"2026/index.html", "index.html"} {
			name = fmt.Sprint(round, "/", name)
			site[name] = name
			group.Go(func() error { return w.write(name, strings.NewReader(name)) })
		}
		check(t, group.Wait())
	}
	if diff := cmp.Diff(site, read(t, dir)); diff != "" {
		t.Error(diff)
	}
}
