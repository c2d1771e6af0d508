package host

import (
	"encoding/json"
	"errors"
	"time"

	"quartet/engine/room/host/store"
	"quartet/engine/room/series"
)

// The methods here that have no lock of their own need the room's mutex.

var (
	errNoRoom      = errors.New("there is no room with that code; it may have been closed")
	errDamaged     = errors.New("the host cannot read this room")
	errNotSaved    = errors.New("the host could not save that, so it was not done; its disk may be full")
	errClosing     = errors.New("the host is stopping")
	errCodeIsTaken = errors.New("another room has that code")
)

// content is a store.Room's. Later releases must be able to read it.
type content struct {
	// Run is that of the host which wrote it.
	Run    string          `json:"run"`
	Series json.RawMessage `json:"series"`
	// Class is set in place of the others for a live class.
	Class bool `json:"class"`
}

// read makes sure that the games are in memory. A class has none, and is no room to them.
func (r *liveRoom) read() (err error) {
	if r.games != nil {
		return nil
	}
	if r.class != nil {
		return errNoRoom
	}
	r.stored, err = r.host.disk.Get(r.code)
	if err == nil {
		err = r.restore()
	}
	return r.host.readingError(err)
}

// readingError returns what a guest is told of a room that could not be read, or nil for nil.
func (h *Host) readingError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrNoRoom):
		return errNoRoom
	case h.ctx.Err() != nil:
		return errClosing
	}
	h.options.Log.Printf("a room cannot be read: %v", err)
	return errDamaged
}

// writingError is the same for a change that could not be written.
func (h *Host) writingError(err error) error {
	if err == nil {
		return nil
	}
	if h.ctx.Err() != nil {
		return errClosing
	}
	h.complain(err)
	return errNotSaved
}

// restore makes the games what is stored.
func (r *liveRoom) restore() (err error) {
	r.games = nil
	var read content
	if err := json.Unmarshal(r.stored.Content, &read); err != nil {
		return err
	}
	if read.Class {
		r.class = newLiveClass(r.host, r.code, r.stored.Expires)
		return store.ErrNoRoom
	}
	r.games, err = series.Load(r.host.options.Kinds, read.Series)
	if err != nil {
		return err
	}
	if read.Run != r.host.run {
		r.games.Interrupt()
	}
	r.saved = r.games.Save()
	return nil
}

// create puts a new room on disk.
func (r *liveRoom) create(stored store.Room) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	_, err := r.host.disk.Get(r.code)
	if err == nil {
		return errCodeIsTaken
	}
	if errors.Is(err, store.ErrNoRoom) {
		stored.Expires = r.host.now().Add(r.host.limits.IdleLife)
		err = r.host.disk.Put(r.code, stored)
	}
	if err != nil {
		r.host.complain(err)
		return errNotSaved
	}
	return nil
}

// write puts the games on disk, or deletes the room if its players have left. If it cannot, it undoes the change.
func (r *liveRoom) write(saved []byte, now time.Time) (err error) {
	if r.games.Deserted() {
		err = r.delete()
	} else {
		err = r.put(saved, r.expiry(now))
	}
	if err == nil {
		return nil
	}
	if r.restore() == nil {
		r.games.Interrupt() // nobody loses time to a full disk
		r.saved = r.games.Save()
	}
	return r.host.writingError(err)
}

// seriesContent writes a content by hand. Marshal would check all of saved again, at every move.
func (h *Host) seriesContent(saved []byte) []byte {
	return append(append([]byte(`{"run":"`+h.run+`","series":`), saved...), '}')
}

func (r *liveRoom) put(saved []byte, expires time.Time) error {
	stored := store.Room{Expires: expires, Content: r.host.seriesContent(saved)}
	if err := r.host.disk.Put(r.code, stored); err != nil {
		return err
	}
	r.stored, r.saved = stored, saved
	return nil
}

func (r *liveRoom) delete() error {
	if err := r.host.disk.Delete(r.code); err != nil {
		return err
	}
	r.games = nil
	r.host.roomCount.Add(-1)
	return nil
}

func (r *liveRoom) expiry(now time.Time) time.Time {
	if r.games.InProgress() {
		return now.Add(r.host.limits.GameLife)
	}
	return now.Add(r.host.limits.IdleLife)
}

// prolong lets a visit count as use of the room, at the cost of at most one write an hour.
func (r *liveRoom) prolong(now time.Time) {
	if expires := r.expiry(now); expires.Sub(r.stored.Expires) > time.Hour {
		_ = r.put(r.saved, expires) // the next visit tries again
	}
}

// expire deletes the room if its time is up, unless someone is in it.
func (r *liveRoom) expire() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch {
	case r.class != nil:
		r.class.expire()
	case len(r.connections) > 0 && r.games != nil:
		r.prolong(r.host.now())
	case r.host.hasExpired(r.code):
		_ = r.delete() // the next survey finds it again
	}
}

func (h *Host) hasExpired(code string) bool {
	stored, err := h.disk.Get(code)
	return err == nil && stored.Expires.Before(h.now())
}
