package output

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
)

func TestCoresFillNewFoldersTogetherAndEachArrivesWhole(t *testing.T) {
	t.Parallel()
	dir, site := t.TempDir(), tree{}
	w := &writer{dir: dir, scratch: t.TempDir(), missingFolder: newSurvey(dir, nil, nil, false).missingFolder}
	for round := range 100 {
		var group errgroup.Group
		for _, name := range []string{"2026/index.html", "index.html"} {
			name = fmt.Sprint(round, "/", name)
			site[name] = name
			group.Go(func() error { return w.write(name, strings.NewReader(name)) })
		}
		check(t, group.Wait())
	}
	if early, _ := os.ReadDir(dir); len(early) > 0 {
		t.Errorf("%d folders arrived before they were full", len(early))
	}
	check(t, w.finish())
	if diff := cmp.Diff(site, read(t, dir)); diff != "" {
		t.Error(diff)
	}
}
