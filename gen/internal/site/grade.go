package site

import (
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"numberchain/gen/puzzle"
	"numberchain/internal/effort"
	"numberchain/solver"
)

// Grades say how hard a day is for its game. About half of its days have the middle one.
// They come from the cost of the ways shown, and not from [solver.Rating], which grades one target by all its ways.
// templates/js/core/day-grade.js grades a day in the same way.
var Grades = []string{"gentle", "steady", "tough"}

const (
	// sampleDays is twenty weeks, which puts each limit within about four points of its quartile.
	sampleDays = 140
	// A shorter period of the schedule is an exception, and is graded against the days before it.
	minDaysForOwnScale = 28
)

// A Scale has the costs at which steady and tough begin, from a date on.
type Scale struct {
	From   puzzle.Date `json:"from"`
	Limits [2]int      `json:"limits"`
}

// findScales has one scale for each lasting period of the schedule. It draws days of its own, so that no horizon affects it.
func (s *Series) findScales() (scales []Scale) {
	limitsByRules := map[string][2]int{}
	for i, p := range s.timetable {
		if isShort := i+1 < len(s.timetable) && s.timetable[i+1].start.Sub(p.start) < minDaysForOwnScale; isShort && i > 0 {
			continue
		}
		week := slices.SortedFunc(slices.Values(p.days), func(a, b *dayPlan) int { return strings.Compare(a.rulesKey, b.rulesKey) })
		var rulesKeys []string
		for _, plan := range week {
			rulesKeys = append(rulesKeys, plan.rulesKey)
		}
		key := strings.Join(rulesKeys, "\n")
		if _, ok := limitsByRules[key]; !ok {
			limitsByRules[key] = s.quartiles(week)
		}
		scales = append(scales, Scale{p.start, limitsByRules[key]})
	}
	return scales
}

// quartiles draws sample days under a week's rules, and returns the costs a quarter and three quarters of the way up.
func (s *Series) quartiles(week []*dayPlan) [2]int {
	costs := make([]int, sampleDays)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range costs {
		workers.Go(func() error {
			costs[i] = meanCost(week[i%len(week)].drawer.WithSeed(s.Seed).Draw(s.First.AddDays(i)))
			return nil
		})
	}
	_ = workers.Wait() // No draw fails.
	slices.Sort(costs)
	return [2]int{costs[sampleDays/4], costs[sampleDays*3/4]}
}

func (s *Series) gradeOf(day puzzle.Day) string {
	scales := s.Scales()
	scale := scales[0]
	for _, later := range scales {
		if day.Date.Sub(later.From) >= 0 {
			scale = later
		}
	}
	// This counts the limits that the cost has reached.
	grade, _ := slices.BinarySearch(scale.Limits[:], meanCost(day)+1)
	return Grades[grade]
}

// meanCost is the mean cost of a day's ways, rounded down.
func meanCost(day puzzle.Day) int {
	total := 0
	for _, target := range day.Targets {
		// A number counts as a result if an earlier step made it and none has used it.
		unused := make([]float64, 0, 8)
		operand := func(number solver.Number) effort.Operand {
			value := wholeValue(number)
			at := slices.Index(unused, value)
			if at >= 0 {
				unused = slices.Delete(unused, at, at+1)
			}
			return effort.Operand{Value: value, IsResult: at >= 0}
		}
		for _, step := range target.Way {
			right := operand(step.Right)
			total += int(effort.Of(effort.Step{Left: operand(step.Left), Right: right, Op: byte(step.Op), Result: wholeValue(step.Result)}))
			unused = append(unused, wholeValue(step.Result))
		}
	}
	return total / len(day.Targets)
}

func wholeValue(number solver.Number) float64 {
	value, _ := number.Ratio()
	return float64(value)
}
