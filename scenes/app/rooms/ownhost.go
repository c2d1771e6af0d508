package rooms

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"quartet/engine/room/guest"
)

// ownHost is a guest.Network that leads to this device's own host, given only a path. Each use starts
// that host if it is not running, as it is not once another window that ran it has closed.
type ownHost struct {
	network Network
	// report hears where the host is, or why it is not, from another goroutine.
	report func(Serving, error)
	wanted atomic.Bool
	// turn keeps a start and a stop in order.
	turn sync.Mutex
}

// want says whether this device has a room. The host listens only while it does.
func (h *ownHost) want(wanted bool) {
	wasWanted := h.wanted.Swap(wanted)
	if wasWanted && !wanted {
		go h.stopIfUnwanted()
	}
}

func (h *ownHost) stopIfUnwanted() {
	h.turn.Lock()
	defer h.turn.Unlock()
	if !h.wanted.Load() {
		h.network.StopServing()
	}
}

func (h *ownHost) start() (address string, err error) {
	h.turn.Lock()
	defer h.turn.Unlock()
	if !h.wanted.Load() {
		return "", errors.New("this device has no room")
	}
	serving, err := h.network.Serve()
	h.report(serving, err)
	return serving.Local, err
}

func (h *ownHost) Post(ctx context.Context, path string, body []byte) ([]byte, error) {
	address, err := h.start()
	if err != nil {
		return nil, err
	}
	return h.network.Post(ctx, address+path, body)
}

func (h *ownHost) Dial(ctx context.Context, path string) (guest.Socket, error) {
	address, err := h.start()
	if err != nil {
		return nil, err
	}
	return h.network.Dial(ctx, address+path)
}
