package gen_test

import (
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

func Example() {
	// For a folder on disk, use os.DirFS.
	dir := fstest.MapFS{"content/site.toml": {Data: []byte(`level = "junior"`)}}
	config, err := gen.ReadConfig(dir)
	if err != nil {
		log.Fatal(err)
	}
	config.Today = puzzle.DateOf(time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC))

	series, err := gen.LoadSeries(config, dir)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(series.Day(config.Today).Rack)

	site, err := gen.Load(config, dir)
	if err != nil {
		log.Fatal(err)
	}
	page, err := site.ReadFile("puzzle/2026-12-25/index.html")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.15s\n", page)
	// Output:
	// [9 8 5 4]
	// <!doctype html>
}
