package site

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"numberchain/gen/puzzle"
)

// An exercise is a puzzle that an article sets.
type exercise struct {
	Target int
	// Tiles is a list to read, kept on one line, and Link opens the puzzle in practice.
	Tiles, Link string
}

// newExercise names the site's level in its link. Rules of an owner's own have no name, and apply when a link gives none.
func (f Facts) newExercise(target int, tiles ...int) exercise {
	var rack []string
	for _, tile := range tiles {
		rack = append(rack, strconv.Itoa(tile))
	}
	link := fmt.Sprintf("/practice/?tiles=%s&targets=%d", strings.Join(rack, ","), target)
	if level := puzzle.LevelOf(f.Rules); level != "" {
		link += "&level=" + level
	} else if !f.Date.IsZero() {
		link += "&date=" + f.Date.String()
	}
	return exercise{target, strings.Join(rack, ",\u00a0"), link}
}

// A lesson is an example of working backwards, and an exercise like it.
type lesson struct {
	example
	Exercise exercise
}

// backwardsLessons has a lesson for every choice of signs. A site gets the first that it has the signs for.
var backwardsLessons = []struct {
	ops     string
	example [3]int
	target  int
	tiles   []int
}{
	{"+*", [3]int{9, 4, 7}, 41, []int{10, 7, 6, 5}},
	{"+", [3]int{9, 6, 8}, 22, []int{9, 7, 6, 2}},
	{"*", [3]int{2, 3, 7}, 54, []int{9, 5, 3, 2}},
	{"-", [3]int{10, 3, 2}, 4, []int{10, 9, 3, 2}},
	{"/", [3]int{24, 2, 3}, 6, []int{36, 5, 3, 2}},
}

func (f Facts) newBackwardsLesson() lesson {
	for _, l := range backwardsLessons {
		if allows(f.Rules, l.ops) {
			return lesson{newExample(l.example[0], l.example[1], l.example[2], l.ops, f.Messages), f.newExercise(l.target, l.tiles...)}
		}
	}
	return lesson{}
}

// dealsLargeTiles reports whether a site's puzzles are like those that the techniques for 25, 50, 75 and 100 are shown on.
func dealsLargeTiles(rules puzzle.Rules) bool {
	classic, _ := puzzle.Level("classic")
	isMissing := func(tile int) bool { return !slices.Contains(rules.Large, tile) }
	return rules.Tiles == classic.Tiles && rules.LargeCount[1] > 0 && !slices.ContainsFunc(classic.Large, isMissing) &&
		rules.TargetRange[1] > classic.TargetRange[1]/2 && allows(rules, "+-*")
}
