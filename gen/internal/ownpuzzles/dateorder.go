package ownpuzzles

import (
	"errors"
	"fmt"

	"numberchain/gen/puzzle"
)

// A dateReader reads the dates of one file, where a row such as 14/03/2027 settles what 03/04/2027 means.
type dateReader struct{ hasDayFirst, hasMonthFirst bool }

// newDateReader finds the order of the file's dates, and reports rows that disagree on it.
func newDateReader(records []record, problems *report) dateReader {
	examples := map[dateOrder]cell{}
	for _, r := range records {
		c := r.first(dateField).cell
		written, _ := parseDate(c.text) // read reports any mistake.
		if _, err := written.date(); err == nil && examples[written.order].text == "" {
			examples[written.order] = c
		}
	}
	day, hasDayFirst := examples[dayFirst]
	month, hasMonthFirst := examples[monthFirst]
	if hasDayFirst && hasMonthFirst {
		problems.fail(position{max(day.line, month.line), day.column},
			"%s on %s has the day first, but %s on %s has the month first; write every date the same way, best as year-month-day",
			quote(day.text), problems.lineName(day.line), quote(month.text), problems.lineName(month.line))
	}
	return dateReader{hasDayFirst, hasMonthFirst}
}

func (r dateReader) read(text string) (date puzzle.Date, err error) {
	if text == "" {
		return date, errors.New("there is no date; " + dateAdvice)
	}
	written, err := parseDate(text)
	if err == nil {
		date, err = r.resolve(written)
	}
	if err != nil {
		return date, fmt.Errorf("%s %w", quote(text), err)
	}
	return date, nil
}

func (r dateReader) resolve(written writtenDate) (puzzle.Date, error) {
	date, err := written.date()
	// Every country that writes dots, with the year last, puts the day first.
	isDayFirst := r.hasDayFirst || written.hasDots
	if written.order != ambiguous || isDayFirst && !r.hasMonthFirst {
		return date, err
	}
	written.day, written.month = written.month, written.day
	swapped, swappedErr := written.date()
	// Both dates exist, so an error means that a weekday rules that one out.
	switch {
	case r.hasMonthFirst && !isDayFirst, err != nil && swappedErr == nil:
		return swapped, swappedErr
	case swappedErr != nil:
		return date, err
	}
	return puzzle.Date{}, fmt.Errorf("is ambiguous: write %s for %s, or %s for %s; if the spreadsheet changes it back, give the column a date format that names the month",
		date, inWords(date), swapped, inWords(swapped))
}
