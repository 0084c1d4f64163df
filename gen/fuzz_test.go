package gen_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

func FuzzSettings(f *testing.F) {
	f.Add(smallSite)
	f.Add("title = “A”\nhide = [\"faq\", 3]\n[a.b]\nfirst = 03/04/2026")
	f.Add("\xff\xfet\x00")
	f.Fuzz(func(t *testing.T, text string) {
		config, err := gen.ReadConfig(fstest.MapFS{"content/site.toml": {Data: []byte(text)}})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "content/site.toml:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		config.Today = date("2026-12-25")
		if last, err := config.Last(); err == nil && (last.Sub(config.First) < 0 || last.Sub(config.First) >= 40_000) {
			t.Fatalf("%s to %s was accepted", config.First, last)
		}
	})
}

func FuzzDatesAndHorizons(f *testing.F) {
	for _, text := range []string{"2026-12-25", "0000-01-01", "9999-12-31", "730d", "-1d", "03/04/2026"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		day, dateErr := puzzle.ParseDate(text)
		if dateErr == nil && day.String() != text {
			t.Fatalf("%q was read as %s", text, day)
		}
		horizon, err := gen.ParseHorizon(text)
		if (err == nil) != (dateErr == nil) && !strings.HasSuffix(text, "d") {
			t.Fatalf("%q: as a date %v, but as a horizon %v", text, dateErr, err)
		}
		var again gen.Horizon
		if written, _ := horizon.MarshalText(); again.UnmarshalText(written) != nil || again != horizon {
			t.Fatalf("%q was written as %s and read back as %s", text, written, again)
		}
	})
}

func FuzzBaseURL(f *testing.F) {
	for _, text := range []string{"https://example.org", "HTTP://A.org:80//a/../b c", "https://a.org/%0A", "//a"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		base, err := gen.ParseBaseURL(text)
		if err != nil {
			return
		}
		path := base.EscapedPath()
		if !strings.HasPrefix(path, "/") || !strings.HasSuffix(path, "/") || strings.Contains(path, "//") || strings.ContainsAny(path, " \n\"<") {
			t.Fatalf("%q has the path %q", text, path)
		}
	})
}
