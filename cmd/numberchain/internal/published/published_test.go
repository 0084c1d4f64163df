package published

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"numberchain/gen"
	"numberchain/gen/puzzle"
)

// today is a Wednesday, and #1 is the Monday of the week before.
var today, _ = puzzle.ParseDate("2024-01-10")

const (
	junior   = "first = 2024-01-01\nlevel = 'junior'\n"
	mini     = "[games.mini]\nlevel = 'junior'\n"
	weekends = "[[schedule]]\nweekdays = ['sat', 'sun']\nlevel = 'easy'\n"
)

func load(t *testing.T, settings, ownPuzzles string) (Record, *gen.Series) {
	t.Helper()
	sources := fstest.MapFS{
		"content/site.toml":   {Data: []byte(settings)},
		"content/puzzles.csv": {Data: []byte("date,tiles,targets\n" + ownPuzzles)},
	}
	config, err := gen.ReadConfig(sources)
	if err != nil {
		t.Fatal(err)
	}
	series, err := gen.LoadSeries(config, sources)
	if err != nil {
		t.Fatal(err)
	}
	record, err := Of(config, series)
	if err != nil {
		t.Fatal(err)
	}
	return record, series
}

func changesSince(t *testing.T, stored []byte, next Record) []Change {
	t.Helper()
	last, err := Parse(stored)
	if err != nil {
		t.Fatal(err)
	}
	changes, err := last.Changes(next, today)
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func changesBetween(t *testing.T, before, after string) []Change {
	t.Helper()
	last, _ := load(t, before, "")
	next, _ := load(t, after, "")
	return changesSince(t, last.Bytes(), next)
}

func TestTheSampleOfVersion1StillMatchesItsSite(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("../../../../tests/samples/deployed-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	const settings = "seed = 'club'\nfirst = 2024-01-01"
	same, _ := load(t, settings, "2024-01-02,4 5 9,41\n2024-01-09,3 4 5,17")
	if changes := changesSince(t, sample, same); changes != nil {
		t.Errorf("the sample differs from its own site: %v", changes)
	}
	other, _ := load(t, settings, "2024-01-02,4 5 9,41")
	if changes := changesSince(t, sample, other); len(changes) != 1 || changes[0].Date.String() != "2024-01-09" {
		t.Errorf("without its second puzzle: %v", changes)
	}
}

func TestOnlyWhatPlayersHaveHadIsGuarded(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ before, after, want string }{
		"a new game and language":   {junior, junior + mini + "[languages.fr]", ""},
		"a title":                   {junior, junior + "[[schedule]]\ntitle = 'Ours'", ""},
		"tomorrow":                  {junior, junior + "[[schedule]]\nfrom = 2024-01-11\nlevel = 'easy'", ""},
		"a site not yet begun":      {"first = 2024-01-11\nlevel = 'easy'", junior, ""},
		"a game not yet begun":      {junior + mini + "first = 2024-01-11", junior, ""},
		"rules with the same draw":  {junior, junior + "[rules]\nlarge = [25]", ""},
		"today":                     {junior, junior + "[[schedule]]\non = 2024-01-10\nseed = 'again'", " 2024-01-10"},
		"weekends":                  {junior, junior + weekends, " 2024-01-06"},
		"scoring alone":             {junior, junior + "[rules]\nnear = [2, 2]", " 2024-01-01"},
		"the numbers":               {junior, "first = 2023-12-31\nlevel = 'junior'", " 2024-01-01"},
		"a game that is taken away": {junior + mini, junior, "mini 2024-01-01"},
		"two games":                 {junior + mini, junior + weekends + mini + "seed = 'x'", "mini 2024-01-01, 2024-01-06"},
	} {
		var got []string
		for _, change := range changesBetween(t, c.before, c.after) {
			got = append(got, change.Game+" "+change.Date.String())
		}
		if strings.Join(got, ",") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestPastedEntriesMakeTheChangeFromTomorrow(t *testing.T) {
	t.Parallel()
	const laterWeek = "[[schedule]]\nfrom = 2024-02-05\nuntil = 2024-02-09\nlevel = 'junior'\nops = '+*'\n"
	const easy = "first = 2024-01-01\nlevel = 'easy'\n"
	for name, c := range map[string]struct {
		before, after string
		entries       int
	}{
		"a level":                 {junior, easy, 1},
		"a rule":                  {junior, junior + "[rules]\nsteps = [1, 2]", 1},
		"weekends":                {junior, junior + weekends, 1},
		"a times table":           {junior, junior + "[rules]\ntable = 7", 1},
		"a times table no more":   {junior + "[rules]\ntable = 7\n", junior, 1},
		"weekends no more":        {junior + weekends, junior, 1},
		"two kinds of day":        {junior, junior + "[rules]\nsteps = [1, 2]\n" + weekends, 2},
		"around a later week":     {junior + laterWeek, easy + laterWeek, 2},
		"an entry that has begun": {junior, junior + "[[schedule]]\nuntil = 2024-01-12\nseed = 'a \"b\"'", 1},
		"another game, and rules": {junior + mini, junior + "[games.mini]\nlevel = 'easy'\nrules = {near = [1, 3]}", 1},
		"a later redraw":          {junior + "[[schedule]]\nfrom = 2024-02-01\nseed = 'x'\n", easy + "[[schedule]]\nfrom = 2024-02-01\nseed = 'x'\n", 1},
	} {
		change := changesBetween(t, c.before, c.after)[0]
		pasted := c.before + "\n" + change.Entries
		if changes := changesBetween(t, c.before, pasted); changes != nil || strings.Count(change.Entries, "[[") != c.entries {
			t.Errorf("%s: want %d entries that change nothing, and got %v from\n%s", name, c.entries, changes, change.Entries)
		}
		if !reflect.DeepEqual(daysToCome(t, pasted, change.Game), daysToCome(t, c.after, change.Game)) {
			t.Errorf("%s: these do not give the new rules:\n%s", name, change.Entries)
		}
	}
}

func daysToCome(t *testing.T, settings, name string) (days []source) {
	t.Helper()
	_, site := load(t, settings, "")
	series, err := site.Game(name)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 60 {
		date := today.AddDays(1 + i)
		days = append(days, source{seed: series.SeedOn(date), rules: series.RulesOn(date)})
	}
	return days
}

func TestADamagedRecordIsAnError(t *testing.T) {
	t.Parallel()
	next, _ := load(t, junior, "")
	for _, stored := range []string{
		``, `{}`, `{"version":1}`, `{"version":2,"games":{}}`,
		`{"version":2,"games":{"":{"first":"2024-01-01","level":"none"}}}`,
		`{"version":2,"games":{"":{"first":"2024-01-01","rules":{"tiles":99}}}}`,
	} {
		last, err := Parse([]byte(stored))
		if err == nil {
			_, err = last.Changes(next, today)
		}
		if !errors.Is(err, errDamaged) {
			t.Errorf("%s: got %v", stored, err)
		}
	}
}
