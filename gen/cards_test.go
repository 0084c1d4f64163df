package gen_test

import (
	"fmt"
	"image"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

const secondCard = "puzzle/2025-12-31/card.png"

func withCards(c *gen.Config) { c.Cards = true }

func decode(t *testing.T, data string) image.Image {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size != image.Pt(1200, 630) {
		t.Fatalf("the size is %v", size)
	}
	return picture
}

// runsOf counts the stretches of one colour, such as "#1f4fc4", along a row of a picture.
func runsOf(picture image.Image, y int, colour string) (runs int) {
	previous := ""
	for x := range picture.Bounds().Dx() {
		r, g, b, _ := picture.At(x, y).RGBA()
		here := fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
		if here == colour && previous != colour {
			runs++
		}
		previous = here
	}
	return runs
}

// These rows cross the targets and the tiles of a card with no title, above their numbers.
const targetsRow, tilesRow = 220, 436

func cardOf(t *testing.T, sources files, adjust ...func(*gen.Config)) string {
	t.Helper()
	site, err := load(sources, append(adjust, withCards)...)
	if err != nil {
		t.Fatal(err)
	}
	data, err := site.ReadFile(secondCard)
	if err != nil {
		t.Fatal(err)
	}
	if len(data) > 15_000 {
		t.Errorf("the card has %d bytes", len(data))
	}
	return string(data)
}

func TestACardShowsEachTileAndTargetOfItsLevel(t *testing.T) {
	t.Parallel()
	for _, level := range puzzle.Levels() {
		rules, _ := puzzle.Level(level)
		card := decode(t, cardOf(t, nil, func(c *gen.Config) { c.Level = level }))
		if tiles, targets := runsOf(card, tilesRow, "#1f4fc4"), runsOf(card, targetsRow, "#ffffff"); tiles != rules.Tiles || targets != len(rules.Steps) {
			t.Errorf("%s has %d tiles and %d targets", level, tiles, targets)
		}
	}
}

func TestACardFollowsItsPuzzleAndLanguage(t *testing.T) {
	t.Parallel()
	own := func(row string) files {
		return files{"content/puzzles.csv": "date,tiles,targets,title\n2025-12-31," + row}
	}
	plain := cardOf(t, own("3 4,12,"))
	for change, card := range map[string]string{
		"tiles":    cardOf(t, own("2 6,12,")),
		"target":   cardOf(t, own("3 4,7,")),
		"title":    cardOf(t, own("3 4,12,Pi day")),
		"language": cardOf(t, own("3 4,12,"), in("fr")),
		"number":   cardOf(t, own("3 4,12,"), func(c *gen.Config) { c.First = date("2025-12-01") }),
	} {
		if card == plain {
			t.Errorf("another %s gives the same card", change)
		}
	}
	if cardOf(t, own("3 4,12,数字の日")) != plain {
		t.Error("a title that the font lacks leaves a mark")
	}
}

func TestTheFullestCardKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	const title = "The quick brown fox jumps over the lazy dog: Ελληνικά, Кириллица & <b>WXYZ</b>!?"
	sources := files{"content/puzzles.csv": "date,tiles,targets,title\n2025-12-31,1000 987 654 321 75 48,1987 1641 8640 3600,\"" + title + `"`}
	decode(t, cardOf(t, sources, func(c *gen.Config) { c.Title = strings.ToUpper(title + title) }))
}

func TestCardsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := build(t, nil, withCards)
	runtime.GOMAXPROCS(8)
	for path, data := range build(t, nil, withCards) {
		if data != one[path] {
			t.Errorf("%s differs", path)
		}
	}
}

// BenchmarkCard makes the cards of four years in turn. The time includes drawing each day's puzzle.
func BenchmarkCard(b *testing.B) {
	site, err := load(files{"content/site.toml": "cards = true"})
	if err != nil {
		b.Fatal(err)
	}
	cards := slices.DeleteFunc(site.Paths(), func(path string) bool { return !strings.HasSuffix(path, "/card.png") })
	made, total, largest := 0, 0, 0
	for b.Loop() {
		data, err := site.ReadFile(cards[made%len(cards)])
		if err != nil {
			b.Fatal(err)
		}
		made, total, largest = made+1, total+len(data), max(largest, len(data))
	}
	b.ReportMetric(float64(total/made), "bytes/card")
	b.ReportMetric(float64(largest), "bytes-at-most")
}
