package site

import (
	"io/fs"
	"reflect"

	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/puzzle"
)

// A Series is a site's puzzles. It is safe for concurrent use.
type Series struct {
	Seed  string
	Rules puzzle.Rules
	// Level is the name of the level that has these rules, or "" if none has.
	Level string
	// Own holds the owner's own puzzles, which replace the drawn ones.
	Own      map[puzzle.Date]puzzle.Day
	Warnings []error

	drawer *puzzle.DayDrawer
}

// ReadSeries checks the rules, and reads and solves the owner's own puzzles.
func ReadSeries(seed string, rules puzzle.Rules, sources fs.FS) (*Series, error) {
	drawer, err := puzzle.NewDayDrawer(seed, rules)
	if err != nil {
		return nil, err
	}
	own, warnings, err := ownpuzzles.Read(sources, func(puzzle.Date) string { return rules.Ops })
	if err != nil {
		return nil, err
	}
	s := &Series{Seed: seed, Rules: rules, Level: levelOf(rules), Own: map[puzzle.Date]puzzle.Day{}, Warnings: warnings, drawer: drawer}
	for _, day := range own {
		s.Own[day.Date] = day
	}
	return s, nil
}

// levelOf returns the name of the level that has these rules, or "" if none has.
func levelOf(rules puzzle.Rules) string {
	for _, name := range puzzle.Levels() {
		if level, _ := puzzle.Level(name); reflect.DeepEqual(level, rules) {
			return name
		}
	}
	return ""
}

// Day returns a date's puzzle.
func (s *Series) Day(date puzzle.Date) puzzle.Day {
	if day, ok := s.Own[date]; ok {
		return day
	}
	return s.Drawn(date)
}

// Drawn returns the puzzle that the seed gives a date, even if the owner has replaced it.
func (s *Series) Drawn(date puzzle.Date) puzzle.Day { return s.drawer.Draw(date) }
