package gen_test

import (
	"fmt"
	"go/token"
	"go/types"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"numberchain"
	"numberchain/gen"
	"numberchain/gen/internal/language"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
	"numberchain/solver"
)

const techniquesPage = "techniques/index.html"

var (
	plainSigns   = strings.NewReplacer("\u00a0:\u00a0", " / ", "\u00a0", " ", "−", "-", "×", "*", "·", "*", "÷", "/")
	workedSum    = regexp.MustCompile(`(\(?\d+(?: [-+*/] \d+\)?)+) = (\d+)`)
	workedSteps  = regexp.MustCompile(`\*\*(\d+)\*\*(.*)\n\n((?:> .*\n)+)`)
	tableRow     = regexp.MustCompile(`(?m)^\| (\d+) \| (\d+) \| (\d+) \|$`)
	practiceLink = regexp.MustCompile(`\[(.*)\]\(/practice/\?(.*)\)`)
	figures      = regexp.MustCompile(`\d+`)
)

func numbersIn(text string) (numbers []int) {
	for _, digits := range figures.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// Every level, and every choice of signs with large tiles and without, gets sums that are right and puzzles that it can play.
func TestTheTechniquesAreRight(t *testing.T) {
	t.Parallel()
	for _, tag := range language.BuiltIn() {
		messages, err := language.Read(numberchain.Builtin(), tag, language.OwnersMessages)
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range puzzle.Levels() {
			for ops := range strings.FieldsSeq("+ - * / +- +* +/ -* -/ */ +-* +-/ +*/ -*/ +-*/") {
				rules, _ := puzzle.Level(level)
				linkedLevel := level
				if rules.Ops != ops {
					rules.Ops, linkedLevel = ops, ""
				}
				text, err := site.Facts{Rules: rules, Messages: messages}.ReadArticle(numberchain.Builtin(), language.Folder+"/"+tag+"/techniques.md")
				if err != nil {
					t.Fatal(err)
				}
				t.Run(fmt.Sprint(tag, " ", level, " ", ops), func(t *testing.T) {
					t.Parallel()
					article := plainSigns.Replace(string(text))
					checkSums(t, article, ops)
					checkExamples(t, article)
					checkExercises(t, article, rules, linkedLevel)
				})
			}
		}
	}
}

func checkSums(t *testing.T, article, ops string) {
	t.Helper()
	sums := workedSum.FindAllStringSubmatch(article, -1)
	if len(sums) != strings.Count(article, " = ") {
		t.Errorf("only %v could be read as sums in:\n%s", sums, article)
	}
	for _, sum := range sums {
		// The decimal point makes a division exact.
		got, err := types.Eval(token.NewFileSet(), nil, token.NoPos, figures.ReplaceAllString(sum[1], "$0.0"))
		if err != nil || got.Value.String() != sum[2] || strings.Trim(sum[1], "0123456789() "+ops) != "" {
			t.Errorf("%s is wrong, or has a sign that the site lacks", sum[0])
		}
	}
	for _, row := range tableRow.FindAllString(article, -1) {
		if n := numbersIn(row); n[1] != 25*n[0] || n[2] != 75*n[0] {
			t.Errorf("the row %s is wrong", row)
		}
	}
}

// checkExamples plays each example's steps on the tiles that its text names after the target.
func checkExamples(t *testing.T, article string) {
	t.Helper()
	examples := workedSteps.FindAllStringSubmatch(article, -1)
	if len(examples) == 0 || len(examples) != strings.Count(article, "\n## ") {
		t.Errorf("not every technique has an example:\n%s", article)
	}
	for _, example := range examples {
		steps := workedSum.FindAllString(example[3], -1)
		rack := numbersIn(example[2])[:len(steps)+1]
		for _, step := range steps {
			n := numbersIn(step)
			for _, used := range n[:2] {
				at := slices.Index(rack, used)
				if at < 0 {
					t.Fatalf("there is no %d for %s", used, step)
				}
				rack = slices.Delete(rack, at, at+1)
			}
			rack = append(rack, n[2])
		}
		if !slices.Equal(rack, numbersIn(example[1])) {
			t.Errorf("the steps to %s end at %v", example[1], rack)
		}
	}
}

func checkExercises(t *testing.T, article string, rules puzzle.Rules, level string) {
	t.Helper()
	links := practiceLink.FindAllStringSubmatch(article, -1)
	if len(links) < strings.Count(article, "\n## ") {
		t.Errorf("not every technique has a puzzle:\n%s", article)
	}
	for _, link := range links {
		query, _ := url.ParseQuery(link[2])
		tiles, target := numbersIn(query.Get("tiles")), numbersIn(query.Get("targets"))
		if query.Get("level") != level || len(tiles) > rules.Tiles || !slices.Equal(numbersIn(link[1]), slices.Concat(target, tiles)) {
			t.Errorf("%s does not suit the site, or is not what its words say", link[0])
		}
		answer, err := solver.Solve(t.Context(), tiles, target[0], solver.Options{Ops: rules.Ops})
		if err != nil || !answer.Exact || answer.Solutions[0].Steps < 2 {
			t.Errorf("%s cannot be made, or needs no technique: %+v, %v", link[0], answer, err)
		}
	}
}

// linksToTechniques lists the parts of the home page that link to /techniques/.
func linksToTechniques(t *testing.T, built files) string {
	t.Helper()
	var places []string
	for _, element := range elements(t, built["index.html"]) {
		if attribute(element, "href") != "/chain/techniques/" {
			continue
		}
		for parent := range element.Ancestors() {
			if slices.Contains([]string{"nav", "main", "footer"}, parent.Data) {
				places = append(places, parent.Data)
			}
		}
	}
	return strings.Join(places, " ")
}

func TestTheTechniquesGiveWayToAnOwnersPage(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]struct{ published, links string }{
		"content/techniques.md":                {techniquesPage, "nav"},
		"content/Techniques.md":                {"Techniques/index.html", ""},
		"content/static/techniques/index.html": {techniquesPage, ""},
		"content/static/techniques/knots.txt":  {"techniques/knots.txt", ""},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			sources := files{file: "Knots"}
			built := build(t, sources)
			built.wantText(t, want.published, "Knots")
			if got := linksToTechniques(t, built); got != want.links || strings.Contains(built[techniquesPage], "Pitch") {
				t.Errorf("the built-in page is there, or the links are in %q", got)
			}
			if got := warningsOf(t, sources); !strings.Contains(got, "takes the address /techniques/") || strings.Contains(got, "\n") {
				t.Errorf("the note is %q", got)
			}
		})
	}
}

