package solver

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
)

// A Verdict says what someone's working makes, or why it is not valid.
type Verdict struct {
	// Valid says that the working keeps every rule, whether or not it makes the target.
	Valid bool `json:"valid"`

	Value Number `json:"value"` // what valid working makes
	Exact bool   `json:"exact"` // the value is the target
	Steps int    `json:"steps"`

	Reason  string `json:"reason,omitempty"`  // the first rule broken, as a code that docs/solver.md lists
	Message string `json:"message,omitempty"` // the same in English; its wording may change
	Line    int    `json:"line,omitempty"`    // where it is broken, from 1, if the working has several lines
}

// Check reads working as a person writes it, such as "75 x 4 + 7" or
// "75*4=300, 300+7=307", and checks it against the tiles and the rules.
//
// Any text gets a verdict. An error means that the tiles, the target or the
// options are bad, as for [Solve].
func Check(working string, tiles []int, target int, options Options) (Verdict, error) {
	p, err := newProblem(tiles, options)
	if err := cmp.Or(err, checkValue("the target", target)); err != nil {
		return Verdict{}, err
	}
	// 23,850 may be one number or two. Working is valid if it is so in any
	// notation. If not, the fault is that of the notation that makes most sense.
	var refusal Verdict
	fewest := math.MaxInt
	for i, n := range notationsFor(working) {
		lines, f := readWorking(working, n, tiles)
		if f != nil {
			if i == 0 {
				refusal = f.verdict()
			}
			continue
		}
		verdict := judge(lines, p, tiles, target)
		if verdict.Valid {
			return verdict, nil
		}
		if count := countUnexplained(lines, tiles); count < fewest {
			refusal, fewest = verdict, count
		}
	}
	return refusal, nil
}

// countUnexplained counts the different numbers that are written, but are neither tiles nor made by any step.
func countUnexplained(lines [][]side, tiles []int) int {
	sides := slices.Concat(lines...)
	unexplained := map[string]bool{}
	for _, s := range sides {
		for _, n := range s.numbers() {
			unexplained[n.RatString()] = true
		}
	}
	for _, s := range sides {
		for _, n := range s.stepResults() {
			delete(unexplained, n.RatString())
		}
	}
	for _, tile := range tiles {
		delete(unexplained, strconv.Itoa(tile))
	}
	return len(unexplained)
}

func judge(lines [][]side, p *problem, tiles []int, target int) Verdict {
	steps, last := newChecker(p, tiles), lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		if f := steps.followLine(line); f != nil {
			return f.verdict()
		}
	}
	whole := steps.clone().endWith(last, target)
	// The last line may only sum up the steps, as the solver's does. With spare
	// tiles it may be more steps instead, if only that keeps the rules.
	summary := newChecker(p, tiles)
	if f := summary.followLine(last); summary.hasSameResults(steps) {
		if verdict := steps.verdictAfter(f, target); verdict.Valid || !whole.Valid {
			return verdict
		}
	}
	return whole
}

// A fault is a rule that some working breaks.
type fault struct {
	reason, message string
	line            int
}

func faultOf(reason, format string, args ...any) *fault {
	return &fault{reason: reason, message: fmt.Sprintf(format, args...)}
}

func (f *fault) onLine(line int) *fault { return &fault{f.reason, f.message, line} }

func (f *fault) verdict() Verdict {
	message := f.message
	if f.line > 0 {
		message = fmt.Sprintf("Line %d: %s", f.line, message)
	}
	return Verdict{Reason: f.reason, Message: message, Line: f.line}
}

// A checker follows working, and keeps track of the numbers that are left.
type checker struct {
	*problem
	unused    []*big.Rat // tiles, negative if they were given so
	results   []*big.Rat // of earlier lines, not yet used
	usedTiles []*big.Rat // all positive
	spent     []*big.Rat // the tiles and results that have been used
	signs     []Op       // one for each step so far
}

func newChecker(p *problem, tiles []int) *checker {
	c := &checker{problem: p}
	for _, tile := range tiles {
		c.unused = append(c.unused, big.NewRat(int64(tile), 1))
	}
	return c
}

func (c *checker) clone() *checker {
	return &checker{
		c.problem, slices.Clone(c.unused), slices.Clone(c.results),
		slices.Clone(c.usedTiles), slices.Clone(c.spent), slices.Clone(c.signs),
	}
}

// hasSameResults reports whether two checkers have made the same results from the same tiles.
func (c *checker) hasSameResults(other *checker) bool {
	return areSame(c.results, other.results) && areSame(c.usedTiles, other.usedTiles)
}

func (c *checker) endWith(line []side, target int) Verdict {
	return c.verdictAfter(c.followLine(line), target)
}

// verdictAfter judges the working so far, given the fault in its last line, if any.
func (c *checker) verdictAfter(f *fault, target int) Verdict {
	if f := cmp.Or(f, c.finish()); f != nil {
		return f.verdict()
	}
	value := numberOf(c.results[0])
	return Verdict{Valid: true, Value: value, Exact: value == Whole(int64(target)), Steps: len(c.signs)}
}

func (c *checker) followLine(sides []side) *fault {
	if len(sides) > 1 && sides[0].complexity() < sides[1].complexity() {
		sides[0], sides[1] = sides[1], sides[0] // The result came first, as in 307 = 75 × 4 + 7.
	}
	var value *big.Rat
	var source side
	for i, s := range sides {
		if i == 0 || c.continuesFrom(s, source, value) {
			var f *fault
			if value, f = c.followSide(s); f != nil {
				return f.onLine(s[0].line)
			}
			source = s
		} else if !s.equals(value) {
			return faultOf("wrong_result", "%s makes %s, not %s.", source, value.RatString(), s).onLine(s[0].line)
		}
	}
	return nil
}

