package main

import (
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
	dir := t.TempDir()
	build := func(out, horizon string) *exec.Cmd {
		command := exec.Command("numberchain", "build", "--today", "2023-08-09", "--out", out, "--horizon", horizon)
		command.Dir = dir
		return command
	}
	long := build("killed", "39000d")
	if err := long.Start(); err != nil {
		t.Fatal(err)
	}
	for range 6000 {
		if _, err := os.Stat(filepath.Join(dir, "killed", "puzzle", "2024-01-01")); err == nil {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	if err := long.Process.Kill(); err != nil || long.Wait() == nil {
		t.Fatalf("the build was not killed: %v", err)
	}
	pages := 0
	for name, text := range readTree(t, filepath.Join(dir, "killed")) {
		if strings.HasSuffix(name, ".html") {
			if pages++; !strings.HasSuffix(text, "</html>") {
				t.Errorf("%s is half written", name)
			}
		}
	}
	if pages < 100 {
		t.Errorf("only %d pages were written before the kill", pages)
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
