// Package task runs work off the game loop.
package task

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"
)

// Loop is the game loop, which starts work and takes its answer. A *graph.Stage is one.
type Loop interface {
	Go(ctx context.Context, work Work)
}

// Work does the slow part of a job. The function that it returns is called on the game loop.
type Work = func(context.Context) (finish func())

// Task runs one piece of work at a time. The zero Task is idle.
type Task struct {
	cancel context.CancelFunc
	// turn keeps a cancelled piece and its successor from running together, so they may share what they work on.
	// It is no mutex, since simulated time stands still while anything waits for one.
	turn  chan struct{}
	share atomic.Uint64
}

// Running reports whether an answer is awaited.
func (t *Task) Running() bool { return t.cancel != nil }

// Report is for the work to say what share of it is done, and Progress returns that.
func (t *Task) Report(share float64) { t.share.Store(math.Float64bits(share)) }
func (t *Task) Progress() float64    { return math.Float64frombits(t.share.Load()) }

// Cancel stops the work, and drops its answer even if that is on its way.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Do is Start for work that may be quick. Quick work is finished before Do returns, so that nothing flickers.
func (t *Task) Do(loop Loop, quick bool, work Work) {
	if !quick {
		t.Start(loop, work)
		return
	}
	t.Cancel()
	work(context.Background())()
}

// Start replaces whatever was running.
func (t *Task) Start(loop Loop, work Work) {
	t.Cancel()
	t.Report(0)
	if t.turn == nil {
		t.turn = make(chan struct{}, 1)
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	loop.Go(ctx, func(working context.Context) (answer func()) {
		t.turn <- struct{}{}
		defer func() { <-t.turn }()
		if working.Err() != nil {
			return nil
		}
		defer func() { // the game loop saves and logs before it ends
			if cause := recover(); cause != nil {
				stack := debug.Stack()
				answer = func() { panic(fmt.Sprintf("%v\n%s", cause, stack)) }
			}
		}()
		finish := work(working)
		return func() {
			if ctx.Err() == nil {
				t.Cancel()
				finish()
			}
		}
	})
}
