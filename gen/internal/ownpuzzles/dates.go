package ownpuzzles

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"numberchain/gen/puzzle"
)

// A writtenDate is what one cell says, before the other rows are consulted. It may not exist.
type writtenDate struct {
	year, month, day int
	order            dateOrder
	hasDots          bool  // as in 03.04.2027
	weekdays         []int // what its weekday's name may mean, from 0 for Sunday
}

// A dateOrder is what a date shows about the order of the day and the month in its file.
type dateOrder int

const (
	showsNothing dateOrder = iota // 2027-04-03 or 3 April 2027
	dayFirst                      // 14/03/2027
	monthFirst                    // 03/14/2027
	ambiguous                     // 03/04/2027, which is stored as if the day came first
)

const dateAdvice = "write it as year-month-day, such as 2027-03-14"

var (
	midnight     = regexp.MustCompile(`(,? |t)(0?0:00(:00([.,]0+)?)?|12:00(:00)? ?a\.? ?m\.?) ?(z|utc|[+-]\d\d:?\d\d)?$`)
	timeOfDay    = regexp.MustCompile(`\d:\d\d`)
	serialNumber = regexp.MustCompile(`^(\d{5})([.,]0+)?$`)
	compactDate  = regexp.MustCompile(`^(20\d\d)(\d\d)(\d\d)$`)
	dottedDate   = regexp.MustCompile(`\d\. ?\d+\. ?\d`)
	dateChars    = regexp.MustCompile(`^[\pL\d\p{Pd} ,./]+$`)
	digitRun     = regexp.MustCompile(`\d+`)

	errNotADate = errors.New("is not a date; " + dateAdvice)
)

func isDate(text string) bool {
	_, err := parseDate(text)
	return err == nil
}

// parseDate reads the parts of a date. Its errors are worded to follow the quoted cell.
func parseDate(text string) (d writtenDate, err error) {
	text = compactDate.ReplaceAllString(midnight.ReplaceAllString(normalise(text), ""), "$1-$2-$3")
	if match := serialNumber.FindStringSubmatch(text); match != nil {
		// A spreadsheet stores a date as the days since the end of 1899.
		if date := time.Date(1899, time.December, 30+toInt(match[1]), 0, 0, 0, 0, time.UTC); date.Year()/100 == 20 {
			text = date.Format(time.DateOnly)
		}
	}
	if timeOfDay.MatchString(text) {
		return d, errors.New("has a time of day, but a puzzle lasts all day; " + dateAdvice)
	}
	numbers := digitRun.FindAllString(text, -1)
	words := slices.DeleteFunc(wordsOf(text), func(word string) bool { return slices.Contains(fillerWords, word) })

	// "mar" is March, but in French and Spanish also Tuesday. So the month is
	// taken first, and only if no number gives it.
	isAllNumbers := len(numbers) >= 3
	for i, word := range slices.Backward(words) {
		if months := lookUp(word, monthNames); !isAllNumbers && len(word) >= 3 && len(months) == 1 {
			numbers = slices.Insert(numbers, min(1, len(numbers)), strconv.Itoa(months[0]+1))
			words = slices.Delete(words, i, i+1)
			break
		}
	}
	if len(words) == 1 && len(words[0]) >= 2 {
		d.weekdays = lookUp(words[0], weekdayNames)
	}
	if !dateChars.MatchString(text) || len(words) > 0 && d.weekdays == nil {
		return d, errNotADate
	}
	d.hasDots = dottedDate.MatchString(text)
	return d.withNumbers(numbers, isAllNumbers)
}

func (d writtenDate) withNumbers(numbers []string, isAllNumbers bool) (writtenDate, error) {
	if len(numbers) == 2 {
		return d, errors.New("needs a day, a month and a year; " + dateAdvice + ", or give the column a format that shows all three")
	}
	if len(numbers) != 3 {
		return d, errNotADate
	}
	day, month, year := numbers[0], numbers[1], numbers[2]
	isYearFirst := len(day) == 4
	if isYearFirst {
		day, year = year, day
	}
	if len(year) == 2 {
		year = "20" + year
	}
	if len(day) > 2 || len(month) > 2 || len(year) != 4 || year[0] == '0' {
		return d, errNotADate
	}
	d.year, d.month, d.day = toInt(year), toInt(month), toInt(day)
	switch {
	case isYearFirst, !isAllNumbers, d.day == d.month, d.day == 0, d.month == 0:
	case d.day > 12:
		d.order = dayFirst
	case d.month > 12:
		d.order, d.day, d.month = monthFirst, d.month, d.day
	default:
		d.order = ambiguous
	}
	return d, nil
}

// toInt reads a run of digits. No digits give 0, and too many give the largest int.
func toInt(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// date checks the parts against the calendar.
func (d writtenDate) date() (puzzle.Date, error) {
	if d.month < 1 || d.month > 12 {
		return puzzle.Date{}, fmt.Errorf("does not exist: there is no month %d", d.month)
	}
	first := time.Date(d.year, time.Month(d.month), 1, 0, 0, 0, 0, time.UTC)
	if days := first.AddDate(0, 1, -1).Day(); d.day < 1 || d.day > days {
		return puzzle.Date{}, fmt.Errorf("does not exist: %s has days 1 to %d", first.Format("January 2006"), days)
	}
	date := puzzle.DateOf(first).AddDays(d.day - 1)
	if weekday := date.Time().Weekday(); d.weekdays != nil && !slices.Contains(d.weekdays, int(weekday)) {
		return puzzle.Date{}, fmt.Errorf("has the wrong weekday: %s is a %s", inWords(date), weekday)
	}
	return date, nil
}

func inWords(date puzzle.Date) string { return date.Time().Format("2 January 2006") }