// continuesFrom reports whether a side continues from the result so far, as in 75 × 4 = 300 + 7.
// One that changes nothing, such as 307 ÷ 1, does so only if it does not simplify its source and its steps can be taken.
func (c *checker) continuesFrom(s, source side, soFar *big.Rat) bool {
	if len(s) == 1 || s[0].kind != numberToken || !isEqual(s[0].number, soFar) {
		return false
	}
	_, f := c.clone().followSide(s)
	return !s.equals(soFar) || f == nil && !s.simplifies(source)
}

// followSide takes the steps of an expression, and leaves its result for later lines.
func (c *checker) followSide(s side) (*big.Rat, *fault) {
	value, f := evaluate(s, c)
	switch {
	case f != nil:
		return nil, f
	case value.Sign() < 0:
		return nil, notPositive(value.RatString())
	case !isBelowLimit(value):
		return nil, faultOf("too_large", "%s makes a number too large to check.", s)
	}
	c.results = append(c.results, value)
	return value, nil
}

// take uses up a number. An earlier result goes before an equal tile, since every result must be used.
func (c *checker) take(n *big.Rat, written string) *fault {
	negative := new(big.Rat).Neg(n)
	switch {
	case remove(&c.results, n):
		c.spent = append(c.spent, n)
	case remove(&c.unused, n):
		c.spent, c.usedTiles = append(c.spent, n), append(c.usedTiles, new(big.Rat).Abs(n))
	case n.Sign() > 0 && remove(&c.unused, negative):
		c.spent, c.usedTiles = append(c.spent, negative), append(c.usedTiles, n)
	case indexOfEqual(c.spent, n) >= 0 || n.Sign() > 0 && indexOfEqual(c.spent, negative) >= 0:
		return faultOf("used_too_often", "%s is used too often.", written)
	default:
		return faultOf("not_a_tile", "%s is neither a tile nor an earlier result.", written)
	}
	return nil
}

func (c *checker) hasResult(n *big.Rat) bool { return indexOfEqual(c.results, n) >= 0 }

func (c *checker) step(a *big.Rat, op Op, b *big.Rat) (*big.Rat, *fault) {
	result := op.sign().Big(new(big.Rat), a, b)
	text := func() string { return operandText(a) + " " + op.Symbol() + " " + operandText(b) }
	switch {
	case !c.allows(op):
		return nil, faultOf("sign_not_allowed", "The sign %s is not allowed.", op.Symbol())
	case result.Sign() <= 0:
		return nil, notPositive(text())
	case !result.IsInt() && !c.fractions:
		return nil, faultOf("not_whole", "%s is not a whole number.", text())
	}
	c.signs = append(c.signs, op)
	return result, nil
}

// finish applies the rules that only the whole of the working can break.
func (c *checker) finish() *fault {
	if len(c.results) > 1 {
		return faultOf("unused_result", "%s is made but never used.", c.results[0].RatString())
	}
	used := slices.Clone(c.usedTiles)
	for _, tile := range c.mustUse {
		if !remove(&used, big.NewRat(int64(tile), 1)) {
			return unusedTile(tile)
		}
	}
	for _, op := range c.ops {
		if c.mustSigns.has(op) && !slices.Contains(c.signs, op) {
			return faultOf("unused_sign", "The sign %s must be used.", op.Symbol())
		}
	}
	switch steps := len(c.signs); {
	case c.fewest == len(c.tiles) && len(c.unused) > 0:
		return unusedTile(slices.MaxFunc(c.unused, (*big.Rat).Cmp).RatString())
	case steps < c.fewest-1:
		return faultOf("too_few_steps", "This takes %s, and the rules ask for %d.", stepsText(steps), c.fewest-1)
	case steps > c.most-1:
		return faultOf("too_many_steps", "This takes %s, and the rules allow %d.", stepsText(steps), c.most-1)
	}
	return nil
}

func notPositive(text string) *fault { return faultOf("not_positive", "%s is not above zero.", text) }

func unusedTile(tile any) *fault { return faultOf("unused_tile", "The tile %v must be used.", tile) }

func operandText(n *big.Rat) string {
	if n.IsInt() && n.Sign() > 0 {
		return n.RatString()
	}
	return "(" + n.RatString() + ")"
}

// isEqual compares the lowest terms, which is quicker than Rat.Cmp.
func isEqual(a, b *big.Rat) bool { return a.Num().Cmp(b.Num()) == 0 && a.Denom().Cmp(b.Denom()) == 0 }

// areSame reports whether two lists hold the same numbers, in any order.
func areSame(a, b []*big.Rat) bool {
	rising := func(numbers []*big.Rat) []*big.Rat { return slices.SortedFunc(slices.Values(numbers), (*big.Rat).Cmp) }
	return slices.EqualFunc(rising(a), rising(b), isEqual)
}

func indexOfEqual(numbers []*big.Rat, n *big.Rat) int {
	return slices.IndexFunc(numbers, func(other *big.Rat) bool { return isEqual(other, n) })
}

// remove takes one n out of a list, and reports whether there was one.
func remove(numbers *[]*big.Rat, n *big.Rat) bool {
	i := indexOfEqual(*numbers, n)
	if i >= 0 {
		*numbers = slices.Delete(*numbers, i, i+1)
	}
	return i >= 0
}
