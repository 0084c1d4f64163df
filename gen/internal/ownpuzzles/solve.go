package ownpuzzles

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"numberchain/gen/puzzle"
	"numberchain/internal/signs"
	"numberchain/solver"
)

// A French spreadsheet takes the targets 31 314 for the number 31314.
const largestLikelyTarget = 9999

// solve fills in the steps and the way of each target, and reports those that
// cannot be made. Its own error means that ops is wrong.
func solve(entries []entry, ops string, found *report) error {
	// Six tiles take milliseconds. The deadline is far off so that a busy machine gives the same ways.
	ctx, cancel := context.WithTimeout(context.Background(), 24*time.Hour)
	defer cancel()
	options := solver.Options{Ops: ops, Method: solver.Cached}

	// Proving a target impossible is the slow case, so the work stops once the report is full.
	const batchSize = 100
	impossible := 0
	for batch := range slices.Chunk(entries, batchSize) {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for _, e := range batch {
			workers.Go(func() error { return solveTargets(ctx, e.Day, options) })
		}
		if err := workers.Wait(); err != nil {
			return err
		}

		for _, e := range batch {
			for _, target := range e.Targets {
				if e.Rack == nil || target.Way != nil {
					continue
				}
				advice, err := suggestTarget(ctx, e.Day, target.Value, options)
				if err != nil {
					return err
				}
				if len(e.Targets) == 1 && target.Value > largestLikelyTarget {
					advice += "; if a spreadsheet has joined several targets into one number, " + keepAsText
				}
				found.fail(e.line, "%d cannot be made from %s%s; %s", target.Value, spaced(e.Rack), withSigns(ops), advice)
				if impossible++; impossible > mostMistakes {
					return nil
				}
			}
		}
	}
	return nil
}

// solveTargets leaves a target that cannot be made without a way.
func solveTargets(ctx context.Context, day puzzle.Day, options solver.Options) error {
	if day.Rack == nil {
		return nil
	}
	if isQuickToSurvey(day, options.Ops) {
		return solveBySurvey(ctx, day, options)
	}
	for i, target := range day.Targets {
		answer, err := solver.Solve(ctx, day.Rack, target.Value, options)
		if err != nil {
			return err
		}
		if answer.Exact {
			day.Targets[i].Steps, day.Targets[i].Way = answer.Solutions[0].Steps, answer.Solutions[0].Way
		}
	}
	return nil
}

// isQuickToSurvey reports whether listing every result is quicker than a search
// for each target. It is for numbers like the television show's. The ways are the same.
func isQuickToSurvey(day puzzle.Day, ops string) bool {
	const largestTile, largestTarget = 100, 999
	return withSigns(ops) == "" && slices.Max(day.Rack) <= largestTile && highestTarget(day) <= largestTarget
}

func highestTarget(day puzzle.Day) int {
	highest := 1
	for _, target := range day.Targets {
		highest = max(highest, target.Value)
	}
	return highest
}

func solveBySurvey(ctx context.Context, day puzzle.Day, options solver.Options) error {
	survey, err := solver.Results(ctx, day.Rack, 1, highestTarget(day), options)
	for i, target := range day.Targets {
		if at := slices.IndexFunc(survey.Results, func(r solver.Result) bool { return r.Value == target.Value }); at >= 0 {
			day.Targets[i].Steps, day.Targets[i].Way = survey.Results[at].Steps, survey.Results[at].Solution().Way
		}
	}
	return err
}

// suggestTarget names the nearest number that could take an impossible target's
// place. The solver's own closest value will not do, since it may be a tile or
// another of the targets.
func suggestTarget(ctx context.Context, day puzzle.Day, target int, options solver.Options) (string, error) {
	isTaken := func(r solver.Result) bool {
		return slices.Contains(day.Rack, r.Value) || slices.ContainsFunc(day.Targets, func(t puzzle.Target) bool { return t.Value == r.Value })
	}
	distance := func(r solver.Result) int { return max(r.Value-target, target-r.Value) }

	for reach := int64(100); reach <= int64(targetKind.largest); reach *= 10 {
		from, to := max(1, int64(target)-reach), min(int64(targetKind.largest), int64(target)+reach)
		survey, err := solver.Results(ctx, day.Rack, int(from), int(to), options)
		if err != nil {
			return "", err
		}
		free := slices.DeleteFunc(survey.Results, isTaken)
		slices.SortStableFunc(free, func(a, b solver.Result) int { return distance(a) - distance(b) })
		if len(free) > 1 && distance(free[0]) == distance(free[1]) {
			return fmt.Sprintf("the nearest that can are %d and %d", free[0].Value, free[1].Value), nil
		}
		if len(free) > 0 {
			return fmt.Sprintf("the nearest that can is %d", free[0].Value), nil
		}
	}
	return "these tiles make no other target", nil
}

func spaced(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }

// withSigns names the site's signs, if it lacks any.
func withSigns(ops string) string {
	symbols := signs.Symbols(ops)
	if len(symbols) == 0 || len(symbols) == len(signs.All) {
		return ""
	}
	return " with this site's signs, " + strings.Join(symbols, " ")
}
