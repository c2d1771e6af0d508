package host

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/series"
)

var (
	errWrongCodes = errors.New("too many wrong codes have come from your network; try again in a minute")
	errJoinFirst  = errors.New("join the room first")
	errJoinIsLate = errors.New("you did not join in time")
	errKeyLength  = fmt.Errorf("a key has %d to %d characters", room.ShortestKey, room.LongestKey)
	errNotAClass  = errors.New("this room is not a class")
	errOtherKey   = errors.New("this connection has joined with another key")
)

func (h *Host) serveSocket(w http.ResponseWriter, r *http.Request, typed string) {
	c, err := h.accept(w, r)
	if err != nil {
		return // accept has answered
	}
	defer c.hangUp()
	why := h.visit(c, h.addressOf(r), typed)
	c.dismiss(c.lastID, why)
	<-c.ctx.Done()
}

// visit serves a connection, and returns why it has to end.
func (h *Host) visit(c *connection, address netip.Addr, typed string) error {
	from, err := h.callers.connect(address)
	if err != nil {
		return err
	}
	defer h.callers.disconnect(from)
	code, ok := room.ParseCode(typed)
	if !ok {
		return errNoRoom
	}
	r := h.hold(code)
	defer h.release(r)

	// Past its limit of wrong codes, an address gets the same answer whether or not a room exists.
	barred := from.wrongCodes.TokensAt(h.now()) < 1
	if !barred {
		_, err := r.open()
		barred = errors.Is(err, errNoRoom) && !from.wrongCodes.AllowN(h.now(), 1)
		if err != nil && !barred {
			return err
		}
	}
	join, err := h.awaitJoin(c)
	if err != nil {
		return err
	}
	c.key = hash(join.Join.Key)
	if barred && !r.seats(c.key) {
		return errWrongCodes
	}
	if class, _ := r.open(); class != nil {
		return class.visit(c, join)
	}
	defer r.leave(c)
	if err := r.enter(c, join.Join.Name); err != nil {
		return err
	}
	c.reply(join.ID, nil)
	for {
		request, err := c.next()
		if err != nil {
			return err
		}
		c.reply(request.ID, h.handle(c, r, request))
	}
}

// awaitJoin returns the first request that has a Join with a proper key.
func (h *Host) awaitJoin(c *connection) (room.Request, error) {
	late := time.AfterFunc(h.limits.JoinTime, func() { c.dismiss(0, errJoinIsLate) })
	defer late.Stop()
	for {
		request, err := c.next()
		switch {
		case err != nil:
			return request, err
		case request.Join == nil:
			c.reply(request.ID, errJoinFirst)
		case len(request.Join.Key) < room.ShortestKey || len(request.Join.Key) > room.LongestKey:
			c.reply(request.ID, errKeyLength)
		default:
			return request, nil
		}
	}
}

// hash is all that is kept of a key, so that the file gives nobody a seat.
func hash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return base64.RawStdEncoding.EncodeToString(sum[:])
}

func (h *Host) handle(c *connection, r *liveRoom, request room.Request) error {
	if request.Teach != nil || request.Recall != 0 {
		return errNotAClass
	}
	if request.Join != nil {
		if hash(request.Join.Key) != c.key {
			return errOtherKey
		}
		return r.act(c.key, func(games *series.Series, _ time.Time) error {
			games.Join(c.key, request.Join.Name)
			return nil
		})
	}
	var like series.Setup
	err := r.act(c.key, func(games *series.Series, now time.Time) error {
		like = games.Setup()
		return games.Handle(c.key, request, now, nil)
	})
	if !errors.Is(err, series.ErrNeedsDraw) {
		return err
	}
	drawn, err := h.draw(c.ctx, like, rematchPatience)
	if err != nil {
		return err
	}
	return r.act(c.key, func(games *series.Series, now time.Time) error { return games.Handle(c.key, request, now, &drawn) })
}
