package series

import (
	"errors"
	"strings"
	"testing"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/room"
)

const triangles, friend = "game=triangles", "game=friend&rounds=2"

// table is a series with the keys "a" and "b" in its seats, and a clock that the test moves.
type table struct {
	*Series
	t    *testing.T
	now  time.Time
	here map[string]bool
}

func emptyTable(t *testing.T, link string, clock room.Clock) *table {
	t.Helper()
	setup, err := ReadOrder(t.Context(), catalogue.Kinds(), room.Order{Link: link, Clock: clock})
	if err != nil {
		t.Fatal(err)
	}
	games, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &table{games, t, time.Unix(1e9, 0), map[string]bool{}}
}

func newTable(t *testing.T, link string, clock room.Clock) *table {
	t.Helper()
	at := emptyTable(t, link, clock)
	at.arrive("a", "b")
	return at
}

func (at *table) arrive(keys ...string) {
	for _, key := range keys {
		at.Join(key, "")
		at.here[key] = true
		at.Pass(at.now, at.here)
	}
}

func (at *table) depart(keys ...string) {
	for _, key := range keys {
		delete(at.here, key)
		at.Pass(at.now, at.here)
	}
}

func (at *table) wait(seconds int) {
	for range seconds {
		at.now = at.now.Add(time.Second)
		at.Pass(at.now, at.here)
	}
}

func (at *table) reload() {
	at.t.Helper()
	games, err := Load(catalogue.Kinds(), at.Save())
	if err != nil {
		at.t.Fatal(err)
	}
	at.Series = games
}

func (at *table) restart() {
	at.reload()
	at.Interrupt()
	clear(at.here)
}

func (at *table) view(key string) room.View { return at.Private(at.Public(at.now, at.here), key) }

func (at *table) moves() string { return strings.Join(at.view("").Moves, ",") }

// send expects a refusal, or with nil, none.
func (at *table) send(key string, request room.Request, want error) {
	at.t.Helper()
	err := at.Handle(key, request, at.now, nil)
	at.Pass(at.now, at.here)
	if !errors.Is(err, want) {
		at.t.Fatalf("%s sent %q%q and got %v, want %v", key, request.Move, request.Do, err, want)
	}
}

// run sends steps such as "a:0001 b:resign", each from the present position.
func (at *table) run(steps string) {
	at.t.Helper()
	for step := range strings.FieldsSeq(steps) {
		key, text, _ := strings.Cut(step, ":")
		at.send(key, at.request(text), nil)
	}
}

func (at *table) request(text string) room.Request {
	request := room.Request{After: new(at.contest.Len()), Epoch: new(at.Epoch)}
	if len(text) > 4 {
		request.Do = room.Action(text)
	} else {
		request.Move = text
	}
	return request
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
