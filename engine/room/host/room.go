package host

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/host/store"
	"quartet/engine/room/series"
)

// tick is how often a room looks at its clock and at who is there.
const tick = time.Second

var (
	errManyWatchers = errors.New("this room has all the watchers that it can take")
	errManyWindows  = errors.New("this seat is open in too many windows")
)

// liveRoom is a room while someone is using it. At other times a room is only on disk.
type liveRoom struct {
	host *Host
	code string
	// holders counts its users, under the host's mutex.
	holders int

	// mutex is held until a change is on disk, so that nobody can see one that is not.
	mutex sync.Mutex
	// games is nil until the room has been read, and once it has been deleted.
	games *series.Series
	// class takes its place in a room that is one. It has a lock of its own, and uses nothing below.
	class *liveClass
	// stored is what the disk has, and saved the same games as Save returns them.
	stored store.Room
	saved  []byte

	connections []*connection
	// here holds the keys that have lately been heard from.
	here map[string]bool
	// watchersChanged is told at the next tick, so that a crowd's arrival is not told once for each of them.
	watchersChanged bool
	// ticker is set while there are connections.
	ticker *time.Timer
}

// hold returns the one liveRoom of a code, whether or not such a room exists, until release.
func (h *Host) hold(code string) *liveRoom {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.live[code] == nil {
		h.live[code] = &liveRoom{host: h, code: code}
	}
	h.live[code].holders++
	return h.live[code]
}

func (h *Host) release(r *liveRoom) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	r.holders--
	if r.holders == 0 {
		delete(h.live, r.code)
	}
}

// open returns why the room cannot be entered, if it cannot, and its class, if it is one.
func (r *liveRoom) open() (*liveClass, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	err := r.read()
	if r.class != nil {
		return r.class, nil
	}
	return nil, err
}

// seats reports whether the room exists, and has a seat that is the key's.
func (r *liveRoom) seats(key string) bool {
	if class, _ := r.open(); class != nil {
		return class.knows(key)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.read() == nil && r.games.Seated(key)
}

// enter lets a connection in, and shows it the room.
func (r *liveRoom) enter(c *connection, name string) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := r.read(); err != nil {
		return err
	}
	if err := r.checkSpaceFor(c.key); err != nil {
		return err
	}
	now, isNewPlayer := r.host.now(), r.games.Admits(c.key) && !r.games.Seated(c.key)
	r.connections = append(r.connections, c)
	if r.ticker == nil {
		r.ticker = time.AfterFunc(tick, r.tick)
	}
	r.games.Join(c.key, name)
	told, err := r.settle(now, false)
	// A full disk keeps out nobody but a player who needs a seat written down.
	if err != nil && (isNewPlayer || r.games == nil) {
		return err
	}
	if !told {
		r.show(now, c)
	}
	return nil
}

func (r *liveRoom) checkSpaceFor(key string) error {
	same, watchers := 0, 0
	for _, other := range r.connections {
		if other.key == key {
			same++
		}
		if !r.games.Seated(other.key) {
			watchers++
		}
	}
	plays := r.games.Admits(key)
	if plays && same >= r.host.limits.ConnectionsBySeat {
		return errManyWindows
	}
	if !plays && watchers >= r.host.limits.Watchers {
		return errManyWatchers
	}
	return nil
}

// leave does nothing for a connection that has not entered.
func (r *liveRoom) leave(c *connection) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !slices.Contains(r.connections, c) {
		return
	}
	r.connections = slices.DeleteFunc(r.connections, func(other *connection) bool { return other == c })
	if len(r.connections) == 0 {
		r.ticker.Stop()
		r.ticker = nil
	}
	if r.games != nil {
		_, _ = r.settle(r.host.now(), false) // only the clock can have changed, and then it is given back
	}
}

// act makes a change that a guest has asked for, and tells everyone of it once it is on disk.
func (r *liveRoom) act(key string, change func(games *series.Series, now time.Time) error) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := r.read(); err != nil {
		return err
	}
	now := r.host.now()
	if !r.games.Seated(key) {
		return change(r.games, now) // a watcher changes nothing, and so must not keep the room busy
	}
	isNews := r.attend(now)
	refusal := change(r.games, now)
	if _, err := r.settle(now, isNews); err != nil {
		return err
	}
	return refusal
}

func (r *liveRoom) tick() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.ticker == nil || r.host.ctx.Err() != nil {
		return
	}
	r.ticker.Reset(tick)
	now, err := r.host.now(), r.read()
	for _, c := range r.connections {
		if err != nil {
			c.dismiss(0, err)
		} else {
			c.checkOn(now)
		}
	}
	if err == nil && (r.attend(now) || r.watchersChanged) {
		_, _ = r.settle(now, true) // there is nobody to refuse
	}
}

// attend tells the games the time and who is here, and reports whether that changes what everyone must see at once.
func (r *liveRoom) attend(now time.Time) (isNews bool) {
	here := make(map[string]bool, len(r.here))
	for _, c := range r.connections {
		if c.silence(now) < room.Silence {
			here[c.key] = true
		}
	}
	if !maps.Equal(here, r.here) {
		r.watchersChanged = true
		isNews = r.lacksPlayer(here, r.here) || r.lacksPlayer(r.here, here)
	}
	r.here = here
	return r.games.Pass(now, here) || isNews
}

// lacksPlayer reports whether some keys lack a seat's that others have.
func (r *liveRoom) lacksPlayer(some, others map[string]bool) bool {
	for key := range others {
		if !some[key] && r.games.Seated(key) {
			return true
		}
	}
	return false
}

// settle saves what has changed, and tells everyone if anything has or isNews is set. If the disk
// refuses, the room goes back to what the disk has.
func (r *liveRoom) settle(now time.Time, isNews bool) (told bool, err error) {
	isNews = r.attend(now) || isNews
	if saved := r.games.Save(); !bytes.Equal(saved, r.saved) {
		err = r.write(saved, now)
		isNews = isNews || err == nil || r.games != nil && r.games.Setup().Clock != room.Clock{}
	} else {
		r.prolong(now)
	}
	if !isNews || r.games == nil {
		return false, err
	}
	r.watchersChanged = false
	r.show(now, r.connections...)
	return true, err
}

// show sends each connection its own view. Watchers share one.
func (r *liveRoom) show(now time.Time, connections ...*connection) {
	public := r.games.Public(now, r.here)
	var watched []byte
	for _, c := range connections {
		if r.games.Seated(c.key) {
			c.show(encode(room.Message{View: new(r.games.Private(public, c.key))}))
			continue
		}
		if r.games.Admits(c.key) {
			continue // its seat could not be saved, and it is about to be told so
		}
		if watched == nil {
			watched = encode(room.Message{View: &public})
		}
		c.show(watched)
	}
}
