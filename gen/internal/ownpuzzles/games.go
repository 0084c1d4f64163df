package ownpuzzles

import (
	"fmt"
	"slices"
	"strings"

	"numberchain/gen/puzzle"
)

// A Game is one that a row may name.
type Game struct {
	// Name is empty for the main game.
	Name string
	// Labels has what players see, in any language.
	Labels []string
	// SignsOn gives the signs of a date, such as "+-*".
	SignsOn func(puzzle.Date) string
}

// A gameList has the main game first.
type gameList []Game

func (games gameList) isName(text string) bool {
	return text != "" && slices.ContainsFunc(games, func(game Game) bool { return game.Name == text })
}

// find returns the game that a cell names. A name comes before a label, since two games may share a label.
func (games gameList) find(text string) (Game, error) {
	wanted := normalise(text)
	var labelled []Game
	for _, game := range games {
		if game.Name == wanted {
			return game, nil
		}
		if slices.ContainsFunc(game.Labels, func(label string) bool { return normalise(label) == wanted }) {
			labelled = append(labelled, game)
		}
	}
	switch len(labelled) {
	case 0:
		return Game{}, fmt.Errorf("there is no game %s; %s", quote(text), games.advice())
	case 1:
		return labelled[0], nil
	}
	return Game{}, fmt.Errorf("%s is the label of more than one game; %s", quote(text), games.advice())
}

func (games gameList) advice() string {
	var names []string
	for _, game := range games[1:] {
		names = append(names, game.Name)
	}
	return fmt.Sprintf("in the game column, write %s, or nothing for the main game", strings.Join(names, " or "))
}
