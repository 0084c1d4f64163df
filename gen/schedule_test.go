package gen_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"numberchain/gen"
)

func seriesOf(t *testing.T, config gen.Config) *gen.Series {
	t.Helper()
	series, err := gen.LoadSeries(config, fstest.MapFS{})
	if err != nil {
		t.Fatal(err)
	}
	return series
}

// The JavaScript's tests read the same cases.
func TestAScheduledDayIsThatOfAPlainSite(t *testing.T) {
	t.Parallel()
	var cases []struct {
		Name, TOML string
		Game       gen.Game
		Days       []struct {
			gen.Game
			Date, Title string
		}
	}
	data, err := os.ReadFile("../tests/cases/schedule.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		config, err := gen.ReadConfig(fstest.MapFS{"content/site.toml": {Data: []byte(c.TOML)}})
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(config.AllGames()[0])
		if want, _ := json.Marshal(c.Game); string(got) != string(want) {
			t.Errorf("%s: scripts are given\n%s, and not\n%s", c.Name, got, want)
		}
		scheduled := seriesOf(t, config)
		for _, day := range c.Days {
			plain := seriesOf(t, gen.Config{First: config.First, Seed: day.Seed, Level: day.Level, Rules: day.Rules})
			want := plain.Day(date(day.Date))
			want.Title, want.Grade = day.Title, scheduled.Day(want.Date).Grade
			if got := scheduled.Day(want.Date); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(scheduled.RulesOn(want.Date), plain.Rules()) {
				t.Errorf("%s, %s: got %v, want %v", c.Name, day.Date, got, want)
			}
		}
	}
}

func TestMistakesInTablesNameTheirLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, want string }{
		{"[[schedule]]\nfrom = 2040-01-01\nweekdays = ['tue']\ntiles = 4", ":5: [[schedule]] on 2040-01-03, steps must hold numbers from 1 to 3"},
		{"[[schedule]]\nweekdays = ['mon']\nlevel = 'junior'\n[[schedule]]\nfrom = 2041-01-01\nsteps = [5]", ":10: [[schedule]] on 2041-01-07, steps must hold"},
		{"[[schedule]]\nweekdays = ['tues']", `:6: [[schedule]] weekdays: "tues" is not a day`},
		{"[[schedule]]\nweekdays = []", ":6: [[schedule]] weekdays: must be a list of days"},
		{"[[schedule]]\nfrom = 2027-01-01\non = 2027-01-02", ":7: [[schedule]] on is from and until at once"},
		{"[[schedule]]\nform = 2027-01-01", `:6: [[schedule]] unknown key "form"; did you mean "from"?`},
		{"[[schedule]]\nto = 2027-01-01", ":6: [[schedule]] to is written until"},
		{"[[schedule]]\ncards = true", ":6: [[schedule]] cards is a setting of the whole site"},
		{"[schedule]\nlevel = 'hard'", ":5: schedule: must be a heading in double square brackets"},
		{strings.Repeat("[[schedule]]\n", 1001), ":1005: [[schedule]] a game may have up to 1000 entries"},
		{"[games.mini]\ntiles = 4", ":6: [games.mini] tiles is a rule; put it below a line that reads [games.mini.rules]"},
		{"[games.mini.rules]\ntiles = 9", ":6: [games.mini.rules] tiles must be from 3 to 6"},
		{"[[games.mini.schedule]]\nlevel = 'tiny'", `:6: [[games.mini.schedule]] level: unknown level "tiny"`},
		{"[games]\nlevel = 'easy'", ":5: games: must be a heading with a name, such as [games.mini]"},
		{"[games.Year_3]", `:5: [games.Year_3] the name "Year_3" may have only lower-case letters`},
		{"[games.mini]\nfirst = 2027-01-01", ":5: [games.mini] horizon 2026-01-08 is before the first puzzle, 2027-01-01"},
		{"[games.solver]", ":5: [games.solver] takes the address /solver/, and so does the built-in /solver/"},
		{"[games.club]", ":5: [games.club] takes the address /club/, and so does content/club.md"},
		{"[games.fr]\n[languages.fr]", ":5: [games.fr] takes the address /fr/, and so does [languages.fr]"},
		{"[games.a]\n[games.b]\n[games.c]\n[games.d]\n[games.e]\n[games.f]\n[games.g]\n[games.h]", ":12: [games.h] a site may have up to 8 games"},
		{"[languages.en]", `:5: [languages.en] the site is in "en" already`},
		{"[languages.french]", ":5: [languages.french] "},
		{"[languages.it]", `:5: [languages.it] there are no messages for the language "it"; choose from de, en, es, fr, nl, or run "numberchain copy messages.it.toml"`},
		{"[languages.fr]\nlabels = { mini = 'Petit' }", ":6: [languages.fr] labels: there is no [games.mini]"},
	} {
		_, err := load(files{"content/site.toml": smallSite + c.text, "content/club.md": "# Club"})
		if !strings.HasPrefix(fmt.Sprint(err), "content/site.toml"+c.want) {
			t.Errorf("%.60q:\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestAnEntryThatCoversNoDateIsWarnedOf(t *testing.T) {
	t.Parallel()
	for _, entry := range []string{"until = 2025-12-29", "from = 2027-01-02\nuntil = 2027-01-01", "on = 2027-01-04\nweekdays = ['sun']"} {
		got := warningsOf(t, files{"content/site.toml": smallSite + "[[schedule]]\n" + entry})
		if !strings.HasPrefix(got, "content/site.toml:5: [[schedule]] covers no date") {
			t.Errorf("%q gives %q", entry, got)
		}
	}
}

func TestAGameThatIsLikelyASlipIsWarnedOf(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"[games.year-5]\n[[games.year5.schedule]]\nlevel = 'junior'": ":6: [games.year5] is a new game",
		"label = 'A'\n[games.b]\nlabel = 'A'":                        ":6: [games.b] has the same label",
	} {
		if got := warningsOf(t, files{"content/site.toml": smallSite + text}); !strings.HasPrefix(got, "content/site.toml"+want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
