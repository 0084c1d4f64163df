package preview

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
)

const plannerPath = "/.numberchain/planner.js"

//go:embed planner.js
var plannerScript []byte

// Planner shows a site as it will be on a date, and offers to replace each day's puzzle.
type Planner struct {
	Today    string           `json:"today"`
	Editions []PlannerEdition `json:"editions"`
}

// PlannerEdition is what planner.js knows of one game in one language.
type PlannerEdition struct {
	Game  string `json:"game"`
	First string `json:"first"`
	// Home and Maker are links. Maker is empty if the site has no page that makes a puzzle.
	Home    string `json:"home"`
	Maker   string `json:"maker"`
	Notice  string `json:"notice"`
	Replace string `json:"replace"`
}

// tag is not a module's, so it runs before the site's own scripts even from the end of the page.
func (p *Planner) tag() string {
	if p == nil {
		return ""
	}
	settings, _ := json.Marshal(p)
	return fmt.Sprintf(`<script src="%s" data-planner="%s"></script>`, plannerPath, html.EscapeString(string(settings)))
}
