package published

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

// A Change is the first date on which a game's puzzle differs between two records.
type Change struct {
	// Game is "" for the main game.
	Game string
	Date puzzle.Date
	// Details has a sentence for each thing that differs on that date.
	Details []string
	// Entries is the TOML to add to the old settings, to make the change from tomorrow. It is empty if a schedule cannot.
	Entries string
}

// Changes lists the games in which the next record would change a puzzle up to today, the earliest change first.
func (r Record) Changes(next Record, today puzzle.Date) (changes []Change, err error) {
	for _, name := range slices.Sorted(maps.Keys(r.Games)) {
		before := r.Games[name]
		after, isKept := next.Games[name]
		switch {
		case before.First.Sub(today) > 0 || bytes.Equal(encoded(before), encoded(after)):
			continue
		case !isKept:
			changes = append(changes, Change{Game: name, Date: before.First, Details: []string{"the game is no longer in the settings"}})
			continue
		}
		was, err := calendarOf(before)
		if err != nil {
			return nil, err
		}
		now, err := calendarOf(after)
		if err != nil {
			return nil, err
		}
		if change, found := firstChange(name, was, now, today); found {
			changes = append(changes, change)
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return a.Date.Sub(b.Date) })
	return changes, nil
}

func firstChange(name string, was, now calendar, today puzzle.Date) (Change, bool) {
	if was.First != now.First {
		renumbered := fmt.Sprintf("first was %s, and is now %s, which renumbers every puzzle", was.First, now.First)
		return Change{Game: name, Date: was.First, Details: []string{renumbered}}, true
	}
	for date := was.First; date.Sub(today) <= 0; date = date.AddDays(1) {
		// Drawing is slow, and the same settings give the same puzzle.
		if reflect.DeepEqual(was.sourceOn(date), now.sourceOn(date)) {
			continue
		}
		before, after := was.playedOn(date), now.playedOn(date)
		if reflect.DeepEqual(before, after) {
			continue
		}
		change := Change{Game: name, Date: date, Details: causes(was.sourceOn(date), now.sourceOn(date))}
		if len(change.Details) > 0 {
			change.Entries = entriesFrom(today.AddDays(1), name, was, now)
		}
		if before.String() != after.String() {
			change.Details = append(change.Details, fmt.Sprintf("the puzzle was %s, and is now %s", before, after))
		}
		return change, true
	}
	return Change{}, false
}

// A source is all that decides one date's puzzle.
type source struct {
	seed  string
	rules puzzle.Rules
	own   puzzlejson.Unsolved
}

func (c calendar) sourceOn(date puzzle.Date) source {
	return source{c.drawn.SeedOn(date), c.drawn.RulesOn(date), c.Own[date]}
}

// played is what a player has of a puzzle, besides its number.
type played struct {
	rack, targets []int
	ops           string
	near          [2]int
}

func (c calendar) playedOn(date puzzle.Date) played {
	day, isOwn := c.Own[date]
	if !isOwn {
		day = puzzlejson.UnsolvedOf(c.drawn.Day(date))
	}
	rules := c.drawn.RulesOn(date)
	return played{day.Rack, day.Targets, rules.Ops, rules.Near}
}

func (p played) String() string { return fmt.Sprintf("tiles %v with targets %v", p.rack, p.targets) }

// causes names the settings to put back.
func causes(was, now source) (causes []string) {
	if was.seed != now.seed {
		causes = append(causes, fmt.Sprintf("seed was %q, and is now %q", was.seed, now.seed))
	}
	if from, to := puzzle.LevelOf(was.rules), puzzle.LevelOf(now.rules); from != "" && to != "" && from != to {
		return append(causes, fmt.Sprintf("level was %q, and is now %q", from, to))
	}
	for _, rule := range changedRules(was.rules, now.rules) {
		causes = append(causes, fmt.Sprintf("the rule %s was %s, and is now %s", rule.key, rule.was, rule.now))
	}
	return causes
}

// unset stands for the value of an optional rule that is left out.
const unset = "unset"

// A changedRule has its two values as content/site.toml would.
type changedRule struct{ key, was, now string }

func changedRules(was, now puzzle.Rules) (changed []changedRule) {
	before, after := puzzlejson.RulesByKey(was), puzzlejson.RulesByKey(now)
	keys := slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))))
	for _, key := range slices.Compact(keys) {
		if before[key] != after[key] {
			changed = append(changed, changedRule{key, cmp.Or(before[key], unset), cmp.Or(after[key], unset)})
		}
	}
	return changed
}
