package gen

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

const defaultLevel = "classic"

// RuleChanges are an owner's changes to a level's [puzzle.Rules]. A nil field changes nothing.
type RuleChanges struct {
	Tiles, Ceiling                *int
	Small, Large, Steps           []int
	LargeCount, TargetRange, Near *[2]int
	Ops                           *string

	lines map[string]int // where each key stands in the settings file, for errors
}

// ParseLevel checks the name of a level, and returns it in small letters.
func ParseLevel(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if _, ok := puzzle.Level(name); !ok {
		return "", source.Unknown("level", text, puzzle.Levels())
	}
	return name, nil
}

// rules returns the level's rules with the owner's changes, not yet checked.
func (c Config) rules() (puzzle.Rules, error) {
	level, err := ParseLevel(cmp.Or(c.Level, defaultLevel))
	if err != nil {
		return puzzle.Rules{}, err
	}
	rules, _ := puzzle.Level(level)
	change(&rules.Tiles, c.Rules.Tiles)
	change(&rules.Ceiling, c.Rules.Ceiling)
	change(&rules.LargeCount, c.Rules.LargeCount)
	change(&rules.TargetRange, c.Rules.TargetRange)
	change(&rules.Near, c.Rules.Near)
	change(&rules.Ops, c.Rules.Ops)
	changeList(&rules.Small, c.Rules.Small)
	changeList(&rules.Large, c.Rules.Large)
	changeList(&rules.Steps, c.Rules.Steps)
	return rules, nil
}

func change[T any](rule, to *T) {
	if to != nil {
		*rule = *to
	}
}

func changeList(rule *[]int, to []int) {
	if to != nil {
		*rule = slices.Clone(to)
	}
}

// Series is a site's puzzles, one for each date: the owner's own where there is one, and otherwise drawn.
// It is safe for concurrent use.
type Series struct{ series *site.Series }

// LoadSeries reads no more of a site than its puzzles need.
func LoadSeries(config Config, dir fs.FS) (*Series, error) {
	series, err := config.readSeries(withBuiltin(dir))
	if err != nil {
		return nil, err
	}
	return &Series{series}, nil
}

// Day returns the puzzle of a date. The caller must not change it.
func (s *Series) Day(date puzzle.Date) puzzle.Day { return s.series.Day(date) }

// Rules returns the level's rules with the owner's changes. The caller must not change them.
func (s *Series) Rules() puzzle.Rules { return s.series.Rules }

// OwnDates lists the dates that have a puzzle of the owner's own, in order.
func (s *Series) OwnDates() []puzzle.Date {
	return slices.SortedFunc(maps.Keys(s.series.Own), puzzle.Date.Sub)
}

// Warnings lists what is amiss in the owner's own puzzles.
func (s *Series) Warnings() []error { return s.series.Warnings }

func (c Config) readSeries(sources fs.FS) (*site.Series, error) {
	rules, err := c.rules()
	if err != nil {
		return nil, err
	}
	series, err := site.ReadSeries(c.Seed, rules, sources)
	if err == nil && len(c.Rules.Large) > 0 && rules.LargeCount[1] == 0 {
		unused := &puzzle.RuleError{Key: "large", Reason: "is never dealt from, since large_count is [0, 0]; set large_count = [1, 1] too"}
		series.Warnings = append(series.Warnings, c.Rules.locate(unused))
	}
	return series, c.Rules.locate(err)
}

// locate adds the place in the settings file to an error that is about a rule.
func (r RuleChanges) locate(err error) error {
	mistake, isAboutRule := errors.AsType[*puzzle.RuleError](err)
	if !isAboutRule || r.lines == nil {
		return err
	}
	// The key to change may be one that the file does not set yet.
	return source.Errorf(site.SettingsFile, cmp.Or(r.lines[mistake.Key], r.lines["rules"]), "[rules] %w", err)
}
