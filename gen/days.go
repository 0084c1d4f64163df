package gen

import (
	"html/template"
	"strconv"
	"strings"

	"numberchain/gen/internal/stencil"
	"numberchain/gen/puzzle"
)

// dayView is the dot in day.html. When that runs, every value is a stencil's
// marker, so the layout may place the values but not compute with them.
type dayView struct {
	Number, Date, ShortDate, LongDate string
	// Previous and Next are addresses within the site. #1 has no Previous.
	Previous, Next string
	// BuiltTo is a date up to which scripts may rely on pages. It looks no
	// further than tomorrow, so that a new horizon leaves this page as it was.
	BuiltTo string
	Rack    [6]string
	Targets [4]targetView
	JSON    template.JS
}

type targetView struct {
	Value string
	Way   []stepView
}

type stepView struct{ Sum, Result string }

func dayAddress(date string) string { return "puzzle/" + date + "/" }

func (p *planner) addDays() error {
	drawer := puzzle.NewDrawer(p.Seed)
	// Every day has the same shape, except that #1 has no day before it.
	first, err := p.cutDayStencil(drawer.Draw(p.First))
	if err != nil {
		return err
	}
	later, err := p.cutDayStencil(drawer.Draw(p.First.AddDays(1)))
	if err != nil {
		return err
	}
	for date, shape := p.First, first; date.Sub(p.last) <= 0; date, shape = date.AddDays(1), later {
		address := dayAddress(date.String())
		p.files.addLazy(address+"index.html", "the built-in puzzle page", func() ([]byte, error) {
			values := make([]string, 0, 64)
			p.viewDay(drawer.Draw(date), func(value string) string {
				values = append(values, value)
				return value
			})
			return shape.Fill(values), nil
		})
		if date.Sub(p.Today) <= 0 {
			p.listed = append(p.listed, address)
		}
	}
	return nil
}

func (p *planner) cutDayStencil(sample puzzle.Puzzle) (*stencil.Stencil, error) {
	count := 0
	day := p.viewDay(sample, func(string) string {
		count++
		return stencil.Marker(count - 1)
	})
	page, err := p.render(dayAddress(day.Date), "day.html", pageView{
		Title:       "#" + day.Number + ", " + day.LongDate,
		Description: "The puzzle for " + day.LongDate + ". " + p.Description,
		Body:        day,
	})
	return stencil.Cut(page, count), err
}

// viewDay passes each of a page's values through slot, always in the same order.
func (p *planner) viewDay(day puzzle.Puzzle, slot func(string) string) dayView {
	tomorrow := day.Date.AddDays(1)
	next := dayAddress(tomorrow.String())
	if day.Date == p.last {
		next = "?date=" + tomorrow.String()
	}
	view := dayView{
		Number:    slot(strconv.Itoa(p.number(day.Date))),
		Date:      slot(day.Date.String()),
		ShortDate: slot(day.Date.Time().Format("Mon 2 Jan 2006")),
		LongDate:  slot(day.Date.Time().Format("Monday 2 January 2006")),
		Next:      slot(next),
		BuiltTo:   slot(earlier(tomorrow, p.last).String()),
		JSON:      template.JS(slot(puzzleJSON(day))),
	}
	if day.Date != p.First {
		view.Previous = slot(dayAddress(day.Date.AddDays(-1).String()))
	}
	for i, tile := range day.Rack {
		view.Rack[i] = slot(strconv.Itoa(tile))
	}
	for i, target := range day.Targets {
		way := make([]stepView, len(target.Way))
		for j, step := range target.Way {
			sum := step.Left.String() + " " + step.Op.Symbol() + " " + step.Right.String()
			way[j] = stepView{slot(sum), slot(step.Result.String())}
		}
		view.Targets[i] = targetView{slot(strconv.Itoa(target.Value)), way}
	}
	return view
}

// puzzleJSON gives what encoding/json would, without the cost of reflection on every page.
func puzzleJSON(day puzzle.Puzzle) string {
	var out strings.Builder
	out.Grow(1024)
	write := func(parts ...string) {
		for _, part := range parts {
			out.WriteString(part)
		}
	}
	comma := func(index int) string { return ","[:min(index, 1)] }

	write(`{"date":"`, day.Date.String(), `","rack":[`)
	for i, tile := range day.Rack {
		write(comma(i), strconv.Itoa(tile))
	}
	write(`],"targets":[`)
	for i, target := range day.Targets {
		write(comma(i), `{"value":`, strconv.Itoa(target.Value), `,"steps":`, strconv.Itoa(target.Steps), `,"way":[`)
		for j, step := range target.Way {
			write(comma(j), `{"left":`, step.Left.String(), `,"op":"`, step.Op.String(),
				`","right":`, step.Right.String(), `,"result":`, step.Result.String(), `}`)
		}
		write(`]}`)
	}
	write(`]}`)
	return out.String()
}
