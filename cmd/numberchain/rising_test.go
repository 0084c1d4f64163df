package main

import (
	"flag"
	"io/fs"
	"testing"
	"testing/fstest"

	"numberchain"
	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/solver"
)

var wholeYear = flag.Bool("year", false, "rate a whole year of six-tile puzzles too, which is slow")

func TestRisingWeek(t *testing.T) {
	t.Parallel()
	for _, level := range puzzle.Levels() {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			means := meanRatings(t, risingSeries(t, level))
			t.Logf("from Monday: %.1f", means)
			gap := 2 // A few weeks are too few to tell one day from the next.
			if *wholeYear {
				gap = 1
			}
			for day := gap; day < 6; day++ {
				if means[day] <= means[day-gap] {
					t.Errorf("%s is no harder than %s", weekFromMonday[day], weekFromMonday[day-gap])
				}
			}
			if sunday := means[6]; sunday <= means[1] || sunday >= means[5] {
				t.Error("Sunday is not between Tuesday and Saturday")
			}
		})
	}
}

func risingSeries(t *testing.T, level string) *gen.Series {
	t.Helper()
	settings, err := fs.ReadFile(numberchain.Builtin(), "content/site.toml")
	if err != nil {
		t.Fatal(err)
	}
	sources := fstest.MapFS{"content/site.toml": {Data: withRisingWeek(settings, level)}}
	config, err := gen.ReadConfig(sources)
	if err != nil {
		t.Fatal(err)
	}
	config.Level = level
	series, err := gen.LoadSeries(config, sources)
	if err != nil {
		t.Fatal(err)
	}
	return series
}

// meanRatings returns the mean difficulty of each weekday's targets, from Monday.
func meanRatings(t *testing.T, series *gen.Series) (means [7]float64) {
	t.Helper()
	monday, _ := puzzle.ParseDate("2027-01-04")
	weeks := 52
	if series.Rules().Tiles == 6 && !*wholeYear {
		weeks = 10
	}
	for i := range 7 * weeks {
		day := series.Day(monday.AddDays(i))
		for _, target := range day.Targets {
			rating, err := solver.Rate(t.Context(), day.Rack, target.Value, solver.Options{Ops: series.RulesOn(day.Date).Ops})
			if err != nil {
				t.Fatal(err)
			}
			means[i%7] += *rating.Difficulty / float64(len(day.Targets)*weeks)
		}
	}
	return means
}
