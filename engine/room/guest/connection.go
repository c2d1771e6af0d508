package guest

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"quartet/engine/room"
)

// The wait before another try doubles between these.
const shortestWait, longestWait = 100 * time.Millisecond, 4 * time.Second

// stay connects again and again, until ctx ends or the host says that the room is gone.
func (g *Guest) stay(ctx context.Context) {
	wait := shortestWait
	for {
		g.visit(ctx)
		status := g.State().Status
		if ctx.Err() != nil || status == Ended {
			return
		}
		if status == Connected {
			wait = shortestWait
		}
		if status != Reconnecting {
			g.update(func(state *State) { state.Status = Reconnecting })
		}
		select {
		case <-time.After(wait/2 + rand.N(wait/2)): // so that a whole class does not come back at once
			wait = min(2*wait, longestWait)
		case <-ctx.Done():
			return
		}
	}
}

// visit lasts as long as one connection does.
func (g *Guest) visit(ctx context.Context) {
	dialling, cancel := context.WithTimeout(ctx, room.Silence)
	socket, err := g.network.Dial(dialling, g.address)
	cancel()
	if err != nil {
		return
	}
	defer socket.Close()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	go g.speak(ctx, socket) // if it fails, listening soon does
	for {
		message, err := receive(ctx, socket)
		if err != nil {
			return
		}
		g.hear(message)
		if message.Final {
			return
		}
	}
}

// receive gives up after a silence, since a phone's socket can look open long after it has died.
func receive(ctx context.Context, socket Socket) (message room.Message, err error) {
	ctx, cancel := context.WithTimeout(ctx, room.Silence)
	defer cancel()
	text, err := socket.Receive(ctx)
	if err != nil {
		return message, err
	}
	err = json.Unmarshal(text, &message)
	return message, err
}

// speak joins, and then sends each request once on this connection, with heartbeats between them.
func (g *Guest) speak(ctx context.Context, socket Socket) {
	heartbeat := time.NewTicker(room.Heartbeat)
	defer heartbeat.Stop()
	g.mutex.Lock()
	due := []room.Request{{Join: new(g.join)}}
	g.mutex.Unlock()
	sent, recalled, beat := 0, 0, false
	for {
		// A Recall has no ID, so it is never pending. A heartbeat repeats one that was refused.
		if state := g.State(); state.lackedRound() > recalled || state.lackedRound() != 0 && beat {
			recalled = state.lackedRound()
			due = append(due, room.Request{Recall: recalled})
		}
		for _, request := range append(due, g.unsent(sent, beat)...) {
			text, _ := json.Marshal(request) // any request can be written
			if err := socket.Send(ctx, text); err != nil {
				return
			}
			sent = max(sent, request.ID)
		}
		due, beat = nil, false
		select {
		case <-g.queued:
		case <-heartbeat.C:
			beat = true
		case <-ctx.Done():
			return
		}
	}
}

// unsent returns the requests that follow an ID, and then a heartbeat if one is wanted. That comes
// last, because its answer stands for all the IDs before it.
func (g *Guest) unsent(after int, beat bool) (requests []room.Request) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, request := range g.state.Pending {
		if request.ID > after {
			requests = append(requests, request)
		}
	}
	if beat {
		g.lastID++
		requests = append(requests, room.Request{ID: g.lastID})
	}
	return requests
}
