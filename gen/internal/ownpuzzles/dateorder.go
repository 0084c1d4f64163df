package ownpuzzles

import (
	"cmp"
	"errors"
	"fmt"

	"numberchain/gen/puzzle"
)

// A dateReader reads the dates of one file, where a row such as 14/03/2027
// settles what 03/04/2027 means.
type dateReader struct {
	dayFirst, monthFirst *row // the first row that can be read only in that order, if there is one
}

// newDateReader finds the order of the file's dates, and reports rows that disagree on it.
func newDateReader(rows []row, found *report) dateReader {
	var reader dateReader
	for i := range rows {
		written, err := parseDate(rows[i].date)
		if err != nil || !written.maySwap {
			continue
		}
		_, dayFirstErr := written.date()
		_, monthFirstErr := written.swapped().date()
		if dayFirstErr == nil && written.day > 12 {
			reader.dayFirst = cmp.Or(reader.dayFirst, &rows[i])
		}
		if monthFirstErr == nil && written.month > 12 {
			reader.monthFirst = cmp.Or(reader.monthFirst, &rows[i])
		}
	}
	if day, month := reader.dayFirst, reader.monthFirst; day != nil && month != nil {
		found.fail(max(day.line, month.line), "%s on line %d has the day first, but %s on line %d has the month first; write every date the same way, best as year-month-day",
			quote(day.date), day.line, quote(month.date), month.line)
	}
	return reader
}

func (r dateReader) read(cell string) (puzzle.Date, error) {
	if cell == "" {
		return puzzle.Date{}, errors.New("there is no date; " + howToWriteDates)
	}
	written, err := parseDate(cell)
	var date puzzle.Date
	if err == nil {
		date, err = r.settle(written)
	}
	if err != nil {
		return puzzle.Date{}, fmt.Errorf("%s %w", quote(cell), err)
	}
	return date, nil
}

func (r dateReader) settle(d writtenDate) (puzzle.Date, error) {
	switch {
	case !d.maySwap, d.day == d.month, d.day > 12, d.day == 0, d.month == 0:
		return d.date()
	case d.month > 12:
		return d.swapped().date()
	case r.monthFirst == nil && (r.dayFirst != nil || d.dotted):
		// Every country that writes dots, with the year last, puts the day first.
		return d.date()
	case r.monthFirst != nil && r.dayFirst == nil && !d.dotted:
		return d.swapped().date()
	}

	// Both dates exist, so only a weekday can rule one out.
	dayFirst, dayFirstErr := d.date()
	monthFirst, monthFirstErr := d.swapped().date()
	if monthFirstErr != nil {
		return dayFirst, dayFirstErr
	}
	if dayFirst.IsZero() {
		return monthFirst, nil
	}
	return puzzle.Date{}, fmt.Errorf("is ambiguous: write %s for %s, or %s for %s; if the spreadsheet changes it back, give the column a date format that names the month",
		dayFirst, inWords(dayFirst), monthFirst, inWords(monthFirst))
}
