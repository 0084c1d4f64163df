package site

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"numberchain/gen/internal/ownpuzzles"
	"numberchain/gen/internal/settings"
	"numberchain/gen/puzzle"
)

// A Series is one game's puzzles, the same in every language. It is safe for concurrent use.
type Series struct {
	settings.Game
	// Own holds the owner's own puzzles, which replace the drawn ones.
	Own map[puzzle.Date]puzzle.Day

	base      *dayPlan
	timetable timetable
	// Scales gives the limits of the grades.
	Scales func() []Scale
	// drawn keeps the puzzles up to lastKept, which several files show. It maps a date to a func() puzzle.Day.
	drawn    sync.Map
	lastKept puzzle.Date
}

// ReadSeries checks the rules of every game, and reads and solves the owner's own puzzles. The main game is first.
func ReadSeries(config settings.Config, sources fs.FS) (all []*Series, warnings []error, err error) {
	warnings = settings.GameWarnings(config)
	for _, game := range config.AllGames() {
		s := &Series{Game: game, Own: map[puzzle.Date]puzzle.Day{}}
		var unused []error
		if s.timetable, s.base, unused, err = newTimetable(game); err != nil {
			return nil, nil, err
		}
		s.Scales = sync.OnceValue(s.findScales)
		// The archive shows each day up to today again.
		if s.lastKept = config.Today; len(config.Languages) > 0 || config.Cards {
			s.lastKept, _ = config.Last()
		}
		if len(game.Rules.Large) > 0 && s.base.Rules.LargeCount[1] == 0 && len(game.Schedule) == 0 {
			mistake := &puzzle.RuleError{Key: "large", Reason: "is never dealt from, since large_count is [0, 0]; set large_count = [1, 1] too"}
			unused = append(unused, settings.LocateRule(game.Rules, mistake))
		}
		all, warnings = append(all, s), append(warnings, unused...)
	}
	ownWarnings, err := readOwnPuzzles(all, config.Languages, sources)
	return all, slices.Concat(ownWarnings, warnings), err
}

func readOwnPuzzles(all []*Series, translations []settings.Translation, sources fs.FS) (warnings []error, err error) {
	games := make([]ownpuzzles.Game, len(all))
	for i, s := range all {
		labels := []string{cmp.Or(s.Label, s.Name, s.Level)}
		for _, t := range translations {
			labels = append(labels, t.Labels[s.Name])
		}
		games[i] = ownpuzzles.Game{Name: s.Name, Labels: labels, SignsOn: func(date puzzle.Date) string { return s.RulesOn(date).Ops }}
	}
	own, warnings, err := ownpuzzles.Read(sources, games)
	for _, s := range all {
		for _, day := range own[s.Name] {
			s.Own[day.Date] = day
		}
	}
	return warnings, err
}

// PlanOn returns what the schedule gives a date.
func (s *Series) PlanOn(date puzzle.Date) settings.Plan { return s.timetable.on(date).Plan }

// RulesOn returns the rules by which a date's puzzle is drawn and played.
func (s *Series) RulesOn(date puzzle.Date) puzzle.Rules { return s.PlanOn(date).Rules }

// BaseRules returns the rules of a date that no entry of the schedule covers.
func (s *Series) BaseRules() puzzle.Rules { return s.base.Rules }

// RulesVary reports whether the schedule changes any rule.
func (s *Series) RulesVary() bool { return slices.ContainsFunc(s.Schedule, settings.ChangesRules) }

// ShapeVaries reports whether some days have another number of tiles or targets than the game's own rules give.
func (s *Series) ShapeVaries() bool {
	differs := func(plan *dayPlan) bool {
		return plan.Rules.Tiles != s.base.Rules.Tiles || len(plan.Rules.Steps) != len(s.base.Rules.Steps)
	}
	return slices.ContainsFunc(s.timetable, func(p period) bool { return slices.ContainsFunc(p.days, differs) })
}

// OwnDates lists the dates that have a puzzle of the owner's own, in order.
func (s *Series) OwnDates() []puzzle.Date {
	return slices.SortedFunc(maps.Keys(s.Own), puzzle.Date.Sub)
}

// TitleOn returns the title of a date's own puzzle, or else the schedule's, or "".
func (s *Series) TitleOn(date puzzle.Date) string {
	return cmp.Or(s.Own[date].Title, s.PlanOn(date).Title)
}

// Day returns a date's puzzle.
func (s *Series) Day(date puzzle.Date) puzzle.Day {
	day, isOwn := s.Own[date]
	if !isOwn {
		day = s.Drawn(date)
	}
	day.Title, day.Grade = s.TitleOn(date), s.gradeOf(day)
	return day
}

// Drawn returns the puzzle that the seed gives a date, even if the owner has replaced it.
func (s *Series) Drawn(date puzzle.Date) puzzle.Day {
	draw := func() puzzle.Day { return s.timetable.on(date).drawer.Draw(date) }
	if date.Sub(s.lastKept) > 0 {
		return draw()
	}
	once, _ := s.drawn.LoadOrStore(date, sync.OnceValue(draw))
	return once.(func() puzzle.Day)()
}
