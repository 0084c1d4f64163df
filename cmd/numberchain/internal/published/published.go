// Package published keeps the record of which puzzles a built site has, and finds what a later build would change.
// docs/formats.md describes the record.
package published

import (
	"embed"
	"encoding/json"
	"errors"
	"slices"

	"numberchain/gen"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

const version = 2

// ErrNewer is the error for a record that a later release wrote.
var ErrNewer = errors.New("it is from a newer numberchain")

var errDamaged = errors.New("it is damaged")

// A Record holds all that decides a site's puzzles. The site's scripts hold the same, so it gives nothing away.
// It has no date of its own and no titles, so that it changes only when the puzzles may.
type Record struct {
	Version int `json:"version"`
	// Games are by name, with "" for the main game.
	Games map[string]game `json:"games"`
}

type game struct {
	gen.Game
	Own map[puzzle.Date]puzzlejson.Unsolved `json:"own,omitempty"`
}

// Of returns the record of a site.
func Of(config gen.Config, site *gen.Series) (Record, error) {
	record := Record{version, map[string]game{}}
	for _, settings := range config.AllGames() {
		series, err := site.Game(settings.Name)
		if err != nil {
			return record, err
		}
		// JSON, like the draw, reads each byte that is not UTF-8 as U+FFFD.
		settings.Seed = string([]rune(settings.Seed))
		settings.Schedule = slices.Clone(settings.Schedule)
		for i := range settings.Schedule {
			settings.Schedule[i].Title = ""
		}
		own := map[puzzle.Date]puzzlejson.Unsolved{}
		for _, date := range series.OwnDates() {
			day := series.Day(date)
			day.Title = ""
			own[date] = puzzlejson.UnsolvedOf(day)
		}
		record.Games[settings.Name] = game{settings, own}
	}
	return record, nil
}

// Parse reads a record of any version so far.
func Parse(data []byte) (Record, error) {
	// A newer record may have another shape, so its version is read alone.
	var header struct{ Version int }
	err := json.Unmarshal(data, &header)
	record := Record{Version: version}
	switch {
	case err != nil || header.Version < 1:
		return record, errDamaged
	case header.Version > version:
		return record, ErrNewer
	case header.Version == 1:
		// It is the main game alone, with every rule written out in place of a level.
		var main game
		err = json.Unmarshal(data, &main)
		record.Games = map[string]game{"": main}
	default:
		err = json.Unmarshal(data, &record)
	}
	if err != nil || record.Games[""].First.IsZero() {
		return record, errDamaged
	}
	return record, nil
}

// Bytes returns the record as it is stored.
func (r Record) Bytes() []byte { return append(encoded(r), '\n') }

func encoded(value any) []byte {
	data, _ := json.Marshal(value) // Numbers, dates and text always encode.
	return data
}

// A calendar gives a recorded game's puzzle for any date.
type calendar struct {
	game
	drawn *gen.Series
}

func calendarOf(g game) (calendar, error) {
	config := gen.Config{First: g.First, Seed: g.Seed, Level: g.Level, Rules: g.Rules, Schedule: g.Schedule}
	var noSources embed.FS
	drawn, err := gen.LoadSeries(config, noSources)
	if err != nil || g.First.IsZero() {
		return calendar{}, errDamaged
	}
	return calendar{g, drawn}, nil
}
