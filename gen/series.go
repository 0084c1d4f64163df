package gen

import (
	"io/fs"
	"slices"

	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

// Series is a game's puzzles, one for each date: the owner's own where there is one, and otherwise drawn.
// It is safe for concurrent use.
type Series struct {
	series   *site.Series
	all      []*site.Series
	warnings []error
}

// LoadSeries reads no more of a site than its puzzles need, and returns those of the main game.
func LoadSeries(config Config, dir fs.FS) (*Series, error) {
	config, err := settings.Check(config)
	if err != nil {
		return nil, err
	}
	all, warnings, err := site.ReadSeries(config, withBuiltin(dir))
	if err != nil {
		return nil, err
	}
	return &Series{all[0], all, warnings}, nil
}

// Game returns the puzzles of one of the site's games. The main game's name is "".
func (s *Series) Game(name string) (*Series, error) {
	var names []string
	for _, series := range s.all {
		names = append(names, series.Name)
	}
	if i := slices.Index(names, name); i >= 0 {
		return &Series{s.all[i], s.all, s.warnings}, nil
	}
	if len(names) == 1 {
		return nil, source.Errorf(settings.File, 0, "there is no [games.%s]", name)
	}
	return nil, source.Unknown("game", name, names[1:])
}

// First returns the date of the game's puzzle #1.
func (s *Series) First() puzzle.Date { return s.series.First }

// Day returns the puzzle of a date. The caller must not change it.
func (s *Series) Day(date puzzle.Date) puzzle.Day { return s.series.Day(date) }

// Rules returns the level's rules with the owner's changes, before the schedule's. The caller must not change them.
func (s *Series) Rules() puzzle.Rules { return s.series.BaseRules() }

// RulesOn returns the rules by which a date's puzzle is drawn and played. The caller must not change them.
func (s *Series) RulesOn(date puzzle.Date) puzzle.Rules { return s.series.RulesOn(date) }

// SeedOn returns the seed from which a date is drawn.
func (s *Series) SeedOn(date puzzle.Date) string { return s.series.PlanOn(date).Seed }

// OwnDates lists the dates that have a puzzle of the owner's own, in order.
func (s *Series) OwnDates() []puzzle.Date { return s.series.OwnDates() }

// Warnings lists the likely mistakes in the site's schedules and own puzzles.
func (s *Series) Warnings() []error { return s.warnings }
