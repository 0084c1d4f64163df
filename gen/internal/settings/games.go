package settings

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
)

const maxGames = 8

// A Game is one series of daily puzzles.
type Game struct {
	// Name is the first part of the game's addresses. It is empty for the main game.
	Name string `json:"-"`
	// Label is what players see. By default it is the name, or the main game's level.
	Label string `json:"-"`
	// First is by default the site's, and Seed the site's followed by a slash and the name.
	First puzzle.Date `json:"first"`
	Seed  string      `json:"seed"`
	// Level is classic by default, whatever the main game's is.
	Level    string          `json:"level"`
	Rules    RuleChanges     `json:"rules"`
	Schedule []ScheduleEntry `json:"schedule,omitempty"`

	table source.Table
}

// gameDeclarations has the keys that the top of the file shares with the table of each other game.
func gameDeclarations(label, seed, level *string, first *puzzle.Date, rules *RuleChanges, schedule *[]ScheduleEntry) declarations {
	return declarations{
		"label":    declare(label, source.Text, plainLine, checkNotBlank),
		"first":    declare(first, dateLike(puzzle.ParseDate)),
		"seed":     declare(seed, source.Text),
		"level":    declare(level, source.Text, ParseLevel),
		"rules":    declare(rules, decodeRules),
		"schedule": declare(schedule, decodeSchedule, checkSchedule),
	}
}

func (g *Game) declarations() declarations {
	return gameDeclarations(&g.Label, &g.Seed, &g.Level, &g.First, &g.Rules, &g.Schedule)
}

func decodeGames(value any) ([]Game, error) {
	return decodeNamedTables(value, "[games.mini]", func(game *Game, name string, table source.Table) error {
		game.Name, game.table = name, table
		if err := table.Refuse(new(RuleChanges).fields(), "is a rule; put it below a line that reads [games."+name+".rules]"); err != nil {
			return err
		}
		return readSubtable(table, game.declarations().fields())
	})
}

var gameName = regexp.MustCompile(`^[a-z0-9-]+$`)

func checkGames(games []Game) ([]Game, error) {
	for i, game := range games {
		switch {
		case !gameName.MatchString(game.Name):
			return nil, game.Locate(fmt.Errorf("the name %q may have only lower-case letters, digits and hyphens; players see its label", game.Name))
		case slices.ContainsFunc(games[:i], func(other Game) bool { return other.Name == game.Name }):
			return nil, fmt.Errorf("two games are named %q", game.Name)
		case i+1 == maxGames:
			return nil, game.Locate(fmt.Errorf("a site may have up to %d games, counting the main one", maxGames))
		}
	}
	return checkEach(games, (*Game).declarations)
}

// Locate puts the file and the line of the game's heading before an error.
func (g Game) Locate(err error) error { return g.table.Locate("", err) }

// AllGames lists the main game and then the others, with their defaults filled in.
func (c Config) AllGames() []Game {
	games := []Game{{Label: c.Label, First: c.First, Seed: c.Seed, Level: c.Level, Rules: c.Rules, Schedule: c.Schedule}}
	for _, game := range c.Games {
		game.First, game.Seed = cmp.Or(game.First, c.First), cmp.Or(game.Seed, c.Seed+"/"+game.Name)
		games = append(games, game)
	}
	for i := range games {
		games[i].Level = cmp.Or(games[i].Level, defaultLevel)
	}
	return games
}

// PeriodStarts lists #1, and each later date on which an entry starts or has just ended. Between two, every week is the same.
func (g Game) PeriodStarts() []puzzle.Date {
	starts := []puzzle.Date{g.First}
	for _, entry := range g.Schedule {
		starts = append(starts, entry.From)
		if !entry.Until.IsZero() {
			starts = append(starts, entry.Until.AddDays(1))
		}
	}
	starts = slices.DeleteFunc(starts, func(date puzzle.Date) bool { return date.Sub(g.First) < 0 })
	slices.SortFunc(starts, puzzle.Date.Sub)
	return slices.Compact(starts)
}

// GameWarnings finds the games that are likely to be slips.
func GameWarnings(c Config) (warnings []error) {
	games := c.AllGames()
	for i, game := range games {
		// TOML takes a heading such as [[games.mnii.schedule]] to make the game too.
		if entries := game.table.Entries; len(entries) == 1 && entries[0].Key == "schedule" && entries[0].Line == game.table.Line {
			warnings = append(warnings, game.Locate(errors.New("is a new game, though it has only a schedule; correct the name, or add this heading if you mean it")))
		}
		if game.Label != "" && slices.ContainsFunc(games[:i], func(other Game) bool { return other.Label == game.Label }) {
			warnings = append(warnings, game.Locate(fmt.Errorf("has the same label as another game, %q", game.Label)))
		}
	}
	return warnings
}

// A Plan is all that decides a date's drawn puzzle.
type Plan struct {
	Seed  string
	Rules puzzle.Rules
	Title string
}

// PlanUnder starts from a checked game's own seed and rules, and applies some of its entries in turn.
func PlanUnder(game Game, entries ...ScheduleEntry) Plan {
	plan := Plan{Seed: game.Seed}
	for _, entry := range slices.Concat([]ScheduleEntry{{Level: game.Level, Rules: game.Rules}}, entries) {
		if rules, ok := puzzle.Level(entry.Level); ok {
			plan.Rules = rules
		}
		for _, rule := range entry.Rules.declarations(&plan.Rules) {
			rule.apply()
		}
		if entry.Seed != "" {
			plan.Seed = game.Seed + "/" + entry.Seed
		}
		plan.Title = cmp.Or(entry.Title, plan.Title)
	}
	return plan
}

// LocateRule puts the file and line of [rules] or of a schedule's entry before an error, or the line of the rule that it is about.
func LocateRule(changes RuleChanges, err error) error {
	key := ""
	if mistake, ok := errors.AsType[*puzzle.RuleError](err); ok {
		key = mistake.Key
	}
	return changes.table.Locate(key, err)
}

// ChangesRules reports whether an entry has a level or any rule.
func ChangesRules(entry ScheduleEntry) bool {
	entry.Rules.table = source.Table{}
	return entry.Level != "" || !reflect.ValueOf(entry.Rules).IsZero()
}
