package source

import (
	"fmt"
	"strings"
	"testing"
)

// readGames reads tables and arrays of tables at several depths. Only the key "level" takes a value, which must be text.
func readGames(table Table) error {
	nested := func(value any) error {
		subtable, err := Subtable(value)
		if err != nil {
			return err
		}
		return readGames(subtable)
	}
	return table.Read(Fields{
		"level": Into(new(string), Text), "games": nested, "mini": nested,
		"schedule": func(value any) error {
			entries, err := List(Subtable, "a list of tables")(value)
			for _, entry := range entries {
				if err := readGames(entry); err != nil {
					return err
				}
			}
			return err
		},
	})
}

func TestAMistakeAtAnyDepthNamesItsLineAndHeading(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"\nlevel = 1":                                    "a.toml:2: level: must be text",
		"level = 'a'\n[games.mini]\n\nlevel = 1":         "a.toml:4: [games.mini] level: must be text",
		"level = '''\ngames = 1\n'''\ngames = 1":         "a.toml:4: games: must be a heading",
		"# level = 1\n\"l\\u0065vel\" = 1":               "a.toml:2: level: must be text",
		"games.level = 'a'\ngames.mini.level = 1":        "a.toml:2: [games.mini] level: must be text",
		"[games.mini]\n[games]\nlevel = 1":               "a.toml:3: [games] level: must be text",
		"[games]\n[games.mimi]":                          `a.toml:2: [games] unknown key "mimi"; did you mean "mini"?`,
		"[schedule]":                                     "a.toml:1: schedule: must be a list of tables",
		"schedule = [\n{level = 'a'},\n\n{level = 1}\n]": "a.toml:4: [[schedule]] level: must be text",

		"[[schedule]]\nlevel = 'a'\n[[schedule]]\nlevel = 1":                      "a.toml:4: [[schedule]] level: must be text",
		"[[schedule]]\n[schedule.mini]\n[[schedule]]\n[schedule.mini]\nlevel = 1": "a.toml:5: [schedule.mini] level: must be text",
		"[[schedule]]\nlevel = 'a'\n[[games.mini.schedule]]\nlevel = 1":           "a.toml:4: [[games.mini.schedule]] level: must be text",
	} {
		table, err := ParseTOML("a.toml", []byte(text))
		if err == nil {
			err = readGames(table)
		}
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func FuzzKeyLines(f *testing.F) {
	f.Add("a = [[1, {b = [{c.d = 2}]}], []]\n[[e.f]]\n[e.f.g]\n[[e.f]]\n'' = {}")
	f.Fuzz(func(t *testing.T, text string) {
		table, _ := ParseTOML("a.toml", []byte(text))
		for _, entry := range table.Entries {
			if entry.Line < 1 || entry.Line > 1+strings.Count(text, "\n") {
				t.Errorf("%q is on line %d", entry.Key, entry.Line)
			}
		}
	})
}
