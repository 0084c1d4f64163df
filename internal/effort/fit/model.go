package main

import (
	"math"
	"slices"

	"numberchain/internal/effort"
)

// A model is a weight for each trait of a step and of a target, in points of
// difficulty, and then the numbers that turn those points into what was observed.
type model [sharpness + 1]float64

const (
	firstOfTarget = len(effort.Weights)
	roundCurve    = firstOfTarget + len(effort.TargetWeights) // the slope and offset of the chance of a miss
	handCurve     = roundCurve + 2                            // the same, for a hand's rank
	sharpness     = handCurve + 2                             // how strongly people prefer a cheaper way
)

// How much a hand and a choice of way count, beside whether a round was solved.
const handWeight, choiceWeight = 20, 1.5

// inUse returns the weights of package effort, with a first guess at the rest.
func inUse() model {
	m := model{roundCurve: 0.7, -7, 0.8, -4, 0.7}
	for i, weight := range allWeights {
		m[i] = float64(weight.Cost) / effort.Unit
	}
	return m
}

var allWeights = slices.Concat(effort.Weights[:], effort.TargetWeights[:])

func (m *model) cost(traits *effort.Traits) (cost float64) {
	for i, times := range traits {
		cost += m[i] * float64(times)
	}
	return cost
}

// weigh gives every step its chance, as [model.difficulty] needs.
func (m *model) weigh(d data) {
	for _, g := range d.games {
		for _, s := range g.steps {
			s.chance = math.Exp(-m.cost(&s.traits))
		}
	}
}

// difficulty rates a puzzle, and says how fast that changes with each weight.
func (m *model) difficulty(p puzzle) (difficulty float64, gradient model) {
	chances := make([]float64, p.nodes)
	chances[anyTile] = 1
	for _, e := range p.edges {
		chances[e.made] += chances[e.left] * chances[e.right] * e.step.chance
	}
	// A node's share is how much of the target's chance comes through it.
	shares := make([]float64, p.nodes)
	shares[theTarget] = 1
	for _, e := range slices.Backward(p.edges) {
		share := shares[e.made] * chances[e.left] * chances[e.right] * e.step.chance / chances[e.made]
		shares[e.left] += share
		shares[e.right] += share
		for i, times := range &e.step.traits {
			gradient[i] += share * float64(times)
		}
	}
	difficulty = -math.Log(chances[theTarget])
	for i, times := range p.traits {
		difficulty += m[firstOfTarget+i] * times
		gradient[firstOfTarget+i] = times
	}
	return difficulty, gradient
}

// predict puts a puzzle's difficulty through an S-curve. The gradient is that of the log-odds.
func (m *model) predict(p puzzle, curve int) (prediction float64, gradient model) {
	difficulty, gradient := m.difficulty(p)
	for i := range roundCurve {
		gradient[i] *= m[curve]
	}
	gradient[curve], gradient[curve+1] = difficulty, 1
	return m.onCurve(curve, difficulty), gradient
}

func (m *model) onCurve(curve int, difficulty float64) float64 {
	return 1 / (1 + math.Exp(-m[curve]*difficulty-m[curve+1]))
}

// choiceGradient is that of the logarithm of the chance that the contestant's way is chosen.
func (m *model) choiceGradient(choices []choice) (gradient model) {
	chances := make([]float64, len(choices))
	var all, theirs float64
	for n, c := range choices {
		chances[n] = math.Exp(-m[sharpness] * m.cost(&c.traits))
		all += chances[n]
		if c.isTheirs {
			theirs += chances[n]
		}
	}
	for n, c := range choices {
		excess := chances[n] / all
		if c.isTheirs {
			excess -= chances[n] / theirs
		}
		for i, times := range c.traits {
			gradient[i] += excess * m[sharpness] * float64(times)
		}
		gradient[sharpness] += excess * m.cost(&c.traits)
	}
	return gradient
}

// showsTheirs reports whether the cheapest of the choices is the contestant's. A tie counts as its share.
func (m *model) showsTheirs(choices []choice) float64 {
	least, tied, theirs := math.Inf(1), 0.0, 0.0
	for _, c := range choices {
		cost := math.Round(m.cost(&c.traits) * 1e6)
		if cost < least {
			least, tied, theirs = cost, 0, 0
		}
		if cost == least {
			tied++
			if c.isTheirs {
				theirs++
			}
		}
	}
	return theirs / tied
}

// equations are those of one Gauss–Newton step: matrix × move = wanted.
type equations struct {
	matrix [len(model{})]model
	wanted model
}

func (e *equations) add(gradient model, pull, curvature float64) {
	for i, x := range gradient {
		e.wanted[i] += pull * x
		for j, y := range &gradient {
			e.matrix[i][j] += curvature * x * y
		}
	}
}

// equationsFor asks for a model that better predicts three things: whether a round
// was missed, which way was taken, and the mean of a hand's ranks by time and by failure.
func (m *model) equationsFor(d data) (e equations) {
	m.weigh(d)
	for _, r := range d.rounds {
		miss, gradient := m.predict(r.puzzle, roundCurve)
		e.add(gradient, 1-r.solved-miss, miss*(1-miss))
		if len(r.choices) > 1 {
			e.add(m.choiceGradient(r.choices), choiceWeight, choiceWeight)
		}
	}
	seconds, failed := outcomes(d.hands)
	byTime, byFailure := ranks(seconds), ranks(failed)
	for n, h := range d.hands {
		rank, gradient := m.predict(h.puzzle, handCurve)
		e.add(gradient, handWeight*((byTime[n]+byFailure[n])/2-rank), handWeight*rank*(1-rank))
	}
	return e
}

// fit improves a model by damped steps, until it settles.
func fit(m model, d data) model {
	const mostSteps, damping, longestMove, settled = 40, 1, 1, 0.005
	for range mostSteps {
		e := m.equationsFor(d)
		for i := range m {
			e.matrix[i][i] += damping
		}
		move := solveLinear(e.matrix, e.wanted)
		length := max(slices.Max(move[:]), -slices.Min(move[:]))
		for i := range m {
			m[i] += move[i] * min(1, longestMove/length)
		}
		if length < settled {
			break
		}
	}
	return m
}

// solveLinear returns the x for which matrix × x = wanted. The matrix is
// positive definite, so no rows need to be swapped.
func solveLinear(matrix [len(model{})]model, wanted model) (x model) {
	for i := range x {
		for row := range x {
			if row == i {
				continue
			}
			factor := matrix[row][i] / matrix[i][i]
			wanted[row] -= factor * wanted[i]
			for column := range x {
				matrix[row][column] -= factor * matrix[i][column]
			}
		}
	}
	for i := range x {
		x[i] = wanted[i] / matrix[i][i]
	}
	return x
}

func outcomes(hands []hand) (seconds, failed []float64) {
	for _, h := range hands {
		seconds, failed = append(seconds, h.seconds), append(failed, h.failed)
	}
	return seconds, failed
}
