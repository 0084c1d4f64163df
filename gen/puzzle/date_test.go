package puzzle

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func mustParse(t testing.TB, text string) Date {
	t.Helper()
	date, err := ParseDate(text)
	if err != nil {
		t.Fatal(err)
	}
	return date
}

func TestParseDateRefusals(t *testing.T) {
	for text, reason := range map[string]string{
		"2026-02-29":           "February 2026 has days 01 to 28",
		"2100-02-29":           "February 2100 has days 01 to 28",
		"2026-04-00":           "April 2026 has days 01 to 30",
		"2026-25-12":           "the month comes second",
		"0000-01-01":           "0001 to 9999",
		"03/04/2026":           "ambiguous: write it as year-month-day, 2026-04-03 or 2026-03-04",
		"14/03/2026":           "has the year last: write it as year-month-day, 2026-03-14",
		"3/14/26":              "has the year last: write it as year-month-day, 2026-03-14",
		"04.04.2026":           "has the year last: write it as year-month-day, 2026-04-04",
		"31/04/2026":           "not a date",
		"3.4.26":               "ambiguous",
		"":                     "not a date",
		"tomorrow":             "not a date",
		"2026-1-2":             "not a date",
		"2026/01/02":           "not a date",
		"10000-01-01":          "not a date",
		"2026-01-02\n":         "not a date",
		"2026-01-02T00:00:00Z": "not a date",
	} {
		_, err := ParseDate(text)
		if err == nil || !strings.Contains(err.Error(), reason) || !strings.Contains(err.Error(), strconv.Quote(text)) {
			t.Errorf("ParseDate(%q): got %v, want the input and %q", text, err, reason)
		}
	}
}

func TestDatesAgreeWithTheCalendar(t *testing.T) {
	first, last := mustParse(t, "0001-01-01"), mustParse(t, "9999-12-31")
	if days := last.Sub(first); days != 3_652_058 || first.IsZero() {
		t.Fatalf("%q to %q is %d days", first, last, days)
	}
	rapid.Check(t, func(t *rapid.T) {
		days := rapid.IntRange(0, last.Sub(first)).Draw(t, "days")
		date, want := first.AddDays(days), time.Date(1, 1, 1+days, 0, 0, 0, 0, time.UTC)
		if !date.Time().Equal(want) || DateOf(want) != date || first.Sub(date) != -days {
			t.Fatalf("got %v, want %v", date, want)
		}
		if parsed, err := ParseDate(date.String()); err != nil || parsed != date {
			t.Fatalf("%v reads back as %v, %v", date, parsed, err)
		}
	})
}

func TestDateOfKeepsTheZone(t *testing.T) {
	instant := time.Date(2026, 12, 25, 10, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{-11: "2026-12-24", 0: "2026-12-25", 14: "2026-12-26"} {
		if got := DateOf(instant.In(time.FixedZone("", hours*3600))); got.String() != want {
			t.Errorf("at UTC%+d: got %v, want %s", hours, got, want)
		}
	}
}

func TestDateInJSON(t *testing.T) {
	var date Date
	if err := json.Unmarshal([]byte(`"2024-02-30"`), &date); err == nil || !date.IsZero() || date.String() != "" {
		t.Errorf("a day that does not exist gave %q, %v", date, err)
	}
	const leapDay = `"2024-02-29"`
	if err := json.Unmarshal([]byte(leapDay), &date); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(date); err != nil || string(got) != leapDay {
		t.Errorf("got %s, %v; want %s", got, err, leapDay)
	}
}
