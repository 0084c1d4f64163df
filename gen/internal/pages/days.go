package pages

import (
	"html"
	"html/template"
	"strconv"
	"sync"

	"numberchain/gen/internal/cards"
	"numberchain/gen/internal/files"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/stencil"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

// dayView is the data for day.html.
type dayView struct {
	Number, Date string
	// Title is empty unless the owner has given the puzzle one.
	Title string
	// Description names the tiles and targets.
	Description string
	// In English these read "Fri 4 Jul 2031" and "Friday 4 July 2031".
	ShortDate, LongDate string
	// Previous and Next are addresses within the site. #1 has no Previous.
	Previous, Next string
	// BuiltTo is a date up to which scripts may rely on pages. It looks no
	// further than tomorrow, so that a new horizon leaves this page as it was.
	BuiltTo string
	Signs   string
	Rack    []string
	Targets []targetView
	JSON    template.JS
}

type targetView struct {
	Value string
	Way   []stepView
}

type stepView struct{ Sum, Result string }

// dayMaker makes the page of any day. It is safe for concurrent use.
type dayMaker func(puzzle.Date) ([]byte, error)

func dayPages(r *renderer) ([]files.File, error) {
	s := r.site
	var makeDay dayMaker = func(date puzzle.Date) ([]byte, error) {
		card, isSupplied := r.cards.Supplied[date]
		if !isSupplied {
			card = cards.Drawn(s, date.String())
		}
		return renderDay(r, viewDay(s, s.Series.Day(date), unchanged, unchanged), card)
	}
	// #1 is made now, so that a mistake in a layout stops the build before it writes.
	_, err := makeDay(s.First)
	// An owner's layouts may compute with a day's values, which a stencil's markers do not allow.
	if err == nil && r.isBuiltIn("day.html") && r.isBuiltIn("frame.html") {
		makeDay = withStencils(r, makeDay)
	}
	if err != nil {
		return nil, err
	}
	pages := make([]files.File, 0, s.Number(s.Last))
	for date := s.First; date.Sub(s.Last) <= 0; date = date.AddDays(1) {
		pages = append(pages, files.File{
			Path:      s.InGame(site.DayAddress(date.String())) + "index.html",
			Origin:    "the built-in puzzle page",
			Make:      func() ([]byte, error) { return makeDay(date) },
			InSitemap: date.Sub(s.Today) <= 0,
		})
	}
	return pages, nil
}

// A dayShape is all that two days must share for one stencil to make both their pages.
type dayShape struct {
	tiles        int
	steps        [4]int
	signs, title string
}

// withStencils runs the layouts once for each shape of day, and cuts the pages from that, which is some 15 times as quick.
func withStencils(r *renderer, renderInFull dayMaker) dayMaker {
	s := r.site
	var stencils sync.Map // from a dayShape to its *stencil.Stencil
	return func(date puzzle.Date) ([]byte, error) {
		// #1 has no day before it, and the others here are each of their own kind.
		_, isOwn := s.Series.Own[date]
		if _, hasOwnCard := r.cards.Supplied[date]; isOwn || hasOwnCard || date == s.First {
			return renderInFull(date)
		}
		day, rules := s.Series.Day(date), s.Series.RulesOn(date)
		shape := dayShape{tiles: rules.Tiles, signs: rules.Ops, title: day.Title}
		copy(shape.steps[:], rules.Steps)
		cut, ok := stencils.Load(shape)
		if !ok {
			var err error
			if cut, err = cutStencil(r, day); err != nil {
				return nil, err
			}
			stencils.Store(shape, cut)
		}
		values := make([]string, 0, 64)
		viewDay(s, day, func(value string) string {
			values = append(values, value)
			return value
		}, html.EscapeString)
		return cut.(*stencil.Stencil).Fill(values), nil
	}
}

func cutStencil(r *renderer, day puzzle.Day) (*stencil.Stencil, error) {
	count := 0
	marked := viewDay(r.site, day, func(string) string {
		count++
		return stencil.Marker(count - 1)
	}, unchanged)
	page, err := renderDay(r, marked, cards.Drawn(r.site, marked.Date))
	return stencil.Cut(page, count), err
}

func unchanged(text string) string { return text }

func renderDay(r *renderer, day dayView, card cards.Picture) ([]byte, error) {
	s := r.site
	view := pageView{
		Title:       s.Messages.Text("day.with_answers", "day", s.DayTitle(day.Title, day.Number, day.LongDate)),
		Description: day.Description + " " + s.Messages.Text("day.has_answers"),
		IsOfGame:    true,
		IsDay:       true,
		Body:        day,
	}
	r.setAddress(&view, site.DayAddress(day.Date))
	if s.Cards {
		view.Picture = viewPicture(s, card, day.Description)
	}
	return r.render("day.html", view)
}

// viewDay passes each of a page's values through slot, always in the same order.
// Words from the catalogue go through escape first, since a stencil escapes nothing.
func viewDay(s *site.Site, day puzzle.Day, slot, escape func(string) string) dayView {
	date := day.Date
	rules := s.Series.RulesOn(date)
	tomorrow := date.AddDays(1)
	next := site.DayAddress(tomorrow.String())
	if date == s.Last {
		next = "?date=" + tomorrow.String()
	}
	view := dayView{
		JSON:      template.JS(slot(puzzlejson.ForPlayer(day, rules))),
		Title:     day.Title,
		Number:    slot(strconv.Itoa(s.Number(date))),
		Date:      slot(date.String()),
		ShortDate: slot(escape(s.Messages.ShortDate(date.Time()))),
		LongDate:  slot(escape(s.Messages.FullDate(date.Time()))),
		Next:      slot(next),
		BuiltTo:   slot(s.BuiltUpTo(tomorrow).String()),
		Rack:      make([]string, len(day.Rack)),
		Targets:   make([]targetView, 0, len(day.Targets)),
		Signs:     s.Messages.Signs(rules.Ops),
	}
	view.Description = slot(escape(s.DescribeDay(day)))
	if date != s.First {
		view.Previous = slot(site.DayAddress(date.AddDays(-1).String()))
	}
	for i, tile := range day.Rack {
		view.Rack[i] = slot(strconv.Itoa(tile))
	}
	for _, target := range day.Targets {
		way := make([]stepView, len(target.Way))
		for i, step := range target.Way {
			sum := step.Left.String() + " " + escape(s.Messages.Sign(step.Op.String())) + " " + step.Right.String()
			way[i] = stepView{slot(sum), slot(step.Result.String())}
		}
		view.Targets = append(view.Targets, targetView{slot(strconv.Itoa(target.Value)), way})
	}
	return view
}
