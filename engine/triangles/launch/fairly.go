package launch

import (
	"context"
	"errors"
	"sync"

	"quartet/engine/triangles/referee"
)

// processors is shared by all timed work in this process, and held alone for a second try.
var processors sync.RWMutex

// Fairly runs timed work, such as a question or a game, and returns its error. If that is a time-out for which a busy
// machine may be to blame, the work is run once more while all other such work waits. Calls must not be nested.
func Fairly(ctx context.Context, work func() error) error {
	err := holding(processors.RLocker(), work)
	if ctx.Err() != nil || !isUnsure(err) {
		return err
	}
	return holding(&processors, work)
}

func holding(lock sync.Locker, work func() error) error {
	lock.Lock()
	defer lock.Unlock()
	return work()
}

func isUnsure(err error) bool {
	if foul, fouled := errors.AsType[*referee.Foul](err); fouled {
		return foul.Unsure
	}
	if failure, failed := errors.AsType[*Failure](err); failed {
		return failure.unsure
	}
	return errors.Is(err, referee.ErrBusy)
}
