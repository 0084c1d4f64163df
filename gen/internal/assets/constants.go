package assets

import (
	"bytes"
	"encoding/json"
	"fmt"

	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

// scriptSite is the type Site of templates/js/page/page.js. It holds neither
// the day of the build nor the horizon, so that no hash changes with them.
type scriptSite struct {
	Base          string      `json:"base"`
	Title         string      `json:"title"`
	Language      string      `json:"language"`
	First         puzzle.Date `json:"first"`
	Hidden        []string    `json:"hidden"`
	Worker        string      `json:"worker"`
	Present       string      `json:"present"`
	PresentStyles string      `json:"presentStyles"`
}

// scriptSeries is the type Series of templates/js/core/series.js.
type scriptSeries struct {
	Seed  string                              `json:"seed"`
	Rules puzzle.Rules                        `json:"rules"`
	Own   map[puzzle.Date]puzzlejson.Unsolved `json:"own"`
}

// withConstants declares those constants of templates/js/entries/site.d.ts that a script reads.
func (a *Assets) withConstants(bundle []byte) (script []byte, err error) {
	script = bundle
	series := a.site.Link(a.Address(seriesName))
	for _, constant := range []struct {
		name  string
		value any
	}{
		{"MESSAGES", messagesIn(bundle, a.site.Messages)},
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
	return scriptSite{
		Base: s.Link(""), Title: s.Title, Language: s.Language, First: s.First, Hidden: s.HiddenSections(),
		Worker:  s.Link(a.Address("worker.js")),
		Present: s.Link(a.Address("present.js")), PresentStyles: s.Link(a.Address("present.css")),
	}
}

func (a *Assets) scriptSeries() scriptSeries {
	series := a.site.Series
	own := map[puzzle.Date]puzzlejson.Unsolved{}
	for date, day := range series.Own {
		own[date] = puzzlejson.UnsolvedOf(day)
	}
	return scriptSeries{a.site.Seed, series.RulesOn(a.site.First), own}
}
