package gen

import (
	"strconv"
	"time"

	"numberchain/gen/puzzle"
)

// archiveView is the dot in archive.html. It links the days up to the build's;
// the script redraws it for the player's own date.
type archiveView struct {
	Year    int // 0 on the front page, which shows the latest twelve months
	BuiltTo string
	Years   []int
	Months  []monthView
}

type monthView struct {
	Name   string
	Offset int // empty cells before the 1st, in weeks that start on Monday
	Days   []calendarDay
}

type calendarDay struct {
	Day int
	URL string // empty unless the day has a page and has opened
}

func (p *planner) addArchive() error {
	if !p.shows("archive") {
		return nil
	}
	open := p.lastOpen().Time()
	if err := p.addCalendars(0, p.last, p.months(open.Year(), open.Month())); err != nil {
		return err
	}
	for year := p.First.Time().Year(); year <= p.last.Time().Year(); year++ {
		// A year looks no further than its own end, so that a new horizon leaves it as it was.
		yearEnd := puzzle.DateOf(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC))
		if err := p.addCalendars(year, earlier(yearEnd, p.last), p.months(year, time.December)); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addCalendars(year int, builtTo puzzle.Date, months []monthView) error {
	body := archiveView{Year: year, BuiltTo: builtTo.String(), Months: months}
	for y := p.lastOpen().Time().Year(); y >= p.First.Time().Year(); y-- {
		body.Years = append(body.Years, y)
	}
	const origin = "the built-in archive"
	view := sectionView("archive", body)
	if year == 0 {
		return p.addMainPage("archive/", origin, "archive.html", view)
	}
	address := "archive/" + strconv.Itoa(year) + "/"
	view.Title = "Puzzles of " + strconv.Itoa(year)
	if len(months) > 0 {
		p.listed = append(p.listed, address)
	}
	return p.addPage(address, origin, "archive.html", view)
}

// months lists the twelve months up to the given one, latest first, less those with no open puzzle.
func (p *planner) months(year int, latest time.Month) []monthView {
	var months []monthView
	for back := range time.Month(12) {
		start := time.Date(year, latest-back, 1, 0, 0, 0, 0, time.UTC)
		month := monthView{Name: start.Format("January 2006"), Offset: (int(start.Weekday()) + 6) % 7}
		hasPuzzle := false
		for day := start; day.Month() == start.Month(); day = day.AddDate(0, 0, 1) {
			cell := calendarDay{Day: day.Day()}
			if date := puzzle.DateOf(day); date.Sub(p.First) >= 0 && date.Sub(p.lastOpen()) <= 0 {
				cell.URL, hasPuzzle = p.link(dayAddress(date.String())), true
			}
			month.Days = append(month.Days, cell)
		}
		if hasPuzzle {
			months = append(months, month)
		}
	}
	return months
}
