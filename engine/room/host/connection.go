package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
)

const (
	// queuedViews is how many may wait for a slow guest. Each tells all, so dropping an older one loses nothing.
	queuedViews = 16
	// writeTime is how long a guest may take over one message.
	writeTime = 30 * time.Second
	// A guest is pinged after pingSilence, and has pongTime to answer.
	pingSilence, pongTime = 4 * time.Second, time.Minute
)

var (
	errTooLong     = fmt.Errorf("a message may have at most %d bytes", room.LongestMessage)
	errLost        = errors.New("the connection was lost")
	errTooFast     = errors.New("you are sending too many messages")
	errNotARequest = errors.New("that message cannot be read: it must be a JSON object, with at most one of join, move, do, teach and recall")
)

// connection is one guest's socket. Its own goroutines do all the waiting, so that a room never waits for it.
type connection struct {
	socket *websocket.Conn
	now    func() time.Time
	// ctx ends with the connection.
	ctx    context.Context
	hangUp context.CancelFunc
	// key is the hash of the guest's, once it has joined.
	key string
	// lastID is that of the request that was read last.
	lastID int

	// messages is the rate that is allowed, and excess how far past it the guest may go before it is dismissed.
	messages, excess *rate.Limiter
	views            chan []byte
	replies          chan room.Message
	farewell         chan room.Message
	// heardAt is in Unix nanoseconds.
	heardAt atomic.Int64
	pinging atomic.Bool
}

func (h *Host) accept(w http.ResponseWriter, r *http.Request) (*connection, error) {
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // admitOrigin has checked
	if err != nil {
		return nil, err
	}
	c := &connection{
		socket: socket, now: h.now, messages: h.limits.Messages.limiter(), excess: h.limits.Messages.limiter(),
		views: make(chan []byte, queuedViews), replies: make(chan room.Message), farewell: make(chan room.Message, 1),
	}
	c.ctx, c.hangUp = context.WithCancel(h.ctx)
	context.AfterFunc(c.ctx, func() { _ = socket.CloseNow() })
	c.hear()
	go c.writeAll()
	return c, nil
}

// next returns the next request that has something to do. It answers heartbeats, and refuses what is
// too fast or cannot be read. An error ends the connection.
func (c *connection) next() (room.Request, error) {
	for {
		_, reader, err := c.socket.Reader(context.Background()) // hangUp ends it
		if err != nil {
			return room.Request{}, errLost
		}
		text, err := readLimited(reader)
		if errors.Is(err, errTooLong) {
			return room.Request{}, err
		}
		if err != nil {
			return room.Request{}, errLost
		}
		c.hear()
		var request room.Request
		err = json.Unmarshal(text, &request)
		c.lastID = request.ID
		switch {
		case !c.messages.Allow():
			if !c.excess.Allow() {
				return room.Request{}, errTooFast
			}
			c.reply(request.ID, errTooFast)
		case err != nil || errands(request) > 1:
			c.reply(request.ID, errNotARequest)
		case errands(request) == 0:
			c.reply(request.ID, nil)
		default:
			return request, nil
		}
	}
}

// errands counts the things that a request asks for.
func errands(request room.Request) (count int) {
	for _, asks := range []bool{request.Join != nil, request.Move != "", request.Do != "", request.Teach != nil, request.Recall != 0} {
		if asks {
			count++
		}
	}
	return count
}

func (c *connection) hear() { c.heardAt.Store(c.now().UnixNano()) }

func (c *connection) silence(now time.Time) time.Duration {
	return now.Sub(time.Unix(0, c.heardAt.Load())).Abs() // the time may have been set back
}

// checkOn pings a guest that has gone silent, since one that keeps to the core protocol sends no heartbeat.
func (c *connection) checkOn(now time.Time) {
	if c.silence(now) < pingSilence || c.pinging.Swap(true) {
		return
	}
	go func() {
		defer c.pinging.Store(false)
		ctx, cancel := context.WithTimeout(c.ctx, pongTime)
		defer cancel()
		if c.socket.Ping(ctx) == nil {
			c.hear()
		} else if c.silence(c.now()) >= pongTime {
			c.hangUp()
		}
	}()
}

// show never waits. Only one goroutine may call it at a time.
func (c *connection) show(view []byte) {
	for {
		select {
		case c.views <- view:
			return
		default:
		}
		select {
		case <-c.views:
		default:
		}
	}
}

// reply answers a request, after the views that are waiting. A guest who does not read holds up only their own requests.
func (c *connection) reply(id int, refusal error) {
	// A request that a stopping host fails gets no answer, so that the guest sends it to the next.
	if id == 0 && refusal == nil || errors.Is(refusal, errClosing) || c.ctx.Err() != nil {
		return
	}
	c.send(answerTo(id, refusal))
}

func (c *connection) send(message room.Message) {
	select {
	case c.replies <- message:
	case <-c.ctx.Done():
	}
}

// keepAlive does slow work for a request. The guest's heartbeats wait behind it, so empty messages take the place of their answers.
func (c *connection) keepAlive(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	for {
		select {
		case err := <-done:
			return err
		case <-time.After(room.Heartbeat):
			c.hear()
			c.send(room.Message{})
		}
	}
}

// dismiss has a last refusal sent, and the connection closed. It never waits.
func (c *connection) dismiss(id int, refusal error) {
	if errors.Is(refusal, errLost) || errors.Is(refusal, errClosing) {
		c.hangUp()
		return
	}
	farewell := answerTo(id, refusal)
	farewell.Final = farewell.Final || errors.Is(refusal, lecture.ErrFinished)
	select {
	case c.farewell <- farewell:
	default:
	}
}

func answerTo(id int, refusal error) room.Message {
	if refusal == nil {
		return room.Message{Ack: id}
	}
	return room.Message{Ack: id, Error: refusal.Error(), Final: errors.Is(refusal, errNoRoom)}
}

func (c *connection) writeAll() {
	defer c.hangUp()
	for {
		select {
		case view := <-c.views:
			c.write(view)
		case reply := <-c.replies:
			c.writeAfterViews(reply)
		case farewell := <-c.farewell:
			c.writeAfterViews(farewell)
			_ = c.socket.Close(websocket.StatusPolicyViolation, "") // it waits a little, so that the farewell arrives
			return
		case <-c.ctx.Done():
			return
		}
	}
}

func (c *connection) writeAfterViews(message room.Message) {
	for range queuedViews {
		select {
		case view := <-c.views:
			c.write(view)
		default:
		}
	}
	c.write(encode(message))
}

func (c *connection) write(text []byte) {
	late := time.AfterFunc(writeTime, c.hangUp)
	defer late.Stop()
	if c.socket.Write(context.Background(), websocket.MessageText, text) != nil {
		c.hangUp()
	}
}

func encode(message room.Message) []byte {
	text, _ := json.Marshal(message) // any message can be written
	return text
}
