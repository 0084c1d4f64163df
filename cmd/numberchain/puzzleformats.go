package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"numberchain/gen"
	"numberchain/internal/puzzlejson"
)

// A dayWriter prints one day in some format.
type dayWriter func(puzzlejson.Day) error

func (c *puzzleCommand) dayWriter(out io.Writer, format string, config gen.Config, translation string) (dayWriter, error) {
	switch {
	case format == "json":
		return func(day puzzlejson.Day) error { return json.NewEncoder(out).Encode(day) }, nil
	case format == "csv":
		return c.csvWriter(out, len(config.Games) > 0)
	case format == "text" && c.Language == nil:
		return func(day puzzlejson.Day) error { return writePlainDay(out, day) }, nil
	}
	editions, err := gen.LoadEditions(config, c.sources())
	if err != nil {
		return nil, err
	}
	edition := editions[slices.IndexFunc(editions, func(e gen.Edition) bool {
		return e.Game() == c.Game && (translation == "" || e.Language() == translation)
	})]
	warned := map[string]bool{}
	return func(day puzzlejson.Day) error {
		clipping := gen.Clipping{Date: day.Date, Link: day.URL, Answers: c.Solutions, PreviousAnswers: c.PreviousAnswers}
		if c.Rate {
			for _, target := range day.Targets {
				clipping.Ratings = append(clipping.Ratings, *target.Rating)
			}
		}
		warnings, err := edition.Clip(out, format, clipping)
		for _, warning := range warnings {
			if !warned[warning.Error()] {
				warned[warning.Error()] = true
				note("warning: %v", warning)
			}
		}
		return err
	}, nil
}

// writePlainDay is the same on every site, since scripts may read it.
func writePlainDay(out io.Writer, day puzzlejson.Day) error {
	heading := strings.TrimSpace(day.Date.Time().Format("Monday 2006-01-02  ") + day.Title)
	text := fmt.Sprintf("#%d  %s\nRack: %s\n%s", day.Number, heading, joined(day.Rack, " "), plainTargets(day.Targets))
	if day.Previous != nil {
		text += fmt.Sprintf("Answers to #%d:\n%s", day.Previous.Number, plainTargets(day.Previous.Targets))
	}
	_, err := io.WriteString(out, text)
	return err
}

func plainTargets(targets []puzzlejson.Target) string {
	var text strings.Builder
	for _, target := range targets {
		fmt.Fprintf(&text, "  %d in %s", target.Value, counted(target.Steps, "step"))
		if target.Rating != nil {
			fmt.Fprintf(&text, ", difficulty %.2f (%s)", *target.Difficulty, target.Grade())
		}
		if target.Way != nil {
			text.WriteString(":  " + joined(target.Way, ",  "))
		}
		text.WriteString("\n")
	}
	return text.String()
}

const (
	// Without this mark, Excel garbles accents.
	byteOrderMark = "\uFEFF"
	// With only a space or only a comma, a spreadsheet may read "150 656" as one number.
	listSeparator = ", "
)

// An apostrophe before one of these keeps a spreadsheet from reading a title as a formula. The build drops it.
var formulaStart = regexp.MustCompile(`^[=+\-@]`)

// csvWriter writes the header of content/puzzles.csv, and returns the writer of its rows.
func (c *puzzleCommand) csvWriter(out io.Writer, hasGames bool) (dayWriter, error) {
	table := csv.NewWriter(out)
	table.UseCRLF = true
	writeRow := func(date, tiles, targets, title, game, grade, difficulty string) error {
		row := []string{date, tiles, targets, title}
		if hasGames {
			row = append(row, game)
		}
		if c.Rate {
			row = append(row, grade, difficulty)
		}
		return table.WriteAll([][]string{row})
	}
	return func(day puzzlejson.Day) error {
		var values []int
		var difficulties []string
		for _, target := range day.Targets {
			values = append(values, target.Value)
			if c.Rate {
				difficulties = append(difficulties, fmt.Sprintf("%.2f", *target.Difficulty))
			}
		}
		return writeRow(day.Date.String(), joined(day.Rack, listSeparator), joined(values, listSeparator),
			formulaStart.ReplaceAllString(day.Title, "'$0"), day.Game, day.Grade, joined(difficulties, listSeparator))
	}, writeRow(byteOrderMark+"date", "tiles", "targets", "title", "game", "grade", "difficulty")
}
