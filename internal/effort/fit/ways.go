package main

import (
	"fmt"
	"math"
	"slices"

	"numberchain/internal/effort"
)

// This file finds the ways whose chances solver.Rate adds up. They are too many
// to write out, so they are kept as a graph, in which ways share their parts.
// The solver's own graph is private to it, and has the weights in use built into its costs.

// A node is a value made from certain tiles.
type node int32

const (
	anyTile   node = 0
	theTarget node = 1
)

// An edge is one last step to a node.
type edge struct {
	made, left, right node
	step              *step
}

// A step is shared by all the puzzles that take it, so that it is weighed once.
type step struct {
	effort.Step
	traits effort.Traits
	chance float64 // under the model that is being tried
}

// A graph holds every way to a target. The edges to a node come before those that use it.
type graph struct {
	edges []edge
	nodes node
}

// A group is some tiles, all of which are to be used.
type group struct {
	size   int
	splits [][2]*group       // the part with fewer tiles is first
	values map[int64]float64 // by keyOf; nil if there are too many to list
}

// A game finds ways under one set of rules, and keeps what its puzzles share.
type game struct {
	is24   bool // every tile must be used, and fractions are allowed
	groups map[string]*group
	steps  map[effort.Step]*step
}

func newGame(is24 bool) *game {
	return &game{is24, map[string]*group{}, map[effort.Step]*step{}}
}

// keyOf hides the rounding error in a fraction.
func keyOf(value float64) int64 { return int64(value*1e6 + 0.5) }

// allowed tidies a value, and reports whether the rules allow it.
func (g *game) allowed(value float64) (float64, bool) {
	if whole := math.Round(value); math.Abs(value-whole) < 1e-11 {
		return whole, whole > 0
	}
	return value, g.is24 && value > 0
}

// partitions returns each way to deal some rising tiles into two heaps.
func partitions(tiles []int) [][2][]int {
	all := make([][2][]int, 1<<len(tiles))
	for choice := range all {
		for i, tile := range tiles {
			all[choice][choice>>i&1] = append(all[choice][choice>>i&1], tile)
		}
	}
	return all
}

func (g *game) groupOf(tiles []int) *group {
	const maxTilesListed = 4
	name := fmt.Sprint(tiles)
	if known := g.groups[name]; known != nil {
		return known
	}
	made := &group{size: len(tiles)}
	g.groups[name] = made
	for _, parts := range partitions(tiles) {
		if len(parts[0]) == 0 || len(parts[0]) > len(parts[1]) {
			continue
		}
		a, b := g.groupOf(parts[0]), g.groupOf(parts[1])
		if !slices.Contains(made.splits, [2]*group{a, b}) && !slices.Contains(made.splits, [2]*group{b, a}) {
			made.splits = append(made.splits, [2]*group{a, b})
		}
	}
	if made.size == 1 {
		made.values = map[int64]float64{keyOf(float64(tiles[0])): float64(tiles[0])}
	} else if made.size <= maxTilesListed {
		made.values = g.valuesFrom(made.splits)
	}
	return made
}

func (g *game) valuesFrom(splits [][2]*group) map[int64]float64 {
	values := map[int64]float64{}
	for _, split := range splits {
		for _, a := range split[0].values {
			for _, b := range split[1].values {
				for _, value := range [...]float64{a + b, math.Abs(a - b), a * b, a / b, b / a} {
					if value, ok := g.allowed(value); ok {
						values[keyOf(value)] = value
					}
				}
			}
		}
	}
	return values
}

// waysTo finds every way from some tiles to a target.
func (g *game) waysTo(tiles []int, target int) graph {
	s := search{game: g, graph: graph{nodes: theTarget + 1}, known: map[goal]node{}}
	var tried []*group
	for _, parts := range partitions(slices.Sorted(slices.Values(tiles))) {
		if len(parts[0]) < 2 || g.is24 && len(parts[1]) > 0 {
			continue
		}
		if from := g.groupOf(parts[0]); !slices.Contains(tried, from) {
			tried = append(tried, from)
			s.add(theTarget, s.lastSteps(from, float64(target)))
		}
	}
	return s.graph
}

// A search works backwards from one target.
type search struct {
	*game
	graph
	known map[goal]node // anyTile where there is no way
}

type goal struct {
	from *group
	key  int64
}

func (s *search) add(made node, edges []edge) {
	for _, e := range edges {
		e.made = made
		s.edges = append(s.edges, e)
	}
}

// nodeOf reports whether a group makes a value.
func (s *search) nodeOf(from *group, value float64) (node, bool) {
	want := goal{from, keyOf(value)}
	if _, isListed := from.values[want.key]; from.size == 1 || from.values != nil && !isListed {
		return anyTile, isListed
	}
	made, ok := s.known[want]
	if !ok {
		if edges := s.lastSteps(from, value); len(edges) > 0 {
			made = s.nodes
			s.nodes++
			s.add(made, edges)
		}
		s.known[want] = made
	}
	return made, made != anyTile
}

// lastSteps tries each value a of a smaller part, with each sign. That leaves one value b for the other part.
func (s *search) lastSteps(from *group, value float64) (edges []edge) {
	for _, split := range from.splits {
		for _, a := range split[0].values {
			for _, move := range [...]struct {
				op      byte
				b       float64
				isALeft bool
			}{
				{'+', value - a, true}, {'-', a - value, true}, {'-', value + a, false},
				{'*', value / a, true}, {'/', a / value, true}, {'/', value * a, false},
			} {
				b, ok := s.allowed(move.b)
				isIdle := !s.is24 && (a == value || b == value)
				isRepeat := keyOf(a) == keyOf(b) && !move.isALeft || split[0] == split[1] && keyOf(a) < keyOf(b)
				if !ok || isIdle || isRepeat {
					continue
				}
				if right, ok := s.nodeOf(split[1], b); ok {
					if left, ok := s.nodeOf(split[0], a); ok && move.isALeft {
						edges = append(edges, s.edgeOf(left, a, move.op, right, b, value))
					} else if ok {
						edges = append(edges, s.edgeOf(right, b, move.op, left, a, value))
					}
				}
			}
		}
	}
	return edges
}

func (s *search) edgeOf(left node, a float64, op byte, right node, b, result float64) edge {
	taken := effort.Step{
		Left: effort.Operand{Value: a, IsResult: left != anyTile}, Op: op,
		Right: effort.Operand{Value: b, IsResult: right != anyTile}, Result: result,
	}
	if s.steps[taken] == nil {
		s.steps[taken] = &step{Step: taken, traits: effort.TraitsOf(taken)}
	}
	return edge{left: left, right: right, step: s.steps[taken]}
}
