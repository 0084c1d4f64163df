package published

import (
	"os"
	"testing"
	"testing/fstest"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

func TestTheSampleOfVersion1StillMatchesItsSite(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../../tests/samples/deployed-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	sample, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	sources := fstest.MapFS{
		"content/site.toml":   {Data: []byte("seed = 'club'\nfirst = 2024-01-01")},
		"content/puzzles.csv": {Data: []byte("date,tiles,targets\n2024-01-02,4 5 9,41\n2024-01-09,3 4 5,17")},
	}
	config, err := gen.ReadConfig(sources)
	if err != nil {
		t.Fatal(err)
	}
	series, err := gen.LoadSeries(config, sources)
	if err != nil {
		t.Fatal(err)
	}
	today, _ := puzzle.ParseDate("2025-01-01")
	if differences := sample.Differences(Of(config, series), today); differences != nil {
		t.Errorf("the sample differs from its own site: %q", differences)
	}
}
