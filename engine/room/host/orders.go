package host

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/host/store"
	"quartet/engine/room/lecture"
	"quartet/engine/room/series"
)

// How long a draw may wait for its turn. Each is less than a guest waits for the answer.
const orderPatience, rematchPatience = 25 * time.Second, 5 * time.Second

var (
	errNotAnOrder   = errors.New(`ask for a room with POST, and JSON such as {"link": "game=NAME"}`)
	errManyNewRooms = errors.New("too many rooms have been made from your network; try again in a minute")
	errManyRooms    = errors.New("this host has all the rooms that it can keep")
	errBusy         = errors.New("the host is busy setting up other games; try again in a moment")
)

// statuses are those of the refusals that are not the order's own fault.
var statuses = map[error]int{
	errTooLong:      http.StatusRequestEntityTooLarge,
	errManyNewRooms: http.StatusTooManyRequests,
	errManyRooms:    http.StatusServiceUnavailable,
	errBusy:         http.StatusServiceUnavailable,
	errNotSaved:     http.StatusInsufficientStorage,
}

func (h *Host) serveOrder(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		answer(w, http.StatusMethodNotAllowed, room.Receipt{Error: errNotAnOrder.Error()})
		return
	}
	code, err := h.takeOrder(r)
	if err == nil {
		answer(w, http.StatusOK, room.Receipt{Room: code})
		return
	}
	status := http.StatusBadRequest
	for cause, fitting := range statuses {
		if errors.Is(err, cause) {
			status = fitting
		}
	}
	answer(w, status, room.Receipt{Error: err.Error()})
}

func answer(w http.ResponseWriter, status int, receipt room.Receipt) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(receipt) // it fails only if the guest has gone
}

// readLimited reads an order or a message, and no more of one that is too long.
func readLimited(from io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(from, room.LongestMessage+1))
	if len(text) > room.LongestMessage {
		return nil, errTooLong
	}
	return text, err
}

func (h *Host) takeOrder(r *http.Request) (code string, err error) {
	if !h.callers.allowRoom(h.addressOf(r), h.now()) {
		return "", errManyNewRooms
	}
	text, err := readLimited(r.Body)
	if err != nil {
		return "", err
	}
	var order room.Order
	if json.Unmarshal(text, &order) != nil {
		return "", errNotAnOrder
	}
	if order.Class != nil {
		class, err := lecture.New(h.options.Activities, *order.Class, hash, newSeed())
		if err != nil {
			return "", err
		}
		return h.addRoom(func() (store.Room, error) { return store.Room{Content: classContent, Parts: class.Changes()}, nil })
	}
	setup, err := series.ReadOrder(r.Context(), h.options.Kinds, order)
	if err != nil {
		return "", err
	}
	return h.addRoom(func() (store.Room, error) { return h.newSeries(r.Context(), setup) })
}

// addRoom has a room made, if there is space for one, and stores it under a new code.
func (h *Host) addRoom(makeRoom func() (store.Room, error)) (code string, err error) {
	defer func() {
		if err != nil {
			h.roomCount.Add(-1)
		}
	}()
	if h.roomCount.Add(1) > int64(h.limits.Rooms) {
		return "", errManyRooms
	}
	stored, err := makeRoom()
	if err != nil {
		return "", err
	}
	for {
		r := h.hold(room.NewCode(h.options.Initials))
		err := r.create(stored)
		h.release(r)
		if !errors.Is(err, errCodeIsTaken) {
			return r.code, err
		}
	}
}

func (h *Host) newSeries(ctx context.Context, setup series.Setup) (stored store.Room, err error) {
	if setup.NeedsDraw() {
		setup, err = h.draw(ctx, setup, orderPatience)
		if err != nil {
			return stored, err
		}
	}
	games, err := series.New(setup)
	if err != nil {
		return stored, err
	}
	return store.Room{Content: h.seriesContent(games.Save())}, nil
}

func (h *Host) draw(ctx context.Context, like series.Setup, patience time.Duration) (drawn series.Setup, err error) {
	err = h.drawWith(ctx, patience, func(ctx context.Context, seed uint64) error {
		drawn, err = like.Draw(ctx, seed)
		return err
	})
	return drawn, err
}

// drawWith lets chance decide, a few at a time, so that moves are never short of a processor. No lock may be held.
func (h *Host) drawWith(ctx context.Context, patience time.Duration, draw func(ctx context.Context, seed uint64) error) error {
	select {
	case h.draws <- struct{}{}:
		defer func() { <-h.draws }()
	case <-time.After(patience):
		return errBusy
	case <-ctx.Done():
		return errBusy
	}
	return draw(ctx, newSeed())
}

func newSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // it never fails
	return binary.BigEndian.Uint64(seed[:])
}
