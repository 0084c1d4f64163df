package site

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"sort"

	"golang.org/x/sync/errgroup"

	"numberchain/gen/internal/settings"
	"numberchain/gen/puzzle"
)

// A timetable is a game's schedule, worked out for every date that there will ever be.
// Between two dates on which an entry starts or ends, every week is the same.
type timetable []period

type period struct {
	start puzzle.Date
	// days has the plan for each of its first seven days, or for all of a shorter period.
	days []*dayPlan
}

// A dayPlan is what the schedule gives some dates.
type dayPlan struct {
	settings.Plan
	drawer *puzzle.DayDrawer
	// rulesKey is the same for plans with the same rules.
	rulesKey string
	// firstDate and entries are for errors.
	firstDate puzzle.Date
	entries   []settings.ScheduleEntry
}

// on returns a date's plan. Days before #1 repeat the first period.
func (t timetable) on(date puzzle.Date) *dayPlan {
	later := sort.Search(len(t), func(i int) bool { return t[i].start.Sub(date) > 0 })
	p := t[max(later-1, 0)]
	return p.days[(date.Sub(p.start)%len(p.days)+len(p.days))%len(p.days)]
}

// newTimetable checks every set of rules that can occur, and warns of entries that cover no date.
// It also returns the plan of a date that no entry covers.
func newTimetable(game settings.Game) (t timetable, base *dayPlan, warnings []error, err error) {
	base = &dayPlan{Plan: settings.PlanUnder(game)}
	plans := []*dayPlan{base}
	isUsed := make([]bool, len(game.Schedule))
	starts := game.PeriodStarts()
	for i, start := range starts {
		p := period{start: start}
		for date := start; len(p.days) < 7 && (i+1 == len(starts) || date != starts[i+1]); date = date.AddDays(1) {
			plan := &dayPlan{firstDate: date}
			for j, entry := range game.Schedule {
				if entry.Covers(date) {
					plan.entries, isUsed[j] = append(plan.entries, entry), true
				}
			}
			plan.Plan = settings.PlanUnder(game, plan.entries...)
			p.days, plans = append(p.days, plan), append(plans, plan)
		}
		t = append(t, p)
	}
	for j, entry := range game.Schedule {
		if !isUsed[j] {
			warning := fmt.Errorf("covers no date from #1, on %s, onwards; check from, until and weekdays", game.First)
			if !entry.Until.IsZero() && entry.Until.Sub(entry.From) < 0 {
				warning = fmt.Errorf("covers no date, since until is before from, %s", entry.From)
			}
			warnings = append(warnings, settings.LocateRule(entry.Rules, warning))
		}
	}
	return t, base, warnings, addDrawers(game, plans)
}

// addDrawers checks each distinct set of rules once, and lets its plans share the work on their racks.
func addDrawers(game settings.Game, plans []*dayPlan) error {
	var groups [][]*dayPlan
	groupOf := map[string]int{}
	for _, plan := range plans {
		key, _ := json.Marshal(plan.Rules) // Numbers and text always encode.
		plan.rulesKey = string(key)
		if _, ok := groupOf[plan.rulesKey]; !ok {
			groupOf[plan.rulesKey], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[plan.rulesKey]] = append(groups[groupOf[plan.rulesKey]], plan)
	}

	errs := make([]error, len(groups))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, group := range groups {
		workers.Go(func() error {
			drawer, err := puzzle.NewDayDrawer(game.Seed, group[0].Rules)
			if err != nil {
				errs[i] = group[0].locate(game, err)
				return nil
			}
			for _, plan := range group {
				plan.drawer = drawer.WithSeed(plan.Seed)
			}
			return nil
		})
	}
	_ = workers.Wait() // The earliest date's mistake is reported, and not the first to be found.
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return errs[i]
	}
	return nil
}

// locate blames the last entry that changed the rules, or the game's own rules if none did.
func (p *dayPlan) locate(game settings.Game, err error) error {
	for _, entry := range slices.Backward(p.entries) {
		if settings.ChangesRules(entry) {
			return settings.LocateRule(entry.Rules, fmt.Errorf("on %s, %w", p.firstDate, err))
		}
	}
	return settings.LocateRule(game.Rules, err)
}
