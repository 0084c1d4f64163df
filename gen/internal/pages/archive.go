package pages

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// archiveView is the data for archive.html. It links the days up to the build's;
// the script redraws it for the player's own date.
type archiveView struct {
	Year     int // 0 on the front page, which has a calendar of the latest month; a year has a list
	BuiltTo  string
	Years    []int
	Weekdays []string
	Grades   []gradeView
	Months   []monthView
}

type monthView struct {
	Name   string
	Offset int // empty cells before the 1st
	// Open has the days that have opened, latest first, and Titled those with a title, earliest first.
	Days, Open, Titled []calendarDay
}

type calendarDay struct {
	Day int
	// These are empty unless the day has a page and has opened.
	URL, Date, ISODate, Title, Rack, Targets string
	Grade                                    gradeView
}

type gradeView struct{ Name, Label string }

func viewGrade(s *site.Site, name string) gradeView {
	return gradeView{name, s.Messages.Text("grade." + name)}
}

func viewLatestMonth(s *site.Site) archiveView {
	open := s.BuiltUpTo(s.Today).Time()
	return viewArchive(s, s.Last, open.Year(), open.Month(), 1)
}

func yearPages(r *renderer) (pages []files.File, err error) {
	s := r.site
	for year := s.First.Time().Year(); year <= s.Last.Time().Year() && s.Shows("archive"); year++ {
		// It is made when it is asked for, and so after the days, whose puzzles it needs.
		pages = append(pages, files.File{
			Path:      s.Path(site.YearAddress(year)) + "index.html",
			Origin:    "the built-in archive",
			Make:      func() ([]byte, error) { return renderYear(r, year) },
			InSitemap: year <= s.BuiltUpTo(s.Today).Time().Year() && s.Number(s.Today) > 0,
		})
	}
	// A mistake in an owner's layout must stop the build before it writes.
	if len(pages) > 0 && !r.isBuiltIn("archive.html") {
		_, err = pages[0].Make()
	}
	return pages, err
}

func renderYear(r *renderer, year int) ([]byte, error) {
	s := r.site
	// A year looks no further than its own end, so that a new horizon leaves it as it was.
	yearEnd := puzzle.DateOf(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC))
	body := viewArchive(s, s.BuiltUpTo(yearEnd), year, time.December, 12)
	body.Year = year
	view := viewSection(s, "archive", body)
	view.Title, view.IsOfGame = s.Messages.Text("archive.year_title", "year", year), true
	r.setAddress(&view, site.YearAddress(year))
	return r.render("archive.html", view)
}

func viewOpenDay(s *site.Site, day puzzle.Day) calendarDay {
	spaced := func(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
	date := day.Date.String()
	return calendarDay{
		Day: day.Date.Time().Day(), URL: s.Link(site.DayAddress(date)), Date: s.Messages.LongDate(day.Date.Time()), ISODate: date,
		Title: day.Title, Rack: spaced(day.Rack), Targets: spaced(day.TargetValues()), Grade: viewGrade(s, day.Grade),
	}
}

// viewArchive shows count months up to the latest, in falling order, less those with no open puzzle.
func viewArchive(s *site.Site, builtTo puzzle.Date, year int, latest time.Month, count int) archiveView {
	view := archiveView{BuiltTo: builtTo.String(), Weekdays: s.Messages.WeekdayHeadings()}
	for _, name := range site.Grades {
		view.Grades = append(view.Grades, viewGrade(s, name))
	}
	lastOpen := s.BuiltUpTo(s.Today)
	for y := lastOpen.Time().Year(); y >= s.First.Time().Year(); y-- {
		view.Years = append(view.Years, y)
	}
	for back := range time.Month(count) {
		start := time.Date(year, latest-back, 1, 0, 0, 0, 0, time.UTC)
		month := monthView{Name: s.Messages.MonthHeading(start), Offset: s.Messages.Column(start)}
		for day := start; day.Month() == start.Month(); day = day.AddDate(0, 0, 1) {
			cell := calendarDay{Day: day.Day()}
			if date := puzzle.DateOf(day); date.Sub(s.First) >= 0 && date.Sub(lastOpen) <= 0 {
				cell = viewOpenDay(s, s.Series.Day(date))
				if month.Open = append(month.Open, cell); cell.Title != "" {
					month.Titled = append(month.Titled, cell)
				}
			}
			month.Days = append(month.Days, cell)
		}
		if slices.Reverse(month.Open); len(month.Open) > 0 {
			view.Months = append(view.Months, month)
		}
	}
	return view
}
