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

// A writtenDate is what one cell says, before the other rows are consulted.
type writtenDate struct {
	year, month, day int
	// In 03/04/2027 the day and the month may be the other way round. They are
	// stored as if the day came first.
	maySwap  bool
	dotted   bool           // as in 03.04.2027
	weekdays []time.Weekday // what the name of a weekday, if there is one, may mean
}

const howToWriteDates = "write it as year-month-day, such as 2027-03-14"

var (
	midnight     = regexp.MustCompile(`(,? |t)(0?0:00(:00([.,]0+)?)?|12:00(:00)? ?a\.? ?m\.?) ?(z|utc|[+-]\d\d:?\d\d)?$`)
	timeOfDay    = regexp.MustCompile(`\d:\d\d`)
	serialNumber = regexp.MustCompile(`^(\d{5})([.,]0+)?$`)
	compactDate  = regexp.MustCompile(`^(20\d\d)(\d\d)(\d\d)$`)
	dottedDate   = regexp.MustCompile(`\d\. ?\d+\. ?\d`)
	dateText     = regexp.MustCompile(`^[\pL\d\p{Pd} ,./]+$`)
	letterRuns   = regexp.MustCompile(`\pL+`)
	digitRuns    = regexp.MustCompile(`\d+`)

	errNotADate = errors.New("is not a date; " + howToWriteDates)
)

func isDate(cell string) bool {
	_, err := parseDate(cell)
	return err == nil
}

// parseDate reads the parts of a date, which may not exist. Its errors follow the quoted cell.
func parseDate(cell string) (writtenDate, error) {
	text := midnight.ReplaceAllString(simplifyValue(cell), "")
	if match := serialNumber.FindStringSubmatch(text); match != nil {
		return fromSerialNumber(toInt(match[1]))
	}
	if timeOfDay.MatchString(text) {
		return writtenDate{}, errors.New("has a time of day, but a puzzle lasts all day; " + howToWriteDates)
	}
	if !dateText.MatchString(text) {
		return writtenDate{}, errNotADate
	}
	numbers := digitRuns.FindAllString(compactDate.ReplaceAllString(text, "$1-$2-$3"), -1)
	words := slices.DeleteFunc(letterRuns.FindAllString(text, -1), func(word string) bool { return slices.Contains(fillerWords, word) })

	var d writtenDate
	// "mar" is March, but in French and Spanish also Tuesday. So the month is
	// taken first, and only if no number gives it.
	if len(numbers) < 3 {
		for i, word := range slices.Backward(words) {
			if d.month = monthNamed(word); d.month != 0 {
				words = slices.Delete(words, i, i+1)
				break
			}
		}
	}
	if len(words) > 0 {
		if d.weekdays = weekdaysNamed(words[0]); d.weekdays == nil || len(words) > 1 {
			return writtenDate{}, errNotADate
		}
	}
	d.dotted = dottedDate.MatchString(text)
	return d.withNumbers(numbers)
}

// withNumbers fills in what the name of a month has not.
func (d writtenDate) withNumbers(numbers []string) (writtenDate, error) {
	if d.month != 0 {
		numbers = slices.Insert(numbers, min(1, len(numbers)), strconv.Itoa(d.month))
	}
	if len(numbers) == 2 {
		return writtenDate{}, errors.New("needs a day, a month and a year; " + howToWriteDates + ", or give the column a format that shows all three")
	}
	if len(numbers) != 3 {
		return writtenDate{}, errNotADate
	}
	day, month, year := numbers[0], numbers[1], numbers[2]
	if len(day) == 4 {
		day, year = year, day
	} else {
		d.maySwap = d.month == 0
	}
	if len(year) == 2 {
		year = "20" + year
	}
	if len(day) > 2 || len(month) > 2 || len(year) != 4 || year[0] == '0' {
		return writtenDate{}, errNotADate
	}
	d.year, d.month, d.day = toInt(year), toInt(month), toInt(day)
	return d, nil
}

// fromSerialNumber reads a date as a spreadsheet stores it, in days since the end of 1899.
func fromSerialNumber(days int) (writtenDate, error) {
	year, month, day := time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC).Date()
	if year < 2000 || year > 2099 {
		return writtenDate{}, errNotADate
	}
	return writtenDate{year: year, month: int(month), day: day}, nil
}

// toInt reads a short run of digits, which cannot fail.
func toInt(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (d writtenDate) swapped() writtenDate {
	d.day, d.month = d.month, d.day
	return d
}

// date checks the parts against the calendar. Its errors follow the quoted cell.
func (d writtenDate) date() (puzzle.Date, error) {
	if d.month < 1 || d.month > 12 {
		return puzzle.Date{}, fmt.Errorf("does not exist: there is no month %d", d.month)
	}
	first := time.Date(d.year, time.Month(d.month), 1, 0, 0, 0, 0, time.UTC)
	if days := first.AddDate(0, 1, -1).Day(); d.day < 1 || d.day > days {
		return puzzle.Date{}, fmt.Errorf("does not exist: %s has days 1 to %d", first.Format("January 2006"), days)
	}
	date := puzzle.DateOf(first).AddDays(d.day - 1)
	if weekday := date.Time().Weekday(); d.weekdays != nil && !slices.Contains(d.weekdays, weekday) {
		return puzzle.Date{}, fmt.Errorf("has the wrong weekday: %s is a %s", inWords(date), weekday)
	}
	return date, nil
}

func inWords(date puzzle.Date) string { return date.Time().Format("2 January 2006") }
