package solver_test

import (
	"context"
	"encoding/json"
	"go/ast"
	"go/parser"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"numberchain/solver"
)

// A tree is an expression as the tests see it.
type tree struct {
	value       *big.Rat
	op          byte
	left, right *tree
}

// testingT is what testing and rapid have in common.
type testingT interface {
	Helper()
	Context() context.Context
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// parse reads an expression with Go's own parser, and evaluates it exactly.
func parse(t testingT, text string) *tree {
	t.Helper()
	root, err := parser.ParseExpr(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var convert func(ast.Expr) *tree
	convert = func(node ast.Expr) *tree {
		if step, ok := ast.Unparen(node).(*ast.BinaryExpr); ok {
			left, op, right := convert(step.X), step.Op.String()[0], convert(step.Y)
			return &tree{calculate(left.value, op, right.value), op, left, right}
		}
		value, _ := new(big.Rat).SetString(ast.Unparen(node).(*ast.BasicLit).Value)
		return &tree{value: value}
	}
	return convert(root)
}

func (t *tree) walk(visit func(*tree)) {
	if visit(t); t.op != 0 {
		t.left.walk(visit)
		t.right.walk(visit)
	}
}

func (t *tree) isSum() bool { return t.op == '+' || t.op == '-' }

// terms flattens a sum or a product into its two sides.
func (t *tree) terms() (sides [2][]*tree) {
	var gather func(node *tree, side int)
	gather = func(node *tree, side int) {
		if node.op == 0 || node.isSum() != t.isSum() {
			sides[side] = append(sides[side], node)
			return
		}
		gather(node.left, side)
		if node.op == '-' || node.op == '/' {
			side = 1 - side
		}
		gather(node.right, side)
	}
	gather(t, 0)
	return sides
}

// name is the same for two trees just if they are the same solution.
func (t *tree) name() string {
	if t.op == 0 {
		return t.value.RatString()
	}
	var sides []string
	for _, terms := range t.terms() {
		var names []string
		for _, term := range terms {
			names = append(names, term.name())
		}
		slices.Sort(names)
		sides = append(sides, strings.Join(names, ","))
	}
	if t.isSum() {
		return "sum[" + strings.Join(sides, "|") + "]"
	}
	if t.value.RatString() == "1" {
		slices.Sort(sides)
	}
	return "product[" + strings.Join(sides, "|") + "]"
}

func (t *tree) hasIdlePart() bool {
	if t.op == 0 {
		return false
	}
	sides := t.terms()
	terms, signs, neutral := slices.Concat(sides[0], sides[1]), "*/", rat(1)
	if t.isSum() {
		signs, neutral = "+-", rat(0)
	}
	var cancels func(total *big.Rat, times []int) bool
	cancels = func(total *big.Rat, times []int) bool {
		i := len(times)
		if i == len(terms) {
			return total.Cmp(neutral) == 0 && slices.Min(times) != slices.Max(times)
		}
		for n := range 3 {
			if cancels(total, append(times, n)) {
				return true
			}
			total = calculate(total, signs[min(i/len(sides[0]), 1)], terms[i].value)
		}
		return false
	}
	return cancels(neutral, nil) || slices.ContainsFunc(terms, (*tree).hasIdlePart)
}

// passed holds the solutions that have been checked, since most methods find the same ones.
var passed sync.Map

func checkSolution(t testingT, p puzzle, s solver.Solution) {
	t.Helper()
	key, err := json.Marshal([]any{p, s})
	if err != nil {
		t.Fatalf("%v", err)
	}
	if _, ok := passed.Load(string(key)); !ok {
		checkExpressionAndWay(t, p, s)
		passed.Store(string(key), true)
	}
}

// checkExpressionAndWay checks each of the two on its own.
func checkExpressionAndWay(t testingT, p puzzle, s solver.Solution) {
	t.Helper()
	if !p.allowsSteps(s.Steps) || len(s.Way) != s.Steps || s.Way == nil {
		t.Fatalf("%s: the wrong number of steps", s.Expression)
	}
	root := parse(t, s.Expression)
	if root.value.RatString() != s.Value.String() {
		t.Fatalf("%s is %s, not %s", s.Expression, root.value.RatString(), s.Value)
	}
	unused := p.positiveTiles()
	var board []string
	var used []int
	root.walk(func(node *tree) {
		if !p.allowsResult(node.value) || node.op != 0 && !p.allowsSign(node.op) {
			t.Fatalf("%s breaks the rules", s.Expression)
		}
		if node.op == 0 {
			unused = take(t, unused, int(node.value.Num().Int64()))
			used = append(used, int(node.value.Num().Int64()))
			board = append(board, node.value.RatString())
		}
	})
	var taken []byte
	for _, step := range s.Way {
		taken = append(taken, byte(step.Op))
	}
	if !p.hasRequiredTiles(used) || !p.hasRequiredSigns(s.Expression) || !p.hasRequiredSigns(string(taken)) {
		t.Fatalf("%s lacks a required tile or sign", s.Expression)
	}
	checkBrackets(t, s.Expression)
	checkWay(t, p, s, board)
	checkPassesCheck(t, p, s)
}

func checkWay(t testingT, p puzzle, s solver.Solution, board []string) {
	t.Helper()
	for _, step := range s.Way {
		result := calculate(big.NewRat(step.Left.Ratio()), byte(step.Op), big.NewRat(step.Right.Ratio()))
		if result.RatString() != step.Result.String() || !p.allowsResult(result) || !belowLimit(result) || !p.allowsSign(byte(step.Op)) {
			t.Fatalf("%s: the step %s is not legal", s.Expression, step)
		}
		board = append(take(t, take(t, board, step.Left.String()), step.Right.String()), step.Result.String())
	}
	if !slices.Equal(board, []string{s.Value.String()}) {
		t.Fatalf("%s: the way leaves %v", s.Expression, board)
	}
}

var number = regexp.MustCompile(`\d+`)

// checkBrackets checks that dropping any pair of brackets changes the value,
// once the tiles are replaced by numbers too unlike to agree by chance.
func checkBrackets(t testingT, expression string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	text := number.ReplaceAllStringFunc(expression, func(string) string { return strconv.Itoa(2 + random.IntN(1e9)) })
	value := parse(t, text).value
	var opens []int
	for i, c := range text {
		switch c {
		case '(':
			opens = append(opens, i)
		case ')':
			open := opens[len(opens)-1]
			opens = opens[:len(opens)-1]
			if parse(t, text[:open]+text[open+1:i]+text[i+1:]).value.Cmp(value) == 0 {
				t.Fatalf("%s has brackets that it does not need", expression)
			}
		}
	}
}

func take[T comparable](t testingT, items []T, item T) []T {
	t.Helper()
	i := slices.Index(items, item)
	if i < 0 {
		t.Fatalf("%v is not among %v", item, items)
	}
	return slices.Delete(items, i, i+1)
}
