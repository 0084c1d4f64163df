package solver

import (
	"context"
	"runtime"
)

// A crew shares one search for the closest value among the cores. Each worker
// follows one branch of the last step at a time, with its own copy of the goal.
//
// Of two equal answers the one from the earlier branch stands, which is the one
// that a single core would keep. So the number of cores changes nothing.
type crew struct {
	*tables
	best    *closestGoal
	workers []*worker
	idle    chan *worker
	// Branches are numbered from 1 as they are handed out.
	handed, bestBranch int
}

type worker struct {
	search backwardSearch
	goal   closestGoal
	branch int
	cancel context.CancelFunc
}

// isWorthSharing reports whether a search for the closest value should use every core.
func (t *tables) isWorthSharing(size int) bool {
	const fewestTiles, smallestSize = 8, 4
	// With required signs, which way is met first depends on which groups have lists, and so on timing.
	return t.method != Recursive && len(t.tiles) >= fewestTiles && size >= smallestSize && t.mustSigns == 0
}

// searchOnAllCores is like searchCached.
func (t *tables) searchOnAllCores(best *closestGoal, size int) {
	c := &crew{tables: t, best: best, idle: make(chan *worker, runtime.GOMAXPROCS(0))}
	for range cap(c.idle) {
		w, own := &worker{}, *t
		own.ctx, w.cancel = context.WithCancel(t.ctx)
		defer w.cancel()
		w.search = backwardSearch{tables: &own, goal: &w.goal}
		c.workers = append(c.workers, w)
		c.idle <- w
	}
	leader := &backwardSearch{tables: t, goal: best, crew: c}
	leader.start(size)
	for pool := range t.pools(size) {
		leader.seekBySteps(pool, size, t.boundsWithin(pool, size))
	}
	for range c.workers {
		c.collect()
	}
}

// hand gives a branch to the next worker that is free.
func (c *crew) hand(b branch) {
	w := c.collect()
	c.handed++
	w.goal, w.branch = *c.best, c.handed
	go func() {
		w.search.start(b.part.size() + b.size)
		w.search.follow(b)
		c.idle <- w
	}()
}

// collect waits for a worker, and takes in what it found.
func (c *crew) collect() *worker {
	w := <-c.idle
	c.stopped = c.stopped || w.search.stopped
	found := w.goal.found
	if found == nil || found == c.best.found {
		return w
	}
	if order := c.best.compareTo(found.value, found.size); order < 0 || order == 0 && w.branch < c.bestBranch {
		c.best.found, c.bestBranch = found, w.branch
	}
	for _, other := range c.workers {
		if c.best.isExact() && other.branch > c.bestBranch {
			other.cancel()
		}
	}
	return w
}
