package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"slices"
	"strings"

	"numberchain/internal/effort"
)

// This file finds a contestant's way among the shortest.

// A form is an expression, without the order or the grouping within a sum or a product.
type form struct {
	kind  byte     // '+', '*', or 0 for a tile
	terms []string // each starts with its sign, except for a tile
	steps int
}

func tileForm(tile any) form { return form{terms: []string{fmt.Sprint(tile)}} }

func (f form) String() string {
	return "(" + strings.Join(slices.Sorted(slices.Values(f.terms)), "") + ")"
}

var opposites = map[byte]byte{'+': '-', '-': '+', '*': '/', '/': '*'}

func joinForms(left form, op byte, right form) form {
	kind := min(op, opposites[op])
	termsOf := func(f form) []string {
		if f.kind == kind {
			return slices.Clone(f.terms)
		}
		return []string{string(kind) + f.String()}
	}
	joined := form{kind, termsOf(left), left.steps + right.steps + 1}
	for _, term := range termsOf(right) {
		if op != kind {
			term = string(opposites[term[0]]) + term[1:]
		}
		joined.terms = append(joined.terms, term)
	}
	return joined
}

// readForm reads a working. One that is no plain expression gives a form that no way has.
func readForm(working string) form {
	tree, err := parser.ParseExpr(working)
	if err != nil {
		return form{}
	}
	return formOf(tree)
}

func formOf(tree ast.Expr) form {
	switch e := ast.Unparen(tree).(type) {
	case *ast.BasicLit:
		return tileForm(e.Value)
	case *ast.BinaryExpr:
		return joinForms(formOf(e.X), e.Op.String()[0], formOf(e.Y))
	}
	return form{}
}

// A choice is one of the shortest ways that a contestant could have taken.
type choice struct {
	traits   effort.Traits // summed over its steps
	isTheirs bool
}

// choicesIn writes out the shortest ways. It returns none if theirs is not among them.
func choicesIn(g graph, theirs form) (choices []choice) {
	steps, shortest := make([]int, g.nodes), make([][]edge, g.nodes)
	for _, e := range g.edges {
		if n := steps[e.left] + steps[e.right] + 1; steps[e.made] == 0 || n < steps[e.made] {
			steps[e.made], shortest[e.made] = n, []edge{e}
		} else if n == steps[e.made] {
			shortest[e.made] = append(shortest[e.made], e)
		}
	}
	if steps[theTarget] != theirs.steps {
		return nil
	}
	for _, w := range writeOut(shortest, theTarget, 0) {
		choices = append(choices, choice{w.traits, w.String() == theirs.String()})
	}
	if !slices.ContainsFunc(choices, func(c choice) bool { return c.isTheirs }) {
		return nil
	}
	return choices
}

type way struct {
	form
	traits effort.Traits
}

func writeOut(edgesTo [][]edge, made node, value float64) (ways []way) {
	if made == anyTile {
		return []way{{form: tileForm(value)}}
	}
	for _, e := range edgesTo[made] {
		rights := writeOut(edgesTo, e.right, e.step.Right.Value)
		for _, left := range writeOut(edgesTo, e.left, e.step.Left.Value) {
			for _, right := range rights {
				joined := way{joinForms(left.form, e.step.Op, right.form), e.step.traits}
				for i := range joined.traits {
					joined.traits[i] += left.traits[i] + right.traits[i]
				}
				ways = append(ways, joined)
			}
		}
	}
	return ways
}
