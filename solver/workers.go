package solver

import (
	"cmp"
	"context"
	"runtime"
)

// A workerPool spreads one search for the closest value over the cores. Each worker
// follows one branch of the last step at a time, with its own copy of the goal.
//
// Of two equal answers the one from the earlier branch wins, which is the one
// that a single core would keep. So the number of cores changes nothing.
type workerPool struct {
	*tables
	best    *closestGoal
	workers []*worker
	free    chan *worker
	// Branches are numbered from 1 as they are dispatched.
	dispatched, bestBranch int
}

type worker struct {
	search backwardSearch
	goal   closestGoal
	branch int
	cancel context.CancelFunc
}

// shouldUseAllCores reports whether a search for the closest value should use every core.
func (t *tables) shouldUseAllCores(size int) bool {
	const minTiles, minSize = 8, 4
	return t.method != Recursive && len(t.tiles) >= minTiles && size >= minSize
}

// searchOnAllCores is like searchCached.
func (t *tables) searchOnAllCores(best *closestGoal, size int) {
	p := &workerPool{tables: t, best: best, free: make(chan *worker, runtime.GOMAXPROCS(0))}
	for range cap(p.free) {
		w, own := &worker{}, *t
		own.reconstructed = map[groupValue]*expression{}
		own.ctx, w.cancel = context.WithCancel(t.ctx)
		defer w.cancel()
		w.search = backwardSearch{tables: &own, goal: &w.goal, signs: t.mustSigns}
		p.workers = append(p.workers, w)
		p.free <- w
	}
	dispatcher := &backwardSearch{tables: t, goal: best, workers: p}
	dispatcher.start(size)
	for pool := range t.pools(size) {
		dispatcher.seekBySteps(pool, size, t.boundsWithin(pool, size))
	}
	for range p.workers {
		p.collect()
	}
}

// dispatch gives a branch to the next worker that is free.
func (p *workerPool) dispatch(b branch) {
	w := p.collect()
	p.dispatched++
	w.goal, w.branch = *p.best, p.dispatched
	go func() {
		w.search.start(b.part.size() + b.size)
		w.search.follow(b)
		p.free <- w
	}()
}

// collect waits for a worker, and keeps what it found if that is better.
func (p *workerPool) collect() *worker {
	w := <-p.free
	p.stopped = p.stopped || w.search.stopped
	found := w.goal.found
	if found == nil || found == p.best.found {
		return w
	}
	if order := p.best.compareTo(found.value, found.size); order < 0 || order == 0 && w.branch < p.bestBranch {
		p.best.found, p.bestBranch = found, w.branch
	}
	for _, other := range p.workers {
		if p.best.isExact() && other.branch > p.bestBranch {
			other.cancel()
		}
	}
	return w
}

// findAgainOnOneCore makes the way found the same on any number of cores. With
// required signs, which way to a value is met first depends on which groups have
// lists, and so on timing. If time runs out, the way that was found stays.
func (c *closestGoal) findAgainOnOneCore(ctx context.Context) {
	again := &sameValueGoal{problem: c.problem, value: c.found.value}
	newTables(ctx, c.problem).searchCached(again, c.found.size)
	c.found = cmp.Or(again.found, c.found)
}

// A sameValueGoal takes the first expression for one value.
type sameValueGoal struct {
	*problem
	value Number
	found *expression
}

func (g *sameValueGoal) wanted(int) window {
	if g.found != nil {
		return nothing
	}
	return only(g.value)
}

func (g *sameValueGoal) offer(value Number, _ int, build func() *expression) {
	if value != g.value || g.found != nil {
		return
	}
	if e := build(); g.meetsRequirements(e) {
		g.found = e
	}
}
