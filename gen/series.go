package gen

import (
	"io/fs"

	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
)

// Series is a site's puzzles, one for each date: the owner's own where there is one, and otherwise drawn.
// It is safe for concurrent use.
type Series struct{ series *site.Series }

// LoadSeries reads no more of a site than its puzzles need.
func LoadSeries(config Config, dir fs.FS) (*Series, error) {
	series, err := site.ReadSeries(config, withBuiltin(dir))
	if err != nil {
		return nil, err
	}
	return &Series{series}, nil
}

// Day returns the puzzle of a date. The caller must not change it.
func (s *Series) Day(date puzzle.Date) puzzle.Day { return s.series.Day(date) }

// Rules returns the level's rules with the owner's changes. The caller must not change them.
func (s *Series) Rules() puzzle.Rules { return s.series.BaseRules() }

// RulesOn returns the rules by which a date's puzzle is drawn and played. The caller must not change them.
func (s *Series) RulesOn(date puzzle.Date) puzzle.Rules { return s.series.RulesOn(date) }

// OwnDates lists the dates that have a puzzle of the owner's own, in order.
func (s *Series) OwnDates() []puzzle.Date { return s.series.OwnDates() }

// Warnings lists the likely mistakes in the owner's own puzzles.
func (s *Series) Warnings() []error { return s.series.Warnings }
