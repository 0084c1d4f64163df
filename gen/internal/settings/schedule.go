package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

const maxScheduleEntries = 1000

// A ScheduleEntry changes a game's puzzles on the dates that it covers. A zero field changes, or limits, nothing.
// Its JSON is the type ScheduleEntry of templates/js/core/schedule.js.
type ScheduleEntry struct {
	// From and Until are both included.
	From     puzzle.Date    `json:"from,omitzero"`
	Until    puzzle.Date    `json:"until,omitzero"`
	Weekdays []time.Weekday `json:"weekdays,omitempty"`
	// Level replaces every rule so far, and then Rules apply.
	Level string      `json:"level,omitempty"`
	Rules RuleChanges `json:"rules"`
	// Seed draws the dates again: from the game's seed, a slash, and this.
	Seed  string `json:"seed,omitempty"`
	Title string `json:"title,omitempty"`
}

// Covers reports whether the entry applies on a date.
func (e ScheduleEntry) Covers(date puzzle.Date) bool {
	return (e.From.IsZero() || date.Sub(e.From) >= 0) && (e.Until.IsZero() || date.Sub(e.Until) <= 0) &&
		(len(e.Weekdays) == 0 || slices.Contains(e.Weekdays, date.Time().Weekday()))
}

func (e *ScheduleEntry) declarations() declarations {
	date := dateLike(puzzle.ParseDate)
	return declarations{
		"from":     declare(&e.From, date),
		"until":    declare(&e.Until, date),
		"weekdays": declare(&e.Weekdays, decodeWeekdays),
		"level":    declare(&e.Level, source.Text, ParseLevel),
		"seed":     declare(&e.Seed, source.Text, checkNotBlank),
		"title":    declare(&e.Title, source.Text, source.PuzzleTitle),
	}
}

func decodeSchedule(value any) ([]ScheduleEntry, error) {
	tables, err := source.List(source.Subtable, "a heading in double square brackets for each entry, with its keys on the lines below")(value)
	if len(tables) > maxScheduleEntries {
		return nil, tables[maxScheduleEntries].Locate("", fmt.Errorf("a game may have up to %d entries", maxScheduleEntries))
	}
	schedule := make([]ScheduleEntry, len(tables))
	for i, table := range tables {
		if err := schedule[i].read(table); err != nil {
			return nil, err
		}
	}
	return schedule, err
}

func (e *ScheduleEntry) read(table source.Table) error {
	var on puzzle.Date
	fields := e.declarations().fields()
	maps.Copy(fields, e.Rules.fields())
	fields["on"] = source.Into(&on, dateLike(puzzle.ParseDate))
	fields["rules"] = func(any) error { return errors.New("put each rule on a line of the entry itself") }
	e.Rules.table = table
	if err := table.Refuse(source.Fields{"to": fields["until"]}, "is written until"); err != nil {
		return err
	}
	if err := readSubtable(table, fields); err != nil || on.IsZero() {
		return err
	}
	if !e.From.IsZero() || !e.Until.IsZero() {
		return table.Locate("on", errors.New("on is from and until at once, so give either it or them"))
	}
	e.From, e.Until = on, on
	return nil
}

func decodeWeekdays(value any) (weekdays []time.Weekday, err error) {
	const expected = `a list of days, such as ["sat", "sun"]`
	names, err := source.List(source.Text, expected)(value)
	if len(names) == 0 {
		return nil, errors.New("must be " + expected)
	}
	for _, name := range names {
		weekday, ok := weekdayNamed(strings.TrimSpace(name))
		if !ok {
			return nil, fmt.Errorf("%q is not a day; choose from mon, tue, wed, thu, fri, sat and sun", name)
		}
		weekdays = append(weekdays, weekday)
	}
	return weekdays, err
}

func weekdayNamed(name string) (time.Weekday, bool) {
	for weekday := range time.Weekday(7) {
		if full := weekday.String(); strings.EqualFold(name, full) || strings.EqualFold(name, full[:3]) {
			return weekday, true
		}
	}
	return 0, false
}

func checkSchedule(schedule []ScheduleEntry) ([]ScheduleEntry, error) {
	return checkEach(schedule, (*ScheduleEntry).declarations)
}
