package solver

import (
	"cmp"
	"context"
	"fmt"

	"numberchain/internal/effort"
)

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
	if len(tiles) > maxSweptTiles {
		return Rating{}, fmt.Errorf("%d tiles are too many to rate; the limit is %d", len(tiles), maxSweptTiles)
	}
	ctx, cancel := withDeadline(ctx)
	defer cancel()

	c := newCatalog(ctx, p, target, target, everyWay)
	if !c.finished {
		return Rating{}, fmt.Errorf("the rating was cut short: %w", ctx.Err())
	}
	return c.Rating(target), nil
}

// rate rates a value of a graph that has been swept.
func (l *lister) rate(target int) Rating {
	value := Whole(int64(target))
	chance := l.chanceOfAnyWay(value)
	if chance == 0 {
		return Rating{}
	}
	solutions, _ := l.listAll(value)
	difficulty := effort.Difficulty(chance, l.tiles, target)
	return Rating{&difficulty, len(solutions)}
}

// chanceOfAnyWay says how likely a person is to find a value: the sum, over every
// way to it that the rules allow, of the chance of that way.
func (g *graph) chanceOfAnyWay(value Number) (chance float64) {
	for size := g.fewest; size <= g.most; size++ {
		// Idle steps count only in the shortest ways, as in a list of solutions.
		rule := keepIdle
		if chance > 0 || g.skipsIdle() {
			rule = dropIdle
		}
		for n := range g.roots(value, size) {
			chance += n.chance(rule)
		}
	}
	return chance
}

// chance sums the chances of the ways to a node. A way's chance is the product of
// its steps' chances, so the sum is built from those of its parts.
func (n *node) chance(rule idleRule) float64 {
	if n.size() == 1 {
		return 1
	}
	return n.noted().chances[rule].get(func() (sum float64) {
		for e := n.edges; e != nil; e = e.next {
			if rule == dropIdle && (n.value == e.left.value || n.value == e.right.value) {
				continue // Nobody takes a step that gives back one of its own numbers.
			}
			chance := e.left.chance(rule) * e.right.chance(rule) * e.cost(n.value).Chance()
			if e.left.value == e.right.value && e.left.group != e.right.group && e.swapped().mayBeWritten() {
				chance /= 2 // The same step is an edge in both orders.
			}
			sum += chance
		}
		return sum
	})
}
