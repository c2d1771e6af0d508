package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// Task runs one piece of work at a time off the game loop. The zero Task is idle.
type Task struct {
	cancel context.CancelFunc
	// turn keeps a cancelled piece and its successor from running together, so they may share what they work on.
	turn sync.Mutex
}

// Running reports whether an answer is awaited.
func (t *Task) Running() bool { return t.cancel != nil }

// Cancel stops the work, and drops its answer even if that is on its way.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Start replaces whatever was running. The function that work returns is called on the game loop.
func (t *Task) Start(env Env, work func(context.Context) (finish func())) {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	stage := env.Stage()
	go func() {
		t.turn.Lock()
		defer t.turn.Unlock()
		if ctx.Err() != nil {
			return
		}
		defer func() { // the game loop saves and logs before it ends
			if cause := recover(); cause != nil {
				stack := debug.Stack()
				stage.Post(func() { panic(fmt.Sprintf("%v\n%s", cause, stack)) })
			}
		}()
		finish := work(ctx)
		stage.Post(func() {
			if ctx.Err() == nil {
				t.Cancel()
				finish()
			}
		})
	}()
}
