package host

import (
	"errors"
	"slices"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
)

var (
	errNotForAClass  = errors.New("that cannot be done in a class")
	errTeacherCloses = errors.New("only the teacher can close the class")
)

// visit serves a connection that has asked to join, and returns why it has to end.
func (l *liveClass) visit(c *connection, join room.Request) error {
	defer l.leave(c)
	if err := l.enter(c, join.Join.Name); err != nil {
		return err
	}
	c.reply(join.ID, nil)
	for {
		request, err := c.next()
		if err != nil {
			return err
		}
		if request.Recall != 0 {
			l.recall(c, request)
		} else {
			c.reply(request.ID, l.handle(c, request))
		}
	}
}

// knows reports whether a key is the teacher's or a student's.
func (l *liveClass) knows(key string) bool {
	l.lock()
	defer l.unlock()
	return l.read() == nil && l.class.Knows(key)
}

func (l *liveClass) enter(c *connection, name string) error {
	entered := false
	err := l.act(func(class *lecture.Class) error {
		windows := 0
		for _, other := range l.connections {
			if other.key == c.key {
				windows++
			}
		}
		if windows >= l.host.limits.ConnectionsBySeat {
			return errManyWindows
		}
		if err := class.Join(c.key, name); err != nil {
			return err
		}
		l.connections, l.owed[c], entered = append(l.connections, c), true, true
		if l.ticker == nil {
			l.ticker = time.AfterFunc(classTick, l.tick)
		}
		return nil
	})
	// A full disk keeps out nobody but a student who needs a seat written down.
	if errors.Is(err, errNotSaved) && entered && l.knows(c.key) {
		return nil
	}
	return err
}

// leave does nothing for a connection that has not entered. The next tick tells of it.
func (l *liveClass) leave(c *connection) {
	l.lock()
	defer l.unlock()
	l.connections = slices.DeleteFunc(l.connections, func(other *connection) bool { return other == c })
	if len(l.connections) > 0 || l.ticker == nil {
		return
	}
	l.ticker.Stop()
	l.ticker = nil
	l.dropThoughts()
	if l.class != nil {
		_ = l.settle() // there is nobody to refuse
	}
}

func (l *liveClass) handle(c *connection, request room.Request) error {
	switch {
	case request.Join != nil && hash(request.Join.Key) != c.key:
		return errOtherKey
	case request.Join != nil:
		return l.act(func(class *lecture.Class) error { return class.Join(c.key, request.Join.Name) })
	case request.Move != "":
		return l.act(func(class *lecture.Class) error { return class.Move(c.key, request) })
	case request.Teach != nil:
		return l.command(c, *request.Teach)
	case request.Do == room.Leave:
		return l.close(c.key)
	case request.Do == room.TimeOut:
		return l.act(func(class *lecture.Class) error {
			class.TimeOut(c.key, request.Round)
			return nil
		})
	}
	return errNotForAClass
}

// command shows the teacher what a command has done before it is acknowledged.
func (l *liveClass) command(c *connection, command room.Command) error {
	var draw *lecture.Draw
	for {
		err := l.act(func(class *lecture.Class) error {
			err := class.Command(c.key, command, draw)
			draw, l.owed[c] = class.Draw(), err == nil
			return err
		})
		if !errors.Is(err, lecture.ErrNeedsDraw) {
			return err
		}
		if err := c.keepAlive(func() error { return l.host.drawWith(c.ctx, orderPatience, draw.Make) }); err != nil {
			return err
		}
	}
}

func (l *liveClass) recall(c *connection, request room.Request) {
	var round *room.Round
	err := l.act(func(class *lecture.Class) (err error) {
		round, err = class.Recall(c.key, request.Recall)
		return err
	})
	if err != nil {
		c.reply(request.ID, err)
		return
	}
	c.send(room.Message{Ack: request.ID, Recalled: round})
}

// close deletes the class for its teacher. The next tick sends everyone away.
func (l *liveClass) close(key string) error {
	l.lock()
	defer l.unlock()
	if err := l.read(); err != nil {
		return err
	}
	if !l.class.Teaches(key) {
		return errTeacherCloses
	}
	return l.delete()
}
