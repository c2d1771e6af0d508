package botmarks

import (
	"sync"

	"quartet/engine/classroom"
)

// tally counts the work of bots that run at once, and tells the listener of it one call at a time.
type tally struct {
	mu                         sync.Mutex
	listener                   classroom.Listener
	students, positions, games classroom.Progress
}

// asked counts a position that a bot was asked.
func (t *tally) asked(c *candidate) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c.positionsLeft > 0 {
		c.positionsLeft--
	} else { // a second sitting
		t.positions.Total++
	}
	t.positions.Done++
	t.listener.Count(classroom.Asking, t.positions.Done, t.positions.Total)
}

// graded counts a student, and no longer expects the positions that their bot was not asked.
func (t *tally) graded(c *candidate) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.positions.Total -= c.positionsLeft
	t.students.Done++
	t.listener.Count(classroom.Grading, t.students.Done, t.students.Total)
}

func (t *tally) played() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.games.Done++
	t.listener.Count(classroom.Playing, t.games.Done, t.games.Total)
}

func (t *tally) warnf(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.listener.Warnf(format, args...)
}
