package puzzle

import (
	"slices"

	"numberchain/internal/search"
	"numberchain/solver"
)

// A DayDrawer draws the puzzles of one seed under one set of rules, and is made
// by [NewDayDrawer]. It remembers the work that racks have in common, so use
// one for many dates. It is safe for concurrent use.
type DayDrawer struct {
	seeded *sfc32
	rules  Rules
	racks  *rackSolver
}

// NewDayDrawer returns the DayDrawer for a seed and rules. Any text will do for
// the seed, even none. If the rules are out of bounds, or too few racks have a
// puzzle under them, the error is a [*RuleError].
func NewDayDrawer(seed string, rules Rules) (*DayDrawer, error) {
	if err := rules.validate(); err != nil {
		return nil, err
	}
	if err := rules.checkTrial(); err != nil {
		return nil, err
	}
	return newDayDrawer(seed, rules.clone()), nil
}

func newDayDrawer(seed string, rules Rules) *DayDrawer {
	return &DayDrawer{seeded: seededWith(seed), rules: rules, racks: newRackSolver(rules)}
}

// WithSeed returns the DayDrawer for another seed. The two share the work that they remember.
func (d *DayDrawer) WithSeed(seed string) *DayDrawer {
	return &DayDrawer{seeded: seededWith(seed), rules: d.rules, racks: d.racks}
}

// Draw returns the puzzle of a date, which must be in the years 0001 to 9999.
func (d *DayDrawer) Draw(date Date) Day {
	random := d.seeded.forDate(date)
	sets := setsPool.Get().(*targetSets)
	defer setsPool.Put(sets)
	for {
		tiles := d.rules.deal(random)
		rack := d.racks.solve(tiles)
		sets.count(rack.candidates, d.rules.TargetRange[1], d.rules.targetGap())
		if sets.total() == 0 {
			continue
		}

		day := Day{Date: date, Rack: tiles, Targets: make([]Target, len(d.rules.Steps))}
		ways := d.rules.waysShown(rack.ways)
		for i, value := range sets.at(random.below(sets.total())) {
			day.Targets[i] = newTarget(value, ways)
		}
		return day
	}
}

// A Drawer is a [DayDrawer] for the classic level, and is made by [NewDrawer].
type Drawer struct{ days *DayDrawer }

// NewDrawer returns the Drawer for a seed. Any text will do, even none.
func NewDrawer(seed string) *Drawer { return &Drawer{newDayDrawer(seed, classic())} }

// Draw returns the puzzle of a date, which must be in the years 0001 to 9999.
func (d *Drawer) Draw(date Date) Puzzle {
	day := d.days.Draw(date)
	return Puzzle{Date: date, Rack: [6]int(day.Rack), Targets: [4]Target(day.Targets)}
}

// deal returns a rack, largest first.
func (r Rules) deal(random *sfc32) []int {
	least, most := r.LargeCount[0], r.LargeCount[1]
	largeCount := least + int(random.below(uint64(most-least+1)))
	rack := make([]int, r.Tiles)
	dealt, small := rack, r.Small
	if r.Table != 0 {
		rack[0], dealt = r.Table, rack[1:]
		largeCount = min(largeCount, len(dealt))
		if i := slices.Index(small, r.Table); i >= 0 {
			small = slices.Concat(small[:i], small[i+1:])
		}
	}
	take(dealt[:largeCount], r.Large, random)
	take(dealt[largeCount:], small, random)
	slices.Sort(rack)
	slices.Reverse(rack)
	return rack
}

// take fills tiles at random from a copy of pile.
func take(tiles, pile []int, random *sfc32) {
	left := append(make([]int, 0, maxPileSize), pile...)
	for i := range tiles {
		taken := int(random.below(uint64(len(left))))
		tiles[i] = left[taken]
		left = slices.Delete(left, taken, taken+1)
	}
}

func newTarget(value int, rack search.Rack) Target {
	steps, _ := rack.Way(int64(value)) // Every candidate has one.
	way := make([]solver.Step, len(steps))
	for i, step := range steps {
		way[i] = solver.Step{
			Left:   solver.Whole(step.Left),
			Op:     solver.Op(step.Op),
			Right:  solver.Whole(step.Right),
			Result: solver.Whole(step.Result),
		}
	}
	return Target{Value: value, Steps: len(way), Way: way}
}
