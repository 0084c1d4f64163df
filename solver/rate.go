package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"numberchain/internal/effort"
)

const maxRatedTiles = 6

// A Rating says how hard a person finds a target.
type Rating struct {
	// Difficulty rises with the effort needed, from 0 for a target that is a tile.
	// It is nil if the target cannot be made. It may change between releases.
	Difficulty *float64 `json:"difficulty"`
	// SolutionCount is how many solutions [SolveAll] lists for the target itself.
	SolutionCount int `json:"solution_count"`
}

// gradeStarts are the difficulties at which the grades begin, the hardest first.
// templates/js/solver/grades.js has the same.
var gradeStarts = []struct {
	grade string
	start float64
}{{"fiendish", 10.5}, {"hard", 8.5}, {"medium", 6}, {"easy", 0}}

// Grade puts the difficulty in a word: "easy", "medium", "hard" or "fiendish".
// It is empty if the target cannot be made.
func (r Rating) Grade() string {
	for _, g := range gradeStarts {
		if r.Difficulty != nil && *r.Difficulty >= g.start {
			return g.grade
		}
	}
	return ""
}

// Rate says how hard a person finds it to make the target from up to six tiles.
// The more ways there are, and the easier their steps, the lower the difficulty.
// docs/difficulty.md gives the method.
//
// Part of a rating would be wrong, so unlike a search it fails if it is cut short.
func Rate(ctx context.Context, tiles []int, target int, options Options) (Rating, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkValue("the target", target)); err != nil {
		return Rating{}, err
	}
	if len(tiles) > maxRatedTiles {
		return Rating{}, fmt.Errorf("%d tiles are too many to rate; the limit is %d", len(tiles), maxRatedTiles)
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()

	t, value := newTables(ctx, p), Whole(int64(target))
	var rating Rating
	if chance := newChances(t).ofAnyWay(value); chance > 0 {
		difficulty := effort.Difficulty(chance, p.tiles, target)
		rating = Rating{&difficulty, newLister(t).count(value)}
	}
	if t.stopped {
		return Rating{}, fmt.Errorf("the rating was cut short: %w", cmp.Or(ctx.Err(), errors.New("out of memory")))
	}
	return rating, nil
}

// The chances say how likely a person is to find a value: the sum, over every
// way to it, of the chance of that way. A way's chance is the product of its
// steps' chances, so the sum is built from those of its parts.
type chances struct {
	*tables
	known     map[groupValue]float64
	dropsIdle bool
}

func newChances(t *tables) *chances { return &chances{t, map[groupValue]float64{}, t.skipsIdle()} }

// ofAnyWay returns the chance of making a value from any tiles that the rules allow.
func (c *chances) ofAnyWay(value Number) (chance float64) {
	for size := c.fewest; size <= c.most; size++ {
		// Idle steps count only in the shortest ways, as in a list of solutions.
		if chance > 0 && !c.dropsIdle {
			c.dropsIdle = true
			clear(c.known)
		}
		for choice := range c.choices(size) {
			chance += c.of(groupValue{choice, value, c.mustSigns})
		}
	}
	return chance
}

// of returns the chance of making a value from all of a group.
func (c *chances) of(want groupValue) float64 {
	g, value := want.group, want.value
	// A look-up in a list is quicker than working backwards, but a larger group's list is slow to make.
	const maxTilesListed = 4
	if g.size() <= maxTilesListed {
		if c.valuesOf(g); !g.has(value) {
			return 0
		}
	}
	if g.size() == 1 {
		return 1
	}
	chance, ok := c.known[want]
	if ok {
		return chance
	}
	for step := range c.lastSteps(want) {
		if !c.tick() {
			break
		}
		if other := c.of(step.other); other > 0 && c.isCounted(step, value) {
			chance += other * c.of(step.known) * step.cost(value).Chance()
		}
	}
	c.known[want] = chance
	return chance
}

// isCounted reports whether a last step adds to the chance.
func (c *chances) isCounted(step lastStep, result Number) bool {
	known, other := step.known.value, step.other.value
	switch {
	case c.dropsIdle && (result == known || result == other):
		return false // Nobody takes a step that gives back one of its own numbers.
	case known == other:
		return step.knownFirst || step.op.sign().Commutes // Their quotient is the same either way up.
	default:
		// Equal groups meet each pair of numbers twice.
		return step.known.group != step.other.group || compareNumbers(known, other) > 0
	}
}
