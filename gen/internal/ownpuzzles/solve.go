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

// solve fills in the shortest way to each target, and reports those that cannot be made.
// It returns an error only if the signs are not valid.
func solve(entries []entry, problems *report) error {
	// Six tiles take milliseconds. The deadline is far off so that a busy machine gives the same ways.
	ctx, cancel := context.WithTimeout(context.Background(), 24*time.Hour)
	defer cancel()
	optionsFor := func(e entry) solver.Options {
		return solver.Options{Ops: e.game.SignsOn(e.Date), Method: solver.Cached}
	}

	// Proving a target impossible is the slow case, so the work stops once the report is full.
	const batchSize = 100
	impossible := 0
	for batch := range slices.Chunk(entries, batchSize) {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for _, e := range batch {
			options := optionsFor(e)
			workers.Go(func() error { return solveTargets(ctx, e.Day, options) })
		}
		if err := workers.Wait(); err != nil {
			return err
		}

		for _, e := range batch {
			for _, target := range e.Targets {
				if target.Way != nil {
					continue
				}
				options := optionsFor(e)
				advice, err := suggestTarget(ctx, e.Day, target.Value, options)
				if err != nil {
					return err
				}
				if e.joinedTargets() != "" {
					advice += "; " + retypeAdvice
				}
				problems.fail(e.cells.first(targetsField).position, "%d cannot be made from %s%s; %s", target.Value, spaced(e.Rack), withSigns(options.Ops), advice)
				if impossible++; impossible > maxMistakes {
					return nil
				}
			}
		}
	}
	return nil
}

// solveTargets leaves a target that cannot be made without a way.
func solveTargets(ctx context.Context, day puzzle.Day, options solver.Options) error {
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

// suggestTarget names the nearest number that could take an impossible target's
// place. The solver's own closest value will not do, since it may be a tile or
// another of the targets.
func suggestTarget(ctx context.Context, day puzzle.Day, target int, options solver.Options) (string, error) {
	taken := slices.Concat(day.Rack, day.TargetValues())
	isTaken := func(r solver.Result) bool { return slices.Contains(taken, r.Value) }
	distance := func(r solver.Result) int { return max(r.Value-target, target-r.Value) }

	// A wide range is slow to list, so start with a narrow one.
	for reach := 100; ; reach *= 10 {
		found, err := solver.Results(ctx, day.Rack, max(1, target-reach), min(targetKind.maxValue, target+reach), options)
		if err != nil {
			return "", err
		}
		free := slices.DeleteFunc(found.Results, isTaken)
		slices.SortStableFunc(free, func(a, b solver.Result) int { return distance(a) - distance(b) })
		if len(free) > 1 && distance(free[0]) == distance(free[1]) {
			return fmt.Sprintf("the nearest that can are %d and %d", free[0].Value, free[1].Value), nil
		}
		if len(free) > 0 {
			return fmt.Sprintf("the nearest that can is %d", free[0].Value), nil
		}
		if reach >= targetKind.maxValue {
			return "these tiles make no other target", nil
		}
	}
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
