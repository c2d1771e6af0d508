package host

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"quartet/engine/room"
)

func TestTheLimitsOfAConnection(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: triangles})
		bob.sendText(fmt.Appendf(nil, `%*s`, room.LongestMessage, `{"id":5}`))
		same(t, "the longest message is answered", bob.hasHeard(`{"ack":5}`), true)
		bob.sendText(bytes.Repeat([]byte(" "), 2_000_000))
		bob.wasDismissed(errTooLong)

		late := r.dial(code)
		r.wait(r.limits.JoinTime)
		late.wasDismissed(errJoinIsLate)

		for id := range r.limits.Messages.Burst {
			ann.send(room.Request{ID: id + 1})
		}
		same(t, "a burst is refused", ann.hasHeard("error"), false)
		ann.send(room.Request{ID: 999, Move: "0001", After: new(0)})
		same(t, "ack", ann.wasRefused(errTooFast).Ack, 999)
		r.wait(r.limits.Messages.Every)
		ann.move("0102", 0)
		same(t, "moves", ann.moves(), "0102")
		for range r.limits.Messages.Burst + 1 {
			ann.send(room.Request{})
		}
		ann.wasDismissed(errTooFast)
	})
}

func TestTheLimitsOnConnections(t *testing.T) {
	simulate(t, func(o *Options) {
		o.Limits.Connections, o.Limits.ConnectionsByAddress, o.Limits.ConnectionsBySeat, o.Limits.Watchers = 6, 5, 2, 1
	}, func(r *rig) {
		code, ann, _ := r.game(room.Order{Link: triangles})
		r.join(code, "Cat").view()
		r.join(code, "Dan").wasDismissed(errManyWatchers)
		r.join(code, "Ann").view()
		r.join(code, "Ann").wasDismissed(errManyWindows)
		r.join(code, "Bob").view()
		other := r.room(triangles)
		r.dial(other).wasDismissed(errAddressIsFull)
		r.from = "192.0.2.2:1"
		r.join(other, "Eve").view()
		r.dial(other).wasDismissed(errHostIsFull)
		ann.hangUp()
		same(t, "seat", *r.join(other, "Fay").view().Seat, 1)
	})
}

func TestWhatCountsAsOneAddress(t *testing.T) {
	type caller struct{ address, forwarded string }
	for _, test := range []struct {
		proxy         bool
		first, second caller
		shared        bool
	}{
		{false, caller{"192.0.2.1:1", ""}, caller{"192.0.2.1:2", ""}, true},
		{false, caller{"192.0.2.1:1", ""}, caller{"192.0.2.2:1", ""}, false},
		{false, caller{"192.0.2.1:1", ""}, caller{"[::ffff:192.0.2.1]:1", ""}, true},
		{false, caller{"[2001:db8::1]:1", ""}, caller{"[2001:db8::ffff:2]:1", ""}, true},
		{false, caller{"[2001:db8::1]:1", ""}, caller{"[2001:db8:0:1::1]:1", ""}, false},
		{false, caller{"192.0.2.1:1", "192.0.2.7"}, caller{"192.0.2.1:1", "192.0.2.8"}, true},
		{true, caller{"192.0.2.1:1", "192.0.2.7"}, caller{"192.0.2.1:1", "192.0.2.8"}, false},
		{true, caller{"192.0.2.1:1", "192.0.2.7, 192.0.2.9"}, caller{"192.0.2.1:1", "192.0.2.8, 192.0.2.9"}, true},
	} {
		h := &Host{options: Options{Proxy: test.proxy}}
		addressOf := func(c caller) string {
			return h.addressOf(&http.Request{RemoteAddr: c.address, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}).String()
		}
		same(t, fmt.Sprint(test), addressOf(test.first) == addressOf(test.second), test.shared)
	}
}

func TestTheLimitsOnRooms(t *testing.T) {
	simulate(t, func(o *Options) { o.Limits.NewRooms.Burst, o.Limits.Rooms = 2, 4 }, func(r *rig) {
		statuses := func() [3]int { return [3]int{r.orderStatus(), r.orderStatus(), r.orderStatus()} }
		same(t, "at first", statuses(), [3]int{200, 200, 429})
		r.wait(r.limits.NewRooms.Every)
		same(t, "later", statuses(), [3]int{200, 429, 429})
		r.restart()
		same(t, "with the host nearly full", statuses(), [3]int{200, 503, 429})
	})
}

func TestPastItsWrongCodesAnAddressLearnsNothing(t *testing.T) {
	simulate(t, func(o *Options) { o.Limits.WrongCodes = Rate{2, time.Hour} }, func(r *rig) {
		code := r.room(triangles)
		r.join(code, "Ann").hangUp()
		wrong := "22222" + map[bool]string{true: "3", false: "2"}[code == "222222"]
		r.dial("no-code-at-all").wasDismissed(errNoRoom)
		r.dial(wrong).wasDismissed(errNoRoom)
		r.dial(wrong).wasDismissed(errNoRoom)

		right, missing := r.join(code, "Bob"), r.join(wrong, "Bob")
		right.wasDismissed(errWrongCodes)
		missing.wasDismissed(errWrongCodes)
		same(t, "what each heard", string(right.texts), string(missing.texts))
		same(t, "heard before joining", len(r.dial(code).news())+len(r.dial(wrong).news()), 0)
		same(t, "a seat's key", *r.join(code, "Ann").view().Seat, 0)

		r.wait(time.Hour)
		same(t, "later", *r.join(code, "Bob").view().Seat, 1)
	})
}

func TestTheTableOfAddressesIsBounded(t *testing.T) {
	simulate(t, func(o *Options) { o.Limits.Addresses, o.Limits.NewRooms.Burst = 3, 2 }, func(r *rig) {
		entries := func() int {
			r.callers.mutex.Lock()
			defer r.callers.mutex.Unlock()
			return len(r.callers.byAddress)
		}
		made := 0
		for i := range 20 {
			r.from = fmt.Sprintf("192.0.2.%d:1", i)
			if r.orderStatus() == http.StatusOK {
				made++
			}
		}
		same(t, "rooms", made, 3+2)
		same(t, "entries", entries(), 3+1)
		r.wait(time.Minute)
		same(t, "entries after a while", entries(), 0)
	})
}

func TestIdleRoomsExpire(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		unused, visited, occupied := r.room(triangles), r.room(triangles), r.room(triangles)
		playing, ann, bob := r.game(room.Order{Link: triangles})
		ann.hangUp()
		bob.hangUp()
		r.join(visited, "Ann").hangUp()
		r.join(occupied, "Ann")
		keptAfter := func(age time.Duration) (kept [4]bool) {
			r.slept.Store(int64(age))
			r.wait(time.Hour)
			for i, code := range []string{unused, visited, occupied, playing} {
				_, err := r.disk.Get(code)
				kept[i] = err == nil
			}
			return kept
		}
		same(t, "within the idle life", keptAfter(r.limits.IdleLife-3*time.Hour), [4]bool{true, true, true, true})
		r.join(visited, "Ann").hangUp()
		same(t, "after it", keptAfter(r.limits.IdleLife), [4]bool{false, true, true, true})
		same(t, "after a game's life", keptAfter(r.limits.GameLife), [4]bool{false, false, true, false})
		same(t, "rooms", r.roomCount.Load(), 1)
	})
}
