package gen_test

import (
	"testing"

	"numberchain/gen"
)

func TestGradesAreQuartersOfEachLastingSetOfRules(t *testing.T) {
	t.Parallel()
	first, change := date("2026-01-01"), date("2027-01-01")
	before := seriesOf(t, gen.Config{First: first, Level: "junior"})
	series := seriesOf(t, gen.Config{First: first, Level: "junior", Schedule: []gen.ScheduleEntry{
		{From: change, Level: "easy"},
		{From: date("2028-02-01"), Until: date("2028-02-07"), Level: "classic"},
	}})
	for year := range 2 {
		counts := map[string]int{}
		for i := range 365 {
			day := series.Day(first.AddDays(365*year + i))
			counts[day.Grade]++
			if year == 0 && day.Grade != before.Day(day.Date).Grade {
				t.Fatalf("a later entry changed the grade of %s", day.Date)
			}
		}
		for grade, share := range map[string]float64{"gentle": 0.25, "steady": 0.5, "tough": 0.25} {
			if got := float64(counts[grade]) / 365; got < share-0.1 || got > share+0.1 {
				t.Errorf("in year %d, %.2f of days are %s", year, got, grade)
			}
		}
	}
	if grade := series.Day(date("2028-02-03")).Grade; grade != "tough" {
		t.Errorf("a classic day among easy ones is %s", grade)
	}
}
