package host

import (
	"time"

	"quartet/engine/room/host/store"
	"quartet/engine/room/lecture"
)

// The methods here that have no lock of their own need the class's.

// classContent is the content of a class's room. The class itself is in the room's parts.
var classContent = []byte(`{"class":true}`)

// read makes sure that the class is in memory.
func (l *liveClass) read() error {
	if l.class != nil {
		return nil
	}
	parts, err := l.host.disk.Parts(l.code)
	if err == nil {
		l.class, err = lecture.Load(l.host.options.Activities, parts)
	}
	return l.host.readingError(err)
}

// save also lets a visit count as use of the room, at the cost of at most one write an hour.
func (l *liveClass) save() error {
	life := l.host.limits.GameLife
	if l.class.Finished() {
		life = l.host.limits.IdleLife
	}
	changes, expires := l.class.Changes(), l.host.now().Add(life)
	if len(changes) == 0 && expires.Sub(l.expires) <= time.Hour {
		return nil
	}
	l.expires = expires
	err := l.host.disk.Put(l.code, store.Room{Expires: expires, Content: classContent, Parts: changes})
	if len(changes) == 0 {
		return nil
	}
	return l.host.writingError(err)
}

func (l *liveClass) delete() error {
	if err := l.host.disk.Delete(l.code); err != nil {
		return l.host.writingError(err)
	}
	l.class = nil
	l.host.roomCount.Add(-1)
	return nil
}

// expire deletes the class if its time is up, unless someone is in it.
func (l *liveClass) expire() {
	l.lock()
	defer l.unlock()
	if len(l.connections) == 0 && l.host.hasExpired(l.code) {
		_ = l.delete() // the next survey finds it again
	}
}
