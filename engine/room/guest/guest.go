package guest

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Status is how a guest stands with its host.
type Status int

// The statuses.
const (
	// Connecting lasts until the first try has either worked or failed.
	Connecting Status = iota
	Connected
	Reconnecting
	// Ended is for a room that the host does not have.
	Ended
)

// State is all that a guest knows.
type State struct {
	Status Status
	// View is the latest, or nil before the first. It came at HeardAt, and is never changed in place.
	View    *room.View
	HeardAt time.Time
	// Class takes the place of View in a live class. For its teacher, Rounds holds those that have been revealed, from the first.
	Class  *room.Class
	Rounds []room.Round
	// Pending holds the requests that have not been answered, in order.
	Pending []room.Request
	// Refusal is the host's latest, and Refusals counts them.
	Refusal  string
	Refusals int
}

// lackedRound returns the number of the first revealed round that a teacher has still to fetch, or 0.
func (s *State) lackedRound() int {
	if s.Class == nil || !s.Class.Teaches() || len(s.Rounds) >= s.Class.Told {
		return 0
	}
	return len(s.Rounds) + 1
}

// takeRound keeps a round if it is the revealed one that is lacked.
func (s *State) takeRound(round *room.Round) {
	if lacked := s.lackedRound(); lacked != 0 && round != nil && round.Number == lacked {
		s.Rounds = append(slices.Clip(s.Rounds), *round)
	}
}

// Guest is one key's presence in a room. Its methods may be called from any goroutine.
type Guest struct {
	network Network
	address string
	changed func()
	stop    context.CancelFunc
	// queued holds a signal while there may be a request to send.
	queued chan struct{}

	mutex  sync.Mutex
	join   room.Join
	state  State
	lastID int
}

// Enter joins a room, and stays until Close. changed is called, from another goroutine, when State has changed.
func Enter(network Network, host, code string, join room.Join, changed func()) *Guest {
	ctx, stop := context.WithCancel(context.Background())
	g := &Guest{network: network, address: host + "/rooms/" + code, join: join, changed: changed, stop: stop, queued: make(chan struct{}, 1)}
	go g.stay(ctx)
	return g
}

// Close ends the connection. The seat is kept for the key.
func (g *Guest) Close() { g.stop() }

// State returns how things stand.
func (g *Guest) State() State {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	state := g.state
	state.Pending = slices.Clone(state.Pending)
	return state
}

// Send has a request sent, now or once the host can be reached, until it is answered.
// One that is too long is refused at once, since the host would hang up on it at every try.
func (g *Guest) Send(request room.Request) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.lastID++
	request.ID = g.lastID
	if text, _ := json.Marshal(request); len(text) > room.LongestMessage {
		g.state.Refusal = "that is too long to be sent"
		g.state.Refusals++
		go g.changed()
		return
	}
	g.state.Pending = append(g.state.Pending, request)
	g.wake()
}

// wake has the connection look for something to send.
func (g *Guest) wake() {
	select {
	case g.queued <- struct{}{}:
	default:
	}
}

// Rename changes the name of the guest's seat.
func (g *Guest) Rename(name string) {
	g.mutex.Lock()
	g.join.Name = name
	join := g.join
	g.mutex.Unlock()
	g.Send(room.Request{Join: &join})
}

func (g *Guest) update(change func(*State)) {
	g.mutex.Lock()
	change(&g.state)
	g.mutex.Unlock()
	g.changed()
}

// hear takes in a message. The answer to a heartbeat changes nothing, and so wakes nobody.
func (g *Guest) hear(message room.Message) {
	isAnswered := func(request room.Request) bool { return request.ID <= message.Ack }
	if message.View == nil && message.Class == nil && message.Recalled == nil && message.Error == "" && !slices.ContainsFunc(g.State().Pending, isAnswered) {
		return
	}
	g.update(func(state *State) {
		state.Pending = slices.DeleteFunc(state.Pending, isAnswered)
		if message.View != nil {
			state.Status, state.View, state.HeardAt = Connected, message.View, time.Now()
		}
		if message.Class != nil {
			state.Status, state.Class, state.HeardAt = Connected, message.Class, time.Now()
			state.takeRound(message.Class.Present) // so a round that the projector has shown is never lost with the host
		}
		state.takeRound(message.Recalled)
		if state.lackedRound() != 0 {
			g.wake()
		}
		if message.Error != "" {
			state.Refusal = timeline.Caption(message.Error, longestRefusal)
			state.Refusals++
		}
		if message.Final {
			state.Status, state.Pending = Ended, nil
		}
	})
}
