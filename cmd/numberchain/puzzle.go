package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

type puzzleCommand struct {
	Day       string `arg:"" optional:"" name:"date|number" help:"The puzzle to print (default: today's)."`
	To        string `placeholder:"DATE|NUMBER" help:"Print every puzzle up to this one."`
	Game      string `placeholder:"NAME" help:"One of the site's other games (default: the main one)."`
	Solutions bool   `help:"Show a shortest way to each target."`
	JSON      bool   `help:"Print JSON, one puzzle a line."`
	siteFlags
}

func (c *puzzleCommand) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	series, err := gen.LoadSeries(config, c.sources())
	if err != nil {
		return err
	}
	if series, err = series.Game(c.Game); err != nil {
		return badArgument("--game: %w", err)
	}
	from, err := findDay(cmp.Or(c.Day, "today"), series.First(), config.Today)
	if err != nil {
		return argumentError{err}
	}
	to, err := findDay(cmp.Or(c.To, from.String()), series.First(), config.Today)
	if err != nil {
		return badArgument("--to: %w", err)
	}
	if to.Sub(from) < 0 {
		return badArgument("--to: %s is before %s", to, from)
	}

	warn(series.Warnings())

	out := bufio.NewWriter(os.Stdout)
	for date := from; date.Sub(to) <= 0 && ctx.Err() == nil; date = date.AddDays(1) {
		day := puzzlejson.Day{Game: c.Game, Number: date.Sub(series.First()) + 1, Day: series.Day(date), URL: addressOf(date, c.Game, config)}
		if err := c.print(out, day, date == from); err != nil {
			return err
		}
	}
	return cmp.Or(out.Flush(), context.Cause(ctx))
}

// addressOf returns where a day can be played, or "" if the site's address is not known.
func addressOf(date puzzle.Date, game string, config gen.Config) string {
	base, err := gen.ParseBaseURL(config.BaseURL)
	if err != nil || base.Host == "" {
		return ""
	}
	base = base.JoinPath(game, "/")
	if last, err := config.Last(); err != nil || date.Sub(last) > 0 {
		return base.String() + "?date=" + date.String()
	}
	return base.String() + "puzzle/" + date.String() + "/"
}

// findDay reads a date, "today", or a puzzle's number with or without its #.
func findDay(text string, first, today puzzle.Date) (puzzle.Date, error) {
	if text == "today" {
		text = today.String()
	}
	digits := strings.TrimPrefix(text, "#")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		date, err := puzzle.ParseDate(text)
		if err == nil && date.Sub(first) < 0 {
			err = fmt.Errorf("%s is before the first puzzle, %s", date, first)
		}
		return date, err
	}
	number, err := strconv.ParseInt(digits, 10, 24)
	if number == 0 {
		return first, fmt.Errorf("there is no puzzle #%s; the first is #1", digits)
	}
	date := first.AddDays(int(number) - 1)
	if err != nil || date.Time().Year() > 9999 {
		return first, fmt.Errorf("puzzle #%s falls after the year 9999; write a date as YYYY-MM-DD", digits)
	}
	return date, nil
}

func (c *puzzleCommand) print(out *bufio.Writer, day puzzlejson.Day, isFirst bool) error {
	if !c.Solutions {
		day.Targets = slices.Clone(day.Targets)
		for i := range day.Targets {
			day.Targets[i].Way = nil
		}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(day)
	}
	var text strings.Builder
	if !isFirst {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "#%d  %s\nRack: %s\n", day.Number, strings.TrimSpace(day.Date.Time().Format("Monday 2006-01-02  ")+day.Title), joined(day.Rack, " "))
	for _, target := range day.Targets {
		fmt.Fprintf(&text, "  %d in %s", target.Value, counted(target.Steps, "step"))
		if c.Solutions {
			text.WriteString(":  " + joined(target.Way, ",  "))
		}
		text.WriteString("\n")
	}
	_, err := out.WriteString(text.String())
	return err
}
