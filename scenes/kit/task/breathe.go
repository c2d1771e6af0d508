package task

import (
	"context"
	"runtime"
	"time"
)

// Breathe is for work to call between its steps. It returns the context's error, and in a browser,
// which has one thread, first stands aside for any frame that is due.
func Breathe(ctx context.Context) error {
	if runtime.GOOS == "js" {
		time.Sleep(time.Millisecond)
	}
	return ctx.Err()
}
