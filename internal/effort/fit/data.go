package main

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"numberchain/internal/effort"
)

// A puzzle is what the model is given.
type puzzle struct {
	graph
	traits effort.TargetTraits
}

// A round is a puzzle from the television show, and how its contestants did.
type round struct {
	puzzle
	solved  float64  // 1 or 0
	choices []choice // none, unless a contestant took a shortest way
}

// A hand is a puzzle from the 24 game, and how its players did.
type hand struct {
	puzzle
	seconds, failed float64
}

type data struct {
	rounds []round
	hands  []hand
	games  [2]*game
}

func readData(roundsPath, handsPath string) (d data, err error) {
	show, game24 := newGame(false), newGame(true)
	d.games = [2]*game{show, game24}
	if d.hands, err = readRows(handsPath, "tiles,seconds,solved_percent", game24.readHand); err == nil {
		d.rounds, err = readRows(roundsPath, "year,tiles,target,solved,working", show.readRound)
	}
	return d, err
}

func readRows[T any](path, heading string, read func(row []string) (T, error)) ([]T, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) == 0 || strings.Join(rows[0], ",") != heading {
		return nil, fmt.Errorf("%s: the first line must be %s", path, heading)
	}
	items := make([]T, len(rows)-1)
	for i, row := range rows[1:] {
		if items[i], err = read(row); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+2, err)
		}
	}
	return items, nil
}

func (g *game) readRound(row []string) (r round, err error) {
	target, targetErr := strconv.Atoi(row[2])
	solved, solvedErr := strconv.ParseBool(row[3])
	if err := cmp.Or(targetErr, solvedErr); err != nil {
		return r, err
	}
	if r.puzzle, err = g.readPuzzle(row[1], 6, target); err != nil || !solved {
		return r, err
	}
	r.solved, r.choices = 1, choicesIn(r.graph, readForm(row[4]))
	return r, nil
}

func (g *game) readHand(row []string) (hand, error) {
	p, err := g.readPuzzle(row[0], 4, 24)
	seconds, secondsErr := strconv.ParseFloat(row[1], 64)
	solved, solvedErr := strconv.ParseFloat(row[2], 64)
	return hand{p, seconds, 100 - solved}, cmp.Or(err, secondsErr, solvedErr)
}

func (g *game) readPuzzle(text string, count, target int) (p puzzle, err error) {
	var tiles []int
	for field := range strings.FieldsSeq(text) {
		tile, err := strconv.Atoi(field)
		if err != nil || tile < 1 {
			return p, fmt.Errorf("%q is not a tile", field)
		}
		tiles = append(tiles, tile)
	}
	if len(tiles) != count {
		return p, fmt.Errorf("there must be %d tiles, not %d", count, len(tiles))
	}
	p = puzzle{g.waysTo(tiles, target), effort.TargetTraitsOf(tiles, target)}
	if len(p.edges) == 0 {
		err = errors.New("no steps make the target")
	}
	return p, err
}
