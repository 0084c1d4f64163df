package output

import (
	"path/filepath"
	"strings"
	"testing"
)

func FuzzList(f *testing.F) {
	f.Add(`{"version":1,"files":["a/b","../c","/d","."]}`)
	f.Add(`{"version":1,"files":["a/index.html"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		files, _ := parseList([]byte(text))
		for _, name := range files {
			if !strings.HasPrefix(onDisk("out", name), "out"+string(filepath.Separator)) {
				t.Fatalf("%q is outside the output", name)
			}
		}
	})
}
