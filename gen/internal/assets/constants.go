package assets

import (
	"bytes"
	"encoding/json"
	"fmt"

	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

// scriptSite is the type SiteSettings of templates/js/page/page.js. It holds neither
// the day of the build nor the horizon, so that no hash changes with them.
type scriptSite struct {
	Root          string       `json:"root"`
	Home          string       `json:"home"`
	Title         string       `json:"title"`
	Language      string       `json:"language"`
	Games         []scriptGame `json:"games"`
	Hidden        []string     `json:"hidden"`
	Worker        string       `json:"worker"`
	Present       string       `json:"present"`
	PresentStyles string       `json:"presentStyles"`
}

type scriptGame struct {
	Name  string      `json:"name"`
	Label string      `json:"label"`
	First puzzle.Date `json:"first"`
}

// scriptSeries is the type Series of templates/js/core/series.js.
type scriptSeries struct {
	settings.Game
	Own    map[puzzle.Date]puzzlejson.Unsolved `json:"own"`
	Scales []site.Scale                        `json:"scales"`
}

// withConstants declares those constants of templates/js/entries/site.d.ts that a script reads.
func (a *Assets) withConstants(bundle []byte) (script []byte, err error) {
	script, messages := minifyKeys(bundle, a.site.Messages)
	series := a.site.Link(a.Address(seriesName))
	for _, constant := range []struct {
		name  string
		value any
	}{
		{"MESSAGES", messages},
		{"SITE", a.scriptSite()},
		{"PUZZLES_ADDRESS", series},
	} {
		if err == nil && bytes.Contains(bundle, []byte(constant.name)) {
			script, err = WithConstant(script, constant.name, constant.value)
		}
	}
	if bytes.Contains(bundle, []byte("SERIES")) {
		script = fmt.Appendf(nil, "import SERIES from%q;%s", series, script)
	}
	return script, err
}

const seriesName = "series.js"

// addSeries publishes the series as a module of its own. Several scripts need it, and an owner's puzzles can make it large.
func (a *Assets) addSeries() error {
	literal, err := json.Marshal(a.scriptSeries())
	a.addBuiltIn(seriesName, append([]byte("export default "), literal...))
	return err
}

func (a *Assets) scriptSite() scriptSite {
	s := a.site
	var games []scriptGame
	for _, edition := range s.Editions {
		games = append(games, scriptGame{edition.Series.Name, edition.Label, edition.First})
	}
	return scriptSite{
		Root: s.Translations[0].Link(""), Home: s.Link(""), Title: s.Title, Language: s.Language, Games: games, Hidden: s.HiddenSections(),
		Worker:  s.Link(a.Address("worker.js")),
		Present: s.Link(a.Address("present.js")), PresentStyles: s.Link(a.Address("present.css")),
	}
}

// scriptSeries returns each game's series, by name.
func (a *Assets) scriptSeries() map[string]scriptSeries {
	all := map[string]scriptSeries{}
	for _, edition := range a.site.Editions {
		series := scriptSeries{edition.Series.Game, map[puzzle.Date]puzzlejson.Unsolved{}, edition.Series.Scales()}
		for date, day := range edition.Series.Own {
			series.Own[date] = puzzlejson.UnsolvedOf(day)
		}
		all[series.Name] = series
	}
	return all
}
