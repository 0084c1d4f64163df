package pages

import (
	"time"

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// archiveView is the data for archive.html. It links the days up to the build's;
// the script redraws it for the player's own date.
type archiveView struct {
	Year     int // 0 on the front page, which shows the latest twelve months
	BuiltTo  string
	Years    []int
	Weekdays []string
	Months   []monthView
}

type monthView struct {
	Name   string
	Offset int // empty cells before the 1st
	Days   []calendarDay
	Titled []calendarDay
}

type calendarDay struct {
	Day int
	// These are empty unless the day has a page and has opened.
	URL, Date, Title string
}

func viewLatestMonths(s *site.Site) archiveView {
	open := s.BuiltUpTo(s.Today).Time()
	return viewArchive(s, s.Last, open.Year(), open.Month())
}

func yearPages(r *renderer) (pages []files.File, err error) {
	s := r.site
	for year := s.First.Time().Year(); year <= s.Last.Time().Year() && s.Shows("archive"); year++ {
		// A year looks no further than its own end, so that a new horizon leaves it as it was.
		yearEnd := puzzle.DateOf(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC))
		body := viewArchive(s, s.BuiltUpTo(yearEnd), year, time.December)
		body.Year = year
		view := viewSection(s, "archive", body)
		view.IsOfGame = true
		view.Title = s.Messages.Text("archive.year_title", "year", year)
		page, err := r.page(site.YearAddress(year), "the built-in archive", "archive.html", view)
		if err != nil {
			return nil, err
		}
		page.InSitemap = len(body.Months) > 0
		pages = append(pages, page)
	}
	return pages, nil
}

// viewArchive shows the twelve months up to the given one, latest first, less those with no open puzzle.
func viewArchive(s *site.Site, builtTo puzzle.Date, year int, latest time.Month) archiveView {
	view := archiveView{BuiltTo: builtTo.String(), Weekdays: s.Messages.WeekdayHeadings()}
	lastOpen := s.BuiltUpTo(s.Today)
	for y := lastOpen.Time().Year(); y >= s.First.Time().Year(); y-- {
		view.Years = append(view.Years, y)
	}
	for back := range time.Month(12) {
		start := time.Date(year, latest-back, 1, 0, 0, 0, 0, time.UTC)
		month := monthView{Name: s.Messages.MonthHeading(start), Offset: s.Messages.Column(start)}
		hasPuzzle := false
		for day := start; day.Month() == start.Month(); day = day.AddDate(0, 0, 1) {
			cell := calendarDay{Day: day.Day()}
			if date := puzzle.DateOf(day); date.Sub(s.First) >= 0 && date.Sub(lastOpen) <= 0 {
				cell.URL, cell.Date, hasPuzzle = s.Link(site.DayAddress(date.String())), s.Messages.LongDate(day), true
				if cell.Title = s.Series.TitleOn(date); cell.Title != "" {
					month.Titled = append(month.Titled, cell)
				}
			}
			month.Days = append(month.Days, cell)
		}
		if hasPuzzle {
			view.Months = append(view.Months, month)
		}
	}
	return view
}
