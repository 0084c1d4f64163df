package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"numberchain/internal/search"
	"numberchain/internal/signs"
)

// The bounds of the rules. Within them a browser draws a day in a moment, and
// every number in the draw is exact in JavaScript.
const (
	minTiles    = 3
	maxTiles    = search.MaxTiles
	maxTile     = 1000
	maxPileSize = 100
	maxTarget   = 9999
	maxTargets  = 4
	maxCeiling  = 1_000_000
	minTable    = 2
	maxTable    = 12
	maxNear     = 1000
)

// A RuleError says which rule cannot be met, and what to do about it.
type RuleError struct {
	Key    string // as in the settings, such as "large_count"
	Reason string // follows the key in a sentence, such as "must be from 3 to 6, not 7"
}

func (e *RuleError) Error() string { return e.Key + " " + e.Reason }

func ruleError(key, format string, args ...any) *RuleError {
	return &RuleError{key, fmt.Sprintf(format, args...)}
}

// validate finds the first mistake that can be seen without solving a rack. Each
// check relies on those before it.
func (r Rules) validate() *RuleError {
	for _, check := range []func() *RuleError{r.checkRack, r.checkTargets, r.checkOps, r.checkTable, r.checkCeiling, r.checkNear} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (r Rules) checkRack() *RuleError {
	if r.Tiles < minTiles || r.Tiles > maxTiles {
		return ruleError("tiles", "must be from %d to %d, not %d", minTiles, maxTiles, r.Tiles)
	}
	if err := cmp.Or(checkPile("small", r.Small), checkPile("large", r.Large), checkPair("large_count", r.LargeCount, 0, maxTiles)); err != nil {
		return err
	}
	least, most := r.LargeCount[0], r.LargeCount[1]
	switch {
	case most > r.Tiles:
		return ruleError("large_count", "goes up to %d, but a rack has only %d tiles: lower it, or raise tiles", most, r.Tiles)
	case most > len(r.Large):
		return ruleError("large_count", "goes up to %d, but large has %s: lower it, or add to large", most, countOf(len(r.Large), "tile"))
	case r.Tiles-least > len(r.Small):
		return ruleError("small", "has %s, but a rack may need %d: list a number twice to have two of it", countOf(len(r.Small), "tile"), r.Tiles-least)
	}
	return nil
}

func checkPile(key string, pile []int) *RuleError {
	if len(pile) > maxPileSize {
		return ruleError(key, "may have up to %d tiles, not %d", maxPileSize, len(pile))
	}
	for _, tile := range pile {
		if tile < 1 || tile > maxTile {
			return ruleError(key, "must hold numbers from 1 to %d, not %d", maxTile, tile)
		}
	}
	return nil
}

func checkPair(key string, pair [2]int, lowest, highest int) *RuleError {
	for _, n := range pair {
		if n < lowest || n > highest {
			return ruleError(key, "must hold numbers from %d to %d, not %d", lowest, highest, n)
		}
	}
	if pair[0] > pair[1] {
		return ruleError(key, "must have the smaller number first, as in [%d, %d]", pair[1], pair[0])
	}
	return nil
}

func (r Rules) checkTargets() *RuleError {
	if err := checkPair("target_range", r.TargetRange, 1, maxTarget); err != nil {
		return err
	}
	if len(r.Steps) == 0 || len(r.Steps) > maxTargets {
		return ruleError("steps", "must have a number for each of 1 to %d targets, but has %d", maxTargets, len(r.Steps))
	}
	for _, steps := range r.Steps {
		if steps < 1 || steps >= r.Tiles {
			return ruleError("steps", "must hold numbers from 1 to %d, not %d: %d tiles are used up in %[1]d steps", r.Tiles-1, steps, r.Tiles)
		}
	}
	return nil
}

func (r Rules) checkOps() *RuleError {
	inOrder := slices.DeleteFunc([]rune(signs.Typed), func(op rune) bool { return !strings.ContainsRune(r.Ops, op) })
	if r.Ops == "" || r.Ops != string(inOrder) {
		return ruleError("ops", "must be one or more of %q, in that order, not %q", signs.Typed, r.Ops)
	}
	return nil
}

func (r Rules) checkTable() *RuleError {
	switch {
	case r.Table == 0:
	case r.Table < minTable || r.Table > maxTable:
		return ruleError("table", "must be from %d to %d, or 0 for none, not %d", minTable, maxTable, r.Table)
	case !strings.Contains(r.Ops, "*"):
		return ruleError("table", "needs multiplication, but ops is %q: add * to ops", r.Ops)
	}
	return nil
}

func (r Rules) checkCeiling() *RuleError {
	switch {
	case r.Ceiling > maxCeiling:
		return ruleError("ceiling", "may be up to %d, not %d", maxCeiling, r.Ceiling)
	case r.Ceiling < r.TargetRange[1] && r.TargetRange[1] >= r.largestTile():
		return ruleError("ceiling", "is %d, but must be at least the highest target, %d", r.Ceiling, r.TargetRange[1])
	case r.Ceiling < r.largestTile():
		return ruleError("ceiling", "is %d, but must be at least the largest tile, %d", r.Ceiling, r.largestTile())
	}
	return nil
}

func (r Rules) checkNear() *RuleError {
	if err := checkPair("near", r.Near, 0, maxNear); err != nil {
		return err
	}
	if span := (len(r.Steps) - 1) * (r.targetGap() + 1); r.TargetRange[1]-r.TargetRange[0] < span {
		return ruleError("target_range", "has no room for %d targets that are more than %d apart, which is twice the second number of near: widen it, or lower near", len(r.Steps), r.targetGap())
	}
	return nil
}

func countOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
