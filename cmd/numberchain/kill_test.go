package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestAKilledBuildLeavesWholeFilesAndTheNextGivesTheRightTree(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	build := func(out, horizon string) *exec.Cmd {
		command := exec.Command("numberchain", "build", "--today", "2023-08-09", "--out", out, "--horizon", horizon)
		command.Dir = dir
		return command
	}
	// Each build takes up where the last was killed.
	for _, page := range []string{"puzzle/2024-01-01/index.html", "puzzle/2025-01-01/index.html", "puzzle/2026-01-01/index.html"} {
		killOnceWritten(t, build("killed", "12000d"), filepath.Join(dir, "killed", page))
		for name, text := range readTree(t, filepath.Join(dir, "killed")) {
			// Files are made in the scratch folder, so a kill may leave one unfinished there, and nowhere else.
			isPage := strings.HasSuffix(name, ".html") && !strings.HasPrefix(name, ".numberchain/scratch/")
			if isPage && !strings.HasSuffix(text, "</html>") {
				t.Errorf("%s is half written", name)
			}
		}
	}

	for _, out := range []string{"killed", "fresh"} {
		if output, err := build(out, "9d").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	if diff := cmp.Diff(readTree(t, filepath.Join(dir, "fresh")), readTree(t, filepath.Join(dir, "killed"))); diff != "" {
		t.Error(diff)
	}
}

func killOnceWritten(t *testing.T, build *exec.Cmd, file string) {
	t.Helper()
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	_, missing := os.Stat(file)
	for giveUp := time.Now().Add(time.Minute); missing != nil && time.Now().Before(giveUp); _, missing = os.Stat(file) {
		time.Sleep(5 * time.Millisecond)
	}
	if err := errors.Join(missing, build.Process.Kill()); build.Wait() == nil || err != nil {
		t.Fatalf("the build was not killed part of the way: %v", err)
	}
}

// readTree gives a folder as empty text.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	tree := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		tree[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}
