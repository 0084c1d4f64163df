package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Date is a day of the Gregorian calendar, with no time and no zone.
// Dates can be compared with ==. The zero Date is unset.
//
// Only the years 0001 to 9999 can be written and read back.
type Date struct {
	ordinal int // 1 on 0001-01-01
}

const (
	secondsPerDay    = 24 * 60 * 60
	unixEpochOrdinal = 719163
)

var (
	yearFirst = regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)$`)
	yearLast  = regexp.MustCompile(`^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})$`)
)

// ParseDate reads a date written as YYYY-MM-DD, and in no other way.
func ParseDate(text string) (Date, error) {
	fields := yearFirst.FindStringSubmatch(text)
	if fields == nil {
		return Date{}, formatError(text)
	}

	// The pattern lets only short runs of digits through, so these cannot fail.
	year, _ := strconv.Atoi(fields[1])
	month, _ := strconv.Atoi(fields[2])
	day, _ := strconv.Atoi(fields[3])

	if year < 1 {
		return Date{}, fmt.Errorf("date %q does not exist: years run from 0001 to 9999", text)
	}
	if month < 1 || month > 12 {
		return Date{}, fmt.Errorf("date %q does not exist: the month comes second, from 01 to 12", text)
	}
	first := time.Date(year, time.Month(month), 1, 0, 0, 0, 0, time.UTC)
	if days := first.AddDate(0, 1, -1).Day(); day < 1 || day > days {
		return Date{}, fmt.Errorf("date %q does not exist: %s has days 01 to %d", text, first.Format("January 2006"), days)
	}
	return DateOf(first).AddDays(day - 1), nil
}

// formatError says how to write a date that is in another form.
func formatError(text string) error {
	const advice = "write it as year-month-day"
	switch readings := yearLastReadings(text); len(readings) {
	case 0:
		return fmt.Errorf("%q is not a date: %s, such as 2026-12-25", text, advice)
	case 1:
		return fmt.Errorf("date %q has the year last: %s, %s", text, advice, readings[0])
	default:
		return fmt.Errorf("date %q is ambiguous: %s, %s or %s", text, advice, readings[0], readings[1])
	}
}

// yearLastReadings returns the dates that a text such as 03/04/2026 may mean.
func yearLastReadings(text string) (readings []Date) {
	fields := yearLast.FindStringSubmatch(text)
	if fields == nil {
		return nil
	}
	for _, layout := range []string{"2 1 2006", "1 2 2006", "2 1 06", "1 2 06"} {
		if t, err := time.Parse(layout, strings.Join(fields[1:], " ")); err == nil && t.Year() > 0 {
			readings = append(readings, DateOf(t))
		}
	}
	return slices.Compact(readings)
}

// DateOf returns the date of t in t's own time zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Date{int(midnight.Unix()/secondsPerDay) + unixEpochOrdinal}
}

// IsZero reports whether d is unset.
func (d Date) IsZero() bool { return d == Date{} }

// AddDays returns the date n days after d, or before it if n is negative.
func (d Date) AddDays(n int) Date { return Date{d.ordinal + n} }

// Sub returns the number of days from other to d: negative if d is earlier.
func (d Date) Sub(other Date) int { return d.ordinal - other.ordinal }

// Time returns midnight UTC at the start of d.
func (d Date) Time() time.Time {
	return time.Unix(int64(d.ordinal-unixEpochOrdinal)*secondsPerDay, 0).UTC()
}

// String writes d as YYYY-MM-DD, and an unset date as "".
func (d Date) String() string {
	if d.IsZero() {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// MarshalText writes d as [Date.String] does.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date as [ParseDate] does.
func (d *Date) UnmarshalText(text []byte) error {
	parsed, err := ParseDate(string(text))
	if err != nil {
		return err
	}
	*d = parsed
	return nil
}
