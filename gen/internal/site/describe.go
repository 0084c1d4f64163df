package site

import (
	"strconv"
	"strings"

	"numberchain/gen/puzzle"
)

// DayTitle names a day by its number and date, after any title that the owner gave it.
func (s *Site) DayTitle(own, number, date string) string {
	title := s.Messages.Text("day.title", "number", number, "date", date)
	if own != "" {
		return own + " · " + title
	}
	return title
}

// DescribeDay lists a day's tiles and targets in one sentence of plain text. It reveals no solution.
func (s *Site) DescribeDay(day puzzle.Day) string {
	return s.Messages.Text("day.description", "targets", s.listOf(day.TargetValues()), "tiles", s.listOf(day.Rack))
}

// listOf writes numbers as in "75, 4 and 1". They have no separators of their own, as on the board.
func (s *Site) listOf(numbers []int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return s.Messages.Text("day.list_end", "others", strings.Join(words[:last], ", "), "last", words[last])
}
