package gen_test

import (
	"io"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"numberchain/gen"
)

func TestTheOpeningHeadingKeepsAllThatItHolds(t *testing.T) {
	t.Parallel()
	const text = "<!-- note -->\n# ![Logo](logo.png) Our [*club*](faq.md)[^1]\n\nText\n\n[^1]: Since 1990"
	site := build(t, files{"content/club.md": text, "content/how-it-works.md": text, "content/logo.png": "png"})
	for _, page := range []string{"club/index.html", "index.html"} {
		site.wantText(t, page, `id="logo-logo-png-our-club-faq-md-1"><img src="/chain/logo.png" alt="Logo"> Our <a href="/chain/faq/"><em>club</em></a><sup`)
	}
	site.wantText(t, "club/index.html", "<title>Our club · ")
	followLinks(t, site, "/chain/")

	plain := build(t, files{"content/a.md": "# Welcome\n\n[Top](#welcome)", "content/b.md": "---\ntitle: <b> & c\n---\n"})
	plain.wantText(t, "b/index.html", "&lt;b> & c</h1>")
	followLinks(t, plain, "/chain/")
}

func TestADraftLeavesNoTrace(t *testing.T) {
	t.Parallel()
	news := "Our [plans](plans.md)"
	with := build(t, files{"content/news.md": news, "content/plans.md": "+++\ndraft = true\n+++\n![](plan.png) [a](gone.md)\n\n<!--", "content/plan.png": ""})
	if changed := changedPaths(build(t, files{"content/news.md": "Our plans"}), with); len(changed) > 0 {
		t.Error(changed)
	}
}

func TestAFileBesideItsPageIsPublishedIfLinked(t *testing.T) {
	t.Parallel()
	site := build(t, files{
		"content/club.md":        "![h](hall.png) ![m](./images/map.png) [r](rules.pdf) ![c](café.png) ![b](both.png) [s](site.txt)",
		"content/news.md":        "![h](hall.png)",
		"content/hall.png":       "hall",
		"content/images/map.png": "map",
		"content/rules.pdf":      "rules",
		"content/site.txt":       "",
		"content/cafe\u0301.png": "accent",
		"content/both.png":       "beside", "content/static/both.png": "static",
		"content/private.pdf": "private",
	})
	followLinks(t, site, "/chain/")
	for path, want := range (files{"hall.png": "hall", "images/map.png": "map", "rules.pdf": "rules", "both.png": "static", "private.pdf": ""}) {
		if site[path] != want {
			t.Errorf("%s holds %q, want %q", path, site[path], want)
		}
	}
	site.wantText(t, "sw.js", `"/chain/hall.png"`)
}

func TestABrokenLinkNamesItsCause(t *testing.T) {
	t.Parallel()
	const noAdvice = "no page or file of this site"
	for link, want := range map[string]string{
		"/staticfaq":     noAdvice,
		"/static/solver": `"solver"? The folder must match`,
		"/chainfaq":      noAdvice,
		"site.toml":      noAdvice,
		".secret":        noAdvice,
		"hall.jpg":       `did you mean "Hall.JPG"? Capital letters must match`,
		"yard.png":       `did you mean "Yard.png"? Capital letters must match`,
		"/FAQ/":          `did you mean "faq.md"? Capital letters must match`,
		"map.png":        `did you mean "images/map.png"? The folder must match`,
		"images/map.jpg": `did you mean "images/map.png"? The extension must match`,
		`images\map.png`: `did you mean "images/map.png"? Separate folders with /`,
		"no#1.pdf":       `did you mean "no#1.pdf"? Take the # or ? out of that file's name`,
	} {
		_, err := load(files{
			"content/a.md": "[a](" + link + ")", "content/.secret": "", "content/Yard.png": "",
			"content/static/Hall.JPG": "", "content/static/images/map.png": "", "content/static/no#1.pdf": "",
		})
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", link, err, want)
		}
	}
}

func TestCustomStylesAreLinkedByHash(t *testing.T) {
	t.Parallel()
	linked := map[string]bool{}
	for _, css := range []string{"p { color: red }", "p { color: blue }"} {
		site := build(t, files{"content/static/custom.css": css})
		name := regexp.MustCompile(`custom-[0-9a-f]{10}\.css`).FindString(site["index.html"])
		if site[name] != css || site["custom.css"] != css || linked[name] {
			t.Errorf("pages link to %q, which holds %q", name, site[name])
		}
		linked[name] = true
		site.wantText(t, "sw.js", `"/chain/`+name+`"`)
		site.wantText(t, "_headers", "/chain/"+name+"\n  Cache-Control: public")
	}
}

// meteredFS notes the largest single read, which is the size of any file that is read whole.
type meteredFS struct {
	fs.FS
	largest *int
}

type meteredFile struct {
	fs.File
	io.Seeker
	largest *int
}

func (m meteredFS) Open(name string) (fs.File, error) {
	file, err := m.FS.Open(name)
	if err != nil || !strings.HasSuffix(name, ".gif") {
		return file, err
	}
	return meteredFile{file, file.(io.Seeker), m.largest}, nil
}

func (m meteredFile) Read(buffer []byte) (int, error) {
	*m.largest = max(*m.largest, len(buffer))
	return m.File.Read(buffer)
}

func TestStreamGivesTheSameSiteWithoutReadingAFileWhole(t *testing.T) {
	t.Parallel()
	film, largest := strings.Repeat("x", 1<<20), 0
	dir := meteredFS{fstest.MapFS{
		"content/site.toml":       {Data: []byte(smallSite)},
		"content/a.md":            {Data: []byte("![](film.gif)")},
		"content/static/film.gif": {Data: []byte(film)},
	}, &largest}
	config, err := gen.ReadConfig(dir)
	if err != nil {
		t.Fatal(err)
	}
	config.Today = date("2026-01-03")
	site, err := gen.Load(config, dir)
	if err != nil {
		t.Fatal(err)
	}
	var mutex sync.Mutex
	streamed := files{}
	err = site.Stream(t.Context(), func(path string, content io.ReadSeeker) error {
		var text strings.Builder
		_, err := io.Copy(&text, content)
		mutex.Lock()
		defer mutex.Unlock()
		streamed[path] = text.String()
		return err
	})
	if err != nil || largest == 0 || largest > 64<<10 {
		t.Errorf("read %d bytes at once: %v", largest, err)
	}
	if diff := cmp.Diff(build(t, files{"content/a.md": "![](film.gif)", "content/static/film.gif": film}), streamed); diff != "" {
		t.Error(diff)
	}
}