func TestAnEditedCopyOfTheTechniquesIsLinkedLikeTheOriginal(t *testing.T) {
	t.Parallel()
	config, err := gen.ReadConfig(fstest.MapFS{})
	if err != nil {
		t.Fatal(err)
	}
	starters, err := gen.Starters(config)
	if err != nil {
		t.Fatal(err)
	}
	const file = "content/techniques.md"
	copied := starters[slices.IndexFunc(starters, func(s gen.Starter) bool { return s.Path == file })]
	for heading, sources := range map[string]files{
		"Pitch and adjust": nil,
		"Aim and adjust":   {file: strings.Replace(string(copied.Data), "Pitch", "Aim", 1)},
	} {
		built := build(t, sources)
		built.wantText(t, techniquesPage, heading)
		built.wantNoText(t, techniquesPage, "built-in")
		if links, warnings := linksToTechniques(t, built), warningsOf(t, sources); links != "footer" || warnings != "" {
			t.Errorf("the links are in %q, and the warnings are %q", links, warnings)
		}
	}
}

func TestTheTechniquesKeepTheirExamplesWithoutPractice(t *testing.T) {
	t.Parallel()
	built := build(t, nil, func(c *gen.Config) { c.Hide = []string{"practice"} })
	built.wantText(t, techniquesPage, "Pitch and adjust", "443", "624", "677")
	built.wantNoText(t, techniquesPage, "Your turn")
	built.wantNoText(t, techniquesPage, "And another")
}
