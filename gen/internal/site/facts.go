package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"text/template"

	"numberchain/gen/internal/language"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
	"numberchain/internal/signs"
)

const pointsForExact = 3

// rulesView is the data for a language's articles, which are templates so that they can follow the site's rules.
type rulesView struct {
	// Tiles and Targets are counts, and Ceiling has the language's separators.
	Tiles, Targets, TopScore int
	Ceiling                  string
	// A finish scores 2 points within Near, and 1 within Far.
	Near, Far int
	// IsTelevision says that the tiles and the distances are the television show's.
	IsTelevision bool
	// HasLargeTiles says that targets in the hundreds are made from six tiles, with 25, 50, 75 and 100 among them.
	HasLargeTiles bool
	Example       example
	Backwards     lesson
	// Privacy is a sentence on what leaves the player's browser.
	Privacy string
	// Varies is a sentence that says so, if other days or games have other rules.
	Varies string
}

// An example is two steps on three tiles.
type example struct {
	A, B, C       int
	First, Second string
	Typed         string
	// Halfway is the result of the first step, and Target of the second.
	Halfway, Target int
}

// Facts are what the built-in articles say about this site.
type Facts struct {
	Rules          puzzle.Rules
	Messages       *language.Catalogue
	UsesOtherSites bool
	// Varies says that other days or games have other rules. If other days do, Date is one that has these.
	Varies bool
	Date   puzzle.Date
}

// NewFacts takes the main game's rules on the day of the build.
func NewFacts(config settings.Config, main *Series, messages *language.Catalogue) Facts {
	facts := Facts{Rules: main.RulesOn(config.Today), Messages: messages, UsesOtherSites: len(config.AllowOrigins) > 0}
	facts.Varies = main.RulesVary() || len(config.Games) > 0
	if main.RulesVary() {
		facts.Date = config.Today
	}
	return facts
}

// ReadArticle returns an article's Markdown. One in a language's folder is filled in with the facts. An owner's is as it was written.
func (f Facts) ReadArticle(sources fs.FS, file string) ([]byte, error) {
	rules, messages := f.Rules, f.Messages
	text, err := source.ReadText(sources, file)
	if err != nil || !strings.HasPrefix(file, language.Folder+"/") {
		return text, err
	}
	parsed, err := template.New(file).Funcs(template.FuncMap{
		"allows":   func(ops string) bool { return allows(rules, ops) },
		"exercise": f.newExercise,
		"sum":      func(text string) string { return printSum(text, messages) },
		"word":     messages.NumberWord,
	}).Parse(string(text))
	var filled bytes.Buffer
	if err == nil {
		err = parsed.Execute(&filled, f.view())
	}
	if err != nil {
		return nil, fmt.Errorf("%s", strings.TrimPrefix(err.Error(), "template: "))
	}
	return filled.Bytes(), nil
}

// allows reports whether the rules have every one of some signs.
func allows(rules puzzle.Rules, ops string) bool { return strings.Trim(ops, rules.Ops) == "" }

// printSum gives a sum such as "75 * 8 = 600" the catalogue's signs, and keeps it on one line.
func printSum(text string, messages *language.Catalogue) string {
	parts := strings.Fields(text)
	for i, part := range parts {
		parts[i] = cmp.Or(messages.Sign(part), part)
	}
	return strings.Join(parts, "\u00a0")
}

func (f Facts) view() rulesView {
	rules, messages := f.Rules, f.Messages
	classic, _ := puzzle.Level("classic")
	isTelevision := rules.Tiles == classic.Tiles && rules.Ops == classic.Ops && rules.Near == classic.Near &&
		len(rules.Steps) == len(classic.Steps) && slices.Equal(rules.Small, classic.Small) && slices.Equal(rules.Large, classic.Large)
	view := rulesView{
		Tiles: rules.Tiles, Targets: len(rules.Steps), TopScore: pointsForExact * len(rules.Steps),
		Ceiling: messages.Number(rules.Ceiling), Near: rules.Near[0], Far: rules.Near[1], IsTelevision: isTelevision,
		HasLargeTiles: dealsLargeTiles(rules), Backwards: f.newBackwardsLesson(),
		Privacy: messages.Text("site.sends_nothing"),
	}
	if f.Varies {
		view.Varies = messages.Text("site.rules_vary")
	}
	if f.UsesOtherSites {
		view.Privacy = messages.Text("site.sends_to_others")
	}
	if isTelevision {
		view.Example = newExample(75, 4, 7, rules.Ops, messages)
	} else {
		// Any two signs give whole numbers above zero on these.
		view.Example = newExample(8, 4, 2, rules.Ops, messages)
	}
	return view
}

// newExample multiplies and then adds, or does what the rules allow instead.
func newExample(a, b, c int, ops string, messages *language.Catalogue) example {
	firstAllowed := func(choices string) byte { return choices[strings.IndexAny(choices, ops)] }
	step := func(left int, op byte, right int) (string, int) {
		top, bottom := signs.Of(op).Ratio(int64(left), 1, int64(right), 1)
		result := int(top / bottom)
		return printSum(fmt.Sprintf("%d %c %d = %d", left, op, right, result), messages), result
	}
	op := firstAllowed("*+-/")
	first, result := step(a, op, b)
	second, target := step(result, firstAllowed("+-*/"), c)
	return example{a, b, c, first, second, fmt.Sprintf("%d%c%d", a, op, b), result, target}
}
