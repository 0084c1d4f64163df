package gen_test

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"numberchain/gen"
)

// metaTags maps each name or property of a page's meta tags to its content.
func metaTags(t *testing.T, page string) map[string]string {
	t.Helper()
	tags := map[string]string{}
	for _, element := range elements(t, page) {
		if element.Data == "meta" {
			tags[cmp.Or(attribute(element, "property"), attribute(element, "name"))] = attribute(element, "content")
		}
	}
	return tags
}

func TestADaysDescriptionNamesItsTilesAndTargets(t *testing.T) {
	t.Parallel()
	sources := files{"content/puzzles.csv": "date,tiles,targets\n2026-01-01,3 4,12\n2026-01-02,1000 5 2,1005 2000"}
	for _, c := range []struct{ language, page, want string }{
		{"en", "puzzle/2026-01-01/index.html", "Make 12 from the numbers 3 and 4. Play it, or unfold the answers."},
		{"en", "puzzle/2026-01-02/index.html", "Make 1005 and 2000 from the numbers 1000, 5 and 2. Play it, or unfold the answers."},
		{"en", secondDay, "Make 144, 231, 573 and 989 from the numbers 100, 25, 7, 6, 6 and 3. Play it, or unfold the answers."},
		{"fr", secondDay, "Trouvez 144, 231, 573 et 989 avec les plaques 100, 25, 7, 6, 6 et 3. Jouez, ou dépliez les solutions."},
		{"de", secondDay, "Erreiche 144, 231, 573 und 989 mit den Zahlen 100, 25, 7, 6, 6 und 3. Spiel mit, oder klapp die Lösungen auf."},
		{"es", secondDay, "Consigue 144, 231, 573 y 989 con los números 100, 25, 7, 6, 6 y 3. Juega, o despliega las soluciones."},
		{"nl", secondDay, "Maak 144, 231, 573 en 989 met de getallen 100, 25, 7, 6, 6 en 3. Speel mee, of klap de oplossingen open."},
	} {
		tags := metaTags(t, build(t, sources, in(c.language))[c.page])
		if tags["description"] != c.want || tags["og:description"] != c.want {
			t.Errorf("%s in %s has %q and %q, want %q", c.page, c.language, tags["description"], tags["og:description"], c.want)
		}
	}
}

// pictureOf returns the path of the picture that a page names, after checking its other tags.
func pictureOf(t *testing.T, built files, page, size, alt string) string {
	t.Helper()
	tags := metaTags(t, built[page])
	got := fmt.Sprintf("%s %sx%s %s", tags["twitter:card"], tags["og:image:width"], tags["og:image:height"], tags["og:image:alt"])
	if want := "summary_large_image " + size + " " + alt; got != want {
		t.Errorf("%s has %q, want %q", page, got, want)
	}
	path, _ := strings.CutPrefix(tags["og:image"], "https://example.org/chain/")
	return path
}

