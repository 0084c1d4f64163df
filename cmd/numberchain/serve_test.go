package main

import (
	"bufio"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeShowsEachGameInEachLanguageUnderASubPath(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	settings := `base_url = "https://example.org/chain/"
first = 2024-01-01
horizon = 2024-01-03
hide = ["match", "solver", "practice", "worksheet", "make"]
[games.mini]
level = "junior"
[languages.fr]`
	if err := createFile(filepath.Join(dir, "content", "site.toml"), []byte(settings)); err != nil {
		t.Fatal(err)
	}
	base := startServing(t, dir)
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{"", http.StatusOK, `href="/chain/archive/"`},
		{"mini/", http.StatusOK, `href="/chain/mini/archive/"`},
		{"fr/puzzle/2024-01-02/", http.StatusOK, `href="/chain/fr/archive/"`},
		{"fr/mini/puzzle/2024-01-02/", http.StatusOK, `href="/chain/fr/mini/archive/"`},
		{"maxi/", http.StatusNotFound, `<html lang="en"`},
	} {
		response, err := http.Get(base + c.path)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if response.StatusCode != c.status || !strings.Contains(string(page), c.want) {
			t.Errorf("%s: got %s, and want %d with %s", c.path, response.Status, c.status, c.want)
		}
	}
}

// startServing runs the program until the test ends, and returns the address that it prints.
func startServing(t *testing.T, dir string) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), "numberchain", "serve", "--dir", dir, "--addr", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(line)[1]
}
