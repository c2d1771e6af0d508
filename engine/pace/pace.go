// Package pace lets a long search be cancelled, and share WebAssembly's one thread with the game.
package pace

import (
	"context"
	"runtime"
	"time"
)

// Breather is what a search asks, every millisecond or so, whether to go on.
type Breather struct {
	ctx    context.Context
	rested time.Time
}

// New returns a Breather that stops when ctx does.
func New(ctx context.Context) Breather { return Breather{ctx, time.Now()} }

// Breathe returns the context's error. In a browser it also stands aside when a frame is due.
func (b *Breather) Breathe() error {
	const slice = 10 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(b.rested) > slice {
		time.Sleep(time.Millisecond)
		b.rested = time.Now()
	}
	// A timer cannot fire while the only thread is busy, so the deadline is read directly.
	if deadline, has := b.ctx.Deadline(); has && Past(b.ctx, deadline) {
		return context.DeadlineExceeded
	}
	return b.ctx.Err()
}

// Clock is the key under which a context may hold a func() time.Time, for searches to read in place of time.Now.
// A simulation needs that, since its time stands still while a search runs.
type Clock struct{}

// Past reports whether a search's deadline has gone by.
func Past(ctx context.Context, deadline time.Time) bool {
	now, has := ctx.Value(Clock{}).(func() time.Time)
	if !has {
		now = time.Now
	}
	return now().After(deadline)
}
