package site

import (
	"io/fs"
	"maps"
	"slices"

	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/settings"
	"numberchain/gen/puzzle"
)

// A Series is a site's puzzles. It is safe for concurrent use.
type Series struct {
	// Own holds the owner's own puzzles, which replace the drawn ones.
	Own      map[puzzle.Date]puzzle.Day
	Warnings []error

	rules  puzzle.Rules
	drawer *puzzle.DayDrawer
}

// ReadSeries checks the rules, and reads and solves the owner's own puzzles.
func ReadSeries(config settings.Config, sources fs.FS) (*Series, error) {
	rules, err := settings.Rules(config)
	if err != nil {
		return nil, err
	}
	s := &Series{Own: map[puzzle.Date]puzzle.Day{}, rules: rules}
	if s.drawer, err = puzzle.NewDayDrawer(config.Seed, rules); err != nil {
		return nil, settings.LocateRule(config.Rules, err)
	}
	own, warnings, err := ownpuzzles.Read(sources, func(date puzzle.Date) string { return s.RulesOn(date).Ops })
	if err != nil {
		return nil, err
	}
	for _, day := range own {
		s.Own[day.Date] = day
	}
	s.Warnings = warnings
	if len(config.Rules.Large) > 0 && rules.LargeCount[1] == 0 {
		unused := &puzzle.RuleError{Key: "large", Reason: "is never dealt from, since large_count is [0, 0]; set large_count = [1, 1] too"}
		s.Warnings = append(s.Warnings, settings.LocateRule(config.Rules, unused))
	}
	return s, nil
}

// RulesOn returns the rules by which a date's puzzle is drawn and played. Every date has the same ones.
func (s *Series) RulesOn(puzzle.Date) puzzle.Rules { return s.rules }

// BaseRules returns the level's rules with the owner's changes. Anything about a day uses [Series.RulesOn] instead.
func (s *Series) BaseRules() puzzle.Rules { return s.rules }

// OwnDates lists the dates that have a puzzle of the owner's own, in order.
func (s *Series) OwnDates() []puzzle.Date {
	return slices.SortedFunc(maps.Keys(s.Own), puzzle.Date.Sub)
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
