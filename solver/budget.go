package solver

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	defaultTimeout = 10 * time.Second
	// maxBytes bounds what a search keeps. The garbage collector lets the heap
	// grow to twice that, which still leaves the process well under 1 GiB.
	maxBytes = 320 << 20
)

// A budget stops a search when its time or its memory runs out.
type budget struct {
	ctx     context.Context
	work    int64         // in ticks, where a tick is one step or one look-up
	bytes   *atomic.Int64 // of all the cores of a search
	stopped bool
}

func newBudget(ctx context.Context) budget { return budget{ctx: ctx, bytes: new(atomic.Int64)} }

// tick counts a unit of work, and reports whether the search may go on.
func (b *budget) tick() bool {
	b.work++
	if b.work%1024 == 0 && b.ctx.Err() != nil {
		b.stopped = true
	}
	return !b.stopped
}

// countBytes counts memory that the search holds on to.
func (b *budget) countBytes(bytes int) {
	if b.bytes.Add(int64(bytes)) > maxBytes {
		b.stopped = true
	}
}

// withDeadline makes sure that a search will end.
func withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, defaultTimeout)
}

// withHalfTheTime ends halfway to the deadline of ctx.
func withHalfTheTime(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, _ := ctx.Deadline()
	return context.WithTimeout(ctx, time.Until(deadline)/2)
}
