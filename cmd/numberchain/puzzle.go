package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
	"numberchain/solver"
)

type puzzleCommand struct {
	Day             string  `arg:"" optional:"" name:"date|number" help:"The puzzle to print; also yesterday or tomorrow (default: today)."`
	To              string  `placeholder:"DATE|NUMBER" help:"Print every puzzle up to this one."`
	Game            string  `placeholder:"NAME" help:"One of the site's other games (default: the main one)."`
	Solutions       bool    `help:"Show a shortest way to each target."`
	PreviousAnswers bool    `help:"Add the ways of the day before."`
	Rate            bool    `help:"Say how hard a person finds each target."`
	Format          *string `enum:"text,json,csv,html,svg" placeholder:"NAME" help:"text (the default), json, csv for a spreadsheet, html for an e-mail, or svg for print."`
	JSON            bool    `help:"The same as --format json: one puzzle a line."`
	siteFlags
}

func (c *puzzleCommand) Run(ctx context.Context) error {
	config, translation, err := c.configAndTranslation()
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
	format, err := c.format(to.Sub(from) + 1)
	if err != nil {
		return err
	}
	warn(series.Warnings())

	out := bufio.NewWriter(os.Stdout)
	write, err := c.dayWriter(out, format, config, translation)
	if err != nil {
		return err
	}
	// Days are rated a batch at a time, so that a long run keeps printing.
	const batchSize = 64
	for date := from; date.Sub(to) <= 0 && ctx.Err() == nil; {
		var days []puzzlejson.Day
		for ; date.Sub(to) <= 0 && len(days) < batchSize; date = date.AddDays(1) {
			day := c.day(series, date, c.Solutions)
			day.URL = addressOf(date, strings.ToLower(translation), c.Game, config)
			if c.PreviousAnswers && date != series.First() {
				day.Previous = new(c.day(series, date.AddDays(-1), true))
			}
			days = append(days, day)
		}
		if c.Rate {
			if err := rateTargets(ctx, days, series); err != nil {
				return cmp.Or(out.Flush(), err)
			}
		}
		for _, day := range days {
			if day.Date != from && (format == "text" || format == "html") {
				fmt.Fprintln(out)
			}
			if err := write(day); err != nil {
				return err
			}
		}
	}
	return cmp.Or(out.Flush(), context.Cause(ctx))
}

// configAndTranslation lets --language choose one of the site's translations. Any other tag replaces the site's own language, as in a build.
func (c *puzzleCommand) configAndTranslation() (config gen.Config, translation string, err error) {
	if config, err = c.config(); err != nil || c.Language == nil {
		return config, "", err
	}
	isAsked := func(t gen.Translation) bool {
		tag, _ := gen.ParseLanguage(t.Language) // A heading may write fr-CA as fr-ca or fr_CA.
		return tag == config.Language
	}
	if !slices.ContainsFunc(config.Languages, isAsked) {
		return config, "", nil
	}
	written, err := gen.ReadConfig(c.sources())
	translation, config.Language = config.Language, written.Language
	return config, translation, err
}

// format returns the format's name, if it suits the other flags.
func (c *puzzleCommand) format(days int) (string, error) {
	format := "text"
	if c.JSON {
		format = "json"
	}
	override(&format, c.Format)
	switch {
	case c.JSON && format != "json":
		return "", badArgument("--json and --format %s cannot be used together", format)
	case format == "svg" && days > 1:
		return "", badArgument("--format svg draws one day; leave out --to")
	case format == "csv" && (c.Solutions || c.PreviousAnswers):
		return "", badArgument("--format csv has no column for answers; leave out --solutions and --previous-answers")
	}
	return format, nil
}

func (c *puzzleCommand) day(series *gen.Series, date puzzle.Date, withWays bool) puzzlejson.Day {
	drawn := series.Day(date)
	day := puzzlejson.Day{Game: c.Game, Number: date.Sub(series.First()) + 1, Date: date, Title: drawn.Title, Rack: drawn.Rack, Grade: drawn.Grade}
	for _, target := range drawn.Targets {
		if !withWays {
			target.Way = nil
		}
		day.Targets = append(day.Targets, puzzlejson.Target{Target: target})
	}
	return day
}

// rateTargets gives each target its rating under its date's signs, on all cores.
func rateTargets(ctx context.Context, days []puzzlejson.Day, series *gen.Series) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, day := range days {
		for i, target := range day.Targets {
			workers.Go(func() error {
				rating, err := solver.Rate(ctx, day.Rack, target.Value, solver.Options{Ops: series.RulesOn(day.Date).Ops})
				day.Targets[i].Rating = &rating
				return err
			})
		}
	}
	return workers.Wait()
}

// addressOf returns where a day can be played, or "" if the site's address is not known.
func addressOf(date puzzle.Date, languageFolder, game string, config gen.Config) string {
	base, err := gen.ParseBaseURL(config.BaseURL)
	if err != nil || base.Host == "" {
		return ""
	}
	base = base.JoinPath(languageFolder, game, "/")
	if last, err := config.Last(); err != nil || date.Sub(last) > 0 {
		return base.String() + "?date=" + date.String()
	}
	return base.String() + "puzzle/" + date.String() + "/"
}

var daysFromToday = map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}

// findDay reads a date, a word such as "today", or a puzzle's number with or without its #.
func findDay(text string, first, today puzzle.Date) (puzzle.Date, error) {
	if days, ok := daysFromToday[text]; ok {
		text = today.AddDays(days).String()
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
