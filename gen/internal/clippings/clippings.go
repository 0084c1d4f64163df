// Package clippings writes a day's puzzle for use outside the site: as text, for an e-mail, or for print.
package clippings

import (
	_ "embed" // for the templates
	"errors"
	"fmt"
	htmltemplate "html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"numberchain/gen/internal/colours"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
	"numberchain/solver"
)

// A Clipping says which day to show, and with what.
type Clipping struct {
	Date puzzle.Date
	// Link is where the day can be played, if that is known.
	Link string
	// Answers adds the day's ways, and PreviousAnswers those of the day before, if there was one.
	Answers, PreviousAnswers bool
	// Ratings is empty, or has one for each target.
	Ratings []solver.Rating
}

var (
	//go:embed day.txt
	textSource string
	//go:embed email.html
	emailSource string

	text  = template.Must(template.New("text").Funcs(template.FuncMap{"join": strings.Join}).Parse(textSource))
	email = htmltemplate.Must(htmltemplate.New("email").Funcs(htmltemplate.FuncMap{"hex": colours.Hex}).Parse(emailSource))
)

// Write writes a clipping as "text", "html" or "svg". The warnings say what it had to leave out.
func Write(out io.Writer, format string, s *site.Site, clipping Clipping) (warnings []error, err error) {
	view := newView(s, clipping)
	switch format {
	case "text":
		return nil, text.Execute(out, view)
	case "html":
		if clipping.Link == "" {
			warnings = append(warnings, errors.New("there is no link to play until the site's address is known; set base_url, or give --base-url"))
		}
		return warnings, email.Execute(out, view)
	case "svg":
		return writeSVG(out, view)
	}
	return nil, fmt.Errorf("there is no format %q; use text, html or svg", format)
}

// A view is a clipping in its site's words, which every format shows.
type view struct {
	Site *site.Site
	// Game is the game's label, if the site has several.
	Game, Number, Date, Title, Link string
	Description, Instructions       string
	Rack                            []string
	Tiles, Targets                  grid
	Keys                            []answerKey
}

// A grid is the tiles or the targets, in rows of at most Columns.
type grid struct {
	Heading string
	Columns int
	Rows    [][]cell
}

// A cell is a number. A target has Notes to go under it, and InWords says the same on one line.
type cell struct {
	Number, InWords string
	Notes           []string
}

type answerKey struct {
	Heading string
	Answers []answer
}

type answer struct {
	Target int
	Steps  []string
}

func newView(s *site.Site, c Clipping) view {
	day, messages := s.Series.Day(c.Date), s.Messages
	numberOf := func(date puzzle.Date) string { return messages.Text("day.number", "number", s.Number(date)) }
	v := view{
		Site: s, Number: numberOf(c.Date), Date: messages.FullDate(c.Date.Time()), Title: day.Title, Link: c.Link,
		Description:  s.DescribeDay(day),
		Instructions: messages.Text("print.instructions", "signs", unbroken(messages.Signs(s.Series.RulesOn(c.Date).Ops))),
	}
	if len(s.Editions) > 1 {
		v.Game = s.Label
	}
	var tiles, targets []cell
	for _, tile := range day.Rack {
		v.Rack, tiles = append(v.Rack, strconv.Itoa(tile)), append(tiles, cell{Number: strconv.Itoa(tile)})
	}
	for i, target := range day.Targets {
		made := cell{strconv.Itoa(target.Value), messages.Text("print.steps", "count", target.Steps), []string{messages.Text("count.steps", "count", target.Steps)}}
		if i < len(c.Ratings) {
			grade := messages.Text("grade." + c.Ratings[i].Grade())
			made.InWords, made.Notes = made.InWords+" ("+grade+")", append(made.Notes, grade)
		}
		targets = append(targets, made)
	}
	v.Tiles, v.Targets = newGrid(messages.Text("board.tiles"), tiles), newGrid(messages.Text("game.targets"), targets)
	if c.Answers {
		v.Keys = append(v.Keys, newAnswerKey(s, messages.Text("day.answers"), day))
	}
	if before := c.Date.AddDays(-1); c.PreviousAnswers && s.Number(before) >= 1 {
		heading := messages.Text("day.yesterdays_answers") + " (" + unbroken(numberOf(before)) + ")"
		v.Keys = append(v.Keys, newAnswerKey(s, heading, s.Series.Day(before)))
	}
	return v
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// newGrid gives long numbers more rows, so that they need not be small.
func newGrid(heading string, cells []cell) grid {
	const digitsInRow = 18
	columns := len(cells)
	for _, c := range cells {
		for columns > 1 && columns*len(c.Number) > digitsInRow {
			columns = (columns + 1) / 2
		}
	}
	return grid{heading, columns, slices.Collect(slices.Chunk(cells, columns))}
}

func newAnswerKey(s *site.Site, heading string, day puzzle.Day) answerKey {
	key := answerKey{Heading: heading}
	for _, target := range day.Targets {
		var steps []string
		for _, step := range target.Way {
			steps = append(steps, fmt.Sprintf("%s %s %s = %s", step.Left, s.Messages.Sign(step.Op.String()), step.Right, step.Result))
		}
		key.Answers = append(key.Answers, answer{target.Value, steps})
	}
	return key
}

// Way writes the steps so that a line can break only between two of them.
// A comma would look like a decimal mark in most languages.
func (a answer) Way() string {
	return strings.ReplaceAll(unbroken(strings.Join(a.Steps, ";\n")), "\n", " ")
}
