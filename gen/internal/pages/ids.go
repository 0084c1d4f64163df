package pages

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
)

var (
	builtInID     = regexp.MustCompile(`id="(nc_\w+)"`)
	builtInScript = regexp.MustCompile(`asset "[\w-]+\.js"`)
)

// checkIDs warns if an owner's layout loads a built-in script but lacks element ids that the built-in layout has.
// A layout that was edited for an earlier release may do so, and would otherwise fail only in the browser.
func checkIDs(r *renderer) (warnings []error) {
	for _, name := range slices.Sorted(maps.Keys(r.byName)) {
		own, builtIn := r.versionsOf(name)
		var missing []string
		for _, match := range builtInID.FindAllSubmatch(builtIn, -1) {
			if !bytes.Contains(own, match[1]) {
				missing = append(missing, string(match[1]))
			}
		}
		if len(missing) > 0 && bytes.Contains(own, builtInScript.Find(builtIn)) {
			warnings = append(warnings, source.Errorf(layoutFolder+name, 0,
				"lacks elements that its script may need (%s); compare it with the built-in one", strings.Join(missing, ", ")))
		}
	}
	return warnings
}
