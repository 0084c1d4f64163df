package ownpuzzles

import (
	"strings"
	"testing"
	"testing/fstest"
)

var threeGames = []Game{
	{Labels: []string{"Classic", "Grand"}, SignsOn: always("")},
	{Name: "mini", Labels: []string{"Year 3", "Défi"}, SignsOn: always("+-")},
	{Name: "maxi", Labels: []string{"Grand"}, SignsOn: always("")},
}

func readGames(text string) (main, mini string, warnings []error, err error) {
	days, warnings, err := Read(fstest.MapFS{CSVFile: {Data: []byte(text)}}, threeGames)
	return describe(days[""]), describe(days["mini"]), warnings, err
}

func TestEachGameHasItsOwnPuzzleOnADate(t *testing.T) {
	t.Parallel()
	for _, names := range [][2]string{{"", "mini"}, {"CLASSIC", "Mini"}, {"classic", "year 3"}, {"", "DÉFI"}} {
		text := "Date;Jeu;tiles;targets;title\n14/03/2027;" + names[0] + ";3 1 4 1 5 9;31 314;Pi day\n14/03/2027;" + names[1] + ";1 2;3\n"
		main, mini, warnings, err := readGames(text)
		if main != piDay || mini != `2027-03-14 [1 2] [3] ""` || warnings != nil || err != nil {
			t.Errorf("%q gave %s and %s, %v, %v", text, main, mini, warnings, err)
		}
	}
}

func TestGameMistakes(t *testing.T) {
	t.Parallel()
	const head = "date,tiles,targets,title,game\n"
	for text, want := range map[string]string{
		head + "2027-03-14,1 2,3,,midi":                           `:2: there is no game "midi"; in the game column, write mini or maxi, or nothing for the main game`,
		head + "2027-03-14,1 2,3,,grand":                          `:2: "grand" is the label of more than one game`,
		head + "2027-03-14,1 2,3,,mini\n2027-03-14,1 3,4,,Year 3": ":3: 2027-03-14 already has a puzzle, on line 2",
		head + "2027-03-14,3 4,12,,\n2027-03-14,3 4,12,,mini":     ":3: 12 cannot be made from 3 4 with",
		"date,tiles,targets,title,notes\n2027-03-14,1 2,3,,mini":  `:2: "mini" is the name of a game, but stands under "notes"`,
		"date,tiles,targets,game,title\n2027-03-14,1 2,3,,mini":   `:2: "mini" is the name of a game, but stands under "title"`,
		"date,tiles,targets,game,title\n2027-03-14,1 2,3,Pi,mini": `:2: there is no game "Pi"`,
	} {
		if _, _, _, err := readGames(text); err == nil || !strings.HasPrefix(err.Error(), CSVFile+want) {
			t.Errorf("%q\n got: %v\nwant: %s", text, err, want)
		}
	}
}

func TestLinesFromMakeFindTheirGames(t *testing.T) {
	t.Parallel()
	for _, header := range []string{
		"", head, "date,tiles,targets\n", "date,tiles,targets,title,\n", "date,tiles,targets,title,game\n",
		"date,tiles,targets,title,game,notes\n", "game,date,tiles,targets,title\n", "date,game,tiles,targets,title\n",
		"date,tiles,game,targets\n", "date;tiles;targets;game\n", "date,Tile 1,Tile 2,Tile 3,Target,game\n",
	} {
		for _, title := range []string{"", "Easy one"} {
			main, mini, warnings, err := readGames(header + piRow + "2027-03-14,1 2,3," + title + ",mini\n")
			if main != piDay || mini != `2027-03-14 [1 2] [3] "`+title+`"` || warnings != nil || err != nil {
				t.Errorf("under %q: %s and %s, %v, %v", header, main, mini, warnings, err)
			}
		}
	}
}

func TestASiteOfOneGameIgnoresTheColumn(t *testing.T) {
	t.Parallel()
	expectWarning(t, "date,tiles,targets,title,game\n2027-03-14,3 1 4 1 5 9,31 314,Pi day,mini",
		`:1: these columns are not read: "game"; only date, tiles, targets and title are`, piDay)
}