func photo(t *testing.T) string {
	t.Helper()
	var data bytes.Buffer
	if err := jpeg.Encode(&data, image.NewGray(image.Rect(0, 0, 800, 420)), nil); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func previewImage(name string) func(*gen.Config) {
	return func(c *gen.Config) { c.PreviewImage = name }
}

func TestEverySiteHasAPicture(t *testing.T) {
	t.Parallel()
	const title = `Tom's "sums" & <more>`
	built := build(t, files{"content/static/preview.png": "mine", "content/static/assets/preview.png": "mine"}, func(c *gen.Config) { c.Title = title })
	for _, page := range []string{"index.html", "faq/index.html", secondDay} {
		decode(t, built[pictureOf(t, built, page, "1200x630", title)])
	}
	built.wantNoText(t, "sw.js", "preview")
	if _, has := built[secondCard]; has {
		t.Error("there is a card without the setting")
	}
}

func TestUnderCardsEachDayNamesItsOwn(t *testing.T) {
	t.Parallel()
	built := build(t, files{
		"content/puzzles.csv":                       "date,tiles,targets\n2026-01-01,3 4,12",
		"content/static/puzzle/2026-01-02/card.png": photo(t),
		"content/club.md":                           "![A card](/" + secondCard + ")",
	}, withCards)
	for day := date("2025-12-30"); day != date("2026-01-09"); day = day.AddDays(1) {
		folder := "puzzle/" + day.String() + "/"
		size := "800x420"
		if built[folder+"card.png"] != photo(t) {
			size = "1200x630"
			decode(t, built[folder+"card.png"])
		}
		alt, _, _ := strings.Cut(metaTags(t, built[folder+"index.html"])["description"], " Play it")
		if got := pictureOf(t, built, folder+"index.html", size, alt); got != folder+"card.png" {
			t.Errorf("%s names %s", folder, got)
		}
	}
	built.wantText(t, "puzzle/2026-01-02/index.html", `content="800"`)
	built.wantNoText(t, "sw.js", "card.png")
}

func TestAnOwnersPreviewImage(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"art/our club.JPG", "/art/our club.JPG", "content/static/art/our club.JPG", `static\art\our club.JPG`} {
		built := build(t, files{"content/static/art/our club.JPG": photo(t)}, previewImage(name))
		if got := pictureOf(t, built, secondDay, "800x420", "Number chain"); got != "art/our%20club.JPG" {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestAPreviewImageThatCannotBeShownIsAnError(t *testing.T) {
	t.Parallel()
	sources := files{"content/static/club.jpg": photo(t), "content/static/logo.svg": "<svg/>", "content/static/empty.png": "", "content/static/photo": photo(t)}
	for name, want := range map[string]string{
		"Club.jpg":  `content/site.toml: preview_image: there is no file "Club.jpg" in content/static/; its pictures include club.jpg, empty.png`,
		"logo.svg":  "content/static/logo.svg: is not a picture that link previews can show",
		"empty.png": "content/static/empty.png: is not a picture",
		"photo":     "content/static/photo: is not a picture",
	} {
		if _, err := load(sources, previewImage(name)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", name, err, want)
		}
	}
}

func TestWithoutABaseURLNoPageNamesAPicture(t *testing.T) {
	t.Parallel()
	built := build(t, nil, withCards, func(c *gen.Config) { c.BaseURL = "" })
	decode(t, built[secondCard])
	for _, page := range []string{"index.html", secondDay} {
		built.wantNoText(t, page, "og:image")
		built.wantNoText(t, page, "twitter:card")
	}
}

func TestWarningsAboutPictures(t *testing.T) {
	t.Parallel()
	sources := files{"content/static/club.jpg": photo(t)}
	for want, change := range map[string]func(*gen.Config){
		"preview_image is not used until base_url is set": func(c *gen.Config) { c.BaseURL, c.PreviewImage = "", "club.jpg" },
		"cannot draw the title, so they show example.org": func(c *gen.Config) { c.Title = "数字" },
	} {
		site, err := load(sources, change)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(site.Warnings()); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}

func TestPicturesAndTheManifestFollowTheOwnersColours(t *testing.T) {
	t.Parallel()
	build(t, nil).wantText(t, "manifest.webmanifest", `"theme_color":"#faf7f0"`)
	built := build(t, files{"content/static/custom.css": "\ufeff:root { --paper: ivory; --tile: #7a2ea0 }"}, withCards)
	built.wantText(t, "manifest.webmanifest", `"theme_color":"#fffff0"`, `"background_color":"#fffff0"`)
	for _, path := range []string{secondCard, pictureOf(t, built, "index.html", "1200x630", "Number chain")} {
		if picture := decode(t, built[path]); runsOf(picture, 0, "#fffff0") != 1 || runsOf(picture, tilesRow, "#7a2ea0") < 5 {
			t.Errorf("%s lacks the owner's colours", path)
		}
	}
}

func TestAPictureThatAppsMayDropIsWarnedOf(t *testing.T) {
	t.Parallel()
	var banner bytes.Buffer
	if err := jpeg.Encode(&banner, image.NewGray(image.Rect(0, 0, 800, 199)), nil); err != nil {
		t.Fatal(err)
	}
	got := warningsOf(t, files{
		"content/site.toml":                         smallSite + "cards = true\npreview_image = 'banner.jpg'",
		"content/static/banner.jpg":                 banner.String(),
		"content/static/" + secondCard:              photo(t) + strings.Repeat("\x00", 600_000),
		"content/static/puzzle/2026-01-05/card.png": photo(t),
	})
	if !strings.Contains(got, "banner.jpg: is 800 × 199") || !strings.Contains(got, secondCard+": is over 600 kB") || strings.Contains(got, "2026-01-05") {
		t.Errorf("the warnings are %q", got)
	}
}
