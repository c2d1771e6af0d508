package host

import (
	"cmp"
	"context"
	"sync"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
)

const (
	// classTick is how often a class looks at its clocks, and tells the teacher what the students have done.
	classTick = 200 * time.Millisecond
	// sizeTicks is how many ticks the students may wait to hear that the class has grown.
	sizeTicks = 10
)

// liveClass is a class while someone is using its room. What is done in it is up to package lecture.
type liveClass struct {
	host *Host
	code string

	queueMutex sync.Mutex
	queue      []*errand
	// turn is the lock of all that follows. It is held until a change is on disk, so that nobody can see one that is not.
	turn chan struct{}
	// class is nil until it has been read, and once it has been deleted.
	class   *lecture.Class
	expires time.Time

	connections []*connection
	// owed holds the connections that get a view whatever the news.
	owed map[*connection]bool
	// teacherIsBehind and sizeChanged are news that waits for a tick.
	teacherIsBehind, sizeChanged bool
	// ticker is set while there are connections.
	ticker *time.Timer
	ticks  int
	// thinking ends once the computer's moves are of no more use. It is nil while there are none.
	thinking     context.Context
	stopThinking context.CancelFunc
}

// errand is a change that waits for its turn.
type errand struct {
	change func(*lecture.Class) error
	err    error
	done   chan struct{}
}

func newLiveClass(h *Host, code string, expires time.Time) *liveClass {
	return &liveClass{host: h, code: code, expires: expires, turn: make(chan struct{}, 1), owed: map[*connection]bool{}}
}

func (l *liveClass) lock()   { l.turn <- struct{}{} }
func (l *liveClass) unlock() { <-l.turn }

// act makes a change, and tells whom it concerns once it is on disk. All the changes that come during one
// write share the next, or a hall that chooses at once would wait for the disk one by one.
func (l *liveClass) act(change func(*lecture.Class) error) error {
	mine := &errand{change: change, done: make(chan struct{})}
	l.queueMutex.Lock()
	l.queue = append(l.queue, mine)
	l.queueMutex.Unlock()
	select {
	case l.turn <- struct{}{}:
		defer l.unlock()
		l.queueMutex.Lock()
		errands := l.queue
		l.queue = nil
		l.queueMutex.Unlock()
		l.run(errands)
	case <-mine.done:
	}
	return mine.err
}

func (l *liveClass) run(errands []*errand) {
	err := l.read()
	if err == nil {
		l.attend()
		for _, e := range errands {
			e.err = e.change(l.class)
		}
		err = l.settle()
	}
	for _, e := range errands {
		e.err = cmp.Or(err, e.err)
		close(e.done)
	}
}

// attend tells the class the time, and who is here.
func (l *liveClass) attend() {
	now, here := l.host.now(), make(map[string]bool, len(l.connections))
	for _, c := range l.connections {
		if c.silence(now) < room.Silence {
			here[c.key] = true
		}
	}
	l.class.Pass(now, here)
}

// settle saves what has changed, and then tells of it. If the disk refuses, the class goes back to what the disk has.
func (l *liveClass) settle() error {
	l.attend()
	err := l.save()
	if err != nil {
		l.class = nil
		if l.read() != nil {
			return err
		}
		l.attend()
	}
	news := l.class.News()
	l.teacherIsBehind = !news.All && (l.teacherIsBehind || news.Teacher)
	l.sizeChanged = !news.All && (l.sizeChanged || news.Size)
	l.show(func(c *connection) bool { return news.All || news.Keys[c.key] || l.owed[c] })
	clear(l.owed)
	return err
}

// show sends some of the connections their views. The teacher's comes last, since it is by far the longest.
func (l *liveClass) show(chosen func(*connection) bool) {
	var teachers []*connection
	for _, c := range l.connections {
		switch {
		case !chosen(c) || !l.class.Knows(c.key):
		case l.class.Teaches(c.key):
			teachers = append(teachers, c)
		default:
			c.show(encode(room.Message{Class: l.class.View(c.key)}))
		}
	}
	for _, c := range teachers {
		c.show(encode(room.Message{Class: l.class.View(c.key)}))
	}
}

func (l *liveClass) tick() {
	l.lock()
	defer l.unlock()
	if l.ticker == nil || l.host.ctx.Err() != nil {
		return
	}
	defer l.ticker.Reset(classTick)
	if err := l.read(); err != nil {
		l.dismissAll(err)
		return
	}
	now := l.host.now()
	for _, c := range l.connections {
		c.checkOn(now)
	}
	if l.settle() != nil {
		return
	}
	l.ticks++
	tellsSize := l.sizeChanged && l.ticks%sizeTicks == 0
	l.show(func(c *connection) bool {
		if l.class.Teaches(c.key) {
			return l.teacherIsBehind
		}
		return tellsSize
	})
	l.teacherIsBehind, l.sizeChanged = false, l.sizeChanged && !tellsSize
	l.think()
}

func (l *liveClass) dismissAll(why error) {
	for _, c := range l.connections {
		c.dismiss(0, why)
	}
}

// think sets the computer to work on the moves that are due, a few at a time and with no lock held.
func (l *liveClass) think() {
	if !l.class.Playing() {
		l.dropThoughts()
		return
	}
	if l.thinking == nil {
		l.thinking, l.stopThinking = context.WithCancel(l.host.ctx)
	}
	ctx := l.thinking
	for _, thought := range l.class.Thoughts() {
		held := l.host.hold(l.code) // or the class could be read a second time while this one can still write
		go func() {
			defer l.host.release(held)
			select {
			case l.host.thoughts <- struct{}{}:
				if err := thought.Make(ctx); err != nil && ctx.Err() == nil {
					l.host.options.Log.Printf("the computer found no move in a class: %v", err)
				}
				<-l.host.thoughts
			case <-ctx.Done():
			}
			_ = l.act(func(class *lecture.Class) error { return class.Take(thought) }) // it comes due again
		}()
	}
}

func (l *liveClass) dropThoughts() {
	if l.thinking != nil {
		l.stopThinking()
		l.thinking = nil
	}
}
