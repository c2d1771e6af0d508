package host

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
	"quartet/engine/timeline"
)

func TestOrders(t *testing.T) {
	simulate(t, func(o *Options) { o.Initials = "x" }, func(r *rig) {
		for _, test := range []struct {
			method, path, body string
			status             int
			says               string
		}{
			{"POST", "/rooms", `{"link": "game=triangles"}`, 200, `{"room":"X`},
			{"POST", "/rooms", `{"link": "game=triangles&moves=0001"}`, 400, `{"error":"the link cannot start a room: it has moves`},
			{"POST", "/rooms", `{"link": "game=draft&count=3"}`, 400, `{"error":"the link cannot start a room`},
			{"POST", "/rooms", `{"link": "game=draft&deal=x"}`, 400, `{"error":"the link cannot start a room`},
			{"POST", "/rooms", `[`, 400, `{"error":"ask for`},
			{"POST", "/rooms", strings.Repeat(" ", room.LongestMessage+1), 413, `{"error":"a message may have`},
			{"GET", "/rooms", "", 405, `{"error":"ask for`},
			{"GET", "/rooms/ABCDEF", "", 426, "WebSocket"},
			{"GET", "/roomsy", "", 404, "not found"},
		} {
			answer, _ := r.ask(test.method, test.path, test.body)
			if answer.Code != test.status || !strings.Contains(answer.Body.String(), test.says) {
				t.Errorf("%s %s %.50s: got %d %s", test.method, test.path, test.body, answer.Code, answer.Body)
			}
		}
		same(t, "rooms", r.roomCount.Load(), 1)
	})
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []Options{{Initials: "A0B"}, {Origins: []string{"ftp://site.test"}}} {
		options.Data = t.TempDir()
		if _, err := Open(options); err == nil {
			t.Errorf("%+v was taken", options)
		}
	}
	simulate(t, nil, func(r *rig) {
		_, err := Open(r.options)
		same(t, "in use", errors.Is(err, ErrInUse), true)
	})
}

func TestOrigins(t *testing.T) {
	simulate(t, func(o *Options) { o.Origins = []string{"https://Site.test:443/quartet/"} }, func(r *rig) {
		for _, test := range []struct {
			method, path, origin string
			status               int
			allowed              string
		}{
			{"POST", "/rooms", "http://host.test", 200, ""},
			{"POST", "/rooms", "https://host.test", 200, ""},
			{"POST", "/rooms", "https://site.test", 200, "https://site.test"},
			{"OPTIONS", "/rooms", "https://site.test", 204, "https://site.test"},
			{"POST", "/rooms", "http://site.test", 403, ""},
			{"POST", "/rooms", "http://host.test:81", 403, ""},
			{"POST", "/rooms", "null", 403, ""},
			{"OPTIONS", "/rooms", "https://other.test", 403, ""},
			{"GET", "/rooms/ABCDEF", "https://other.test", 403, ""},
		} {
			answer, _ := r.ask(test.method, test.path, `{"link": "game=triangles"}`, "Origin", test.origin)
			same(t, test.method+" from "+test.origin, answer.Code, test.status)
			same(t, "allowed", answer.Header().Get("Access-Control-Allow-Origin"), test.allowed)
		}
	})
}

func TestSeatsAndAnswers(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: triangles})
		phone, cat := r.join(strings.ToLower(code), "Ann"), r.join(code, "Cat")
		same(t, "seats", [3]int{*ann.view().Seat, *bob.view().Seat, *phone.view().Seat}, [3]int{0, 1, 0})
		same(t, "a watcher's view", cat.hasHeard(`{"seat":null,"moves":[],"over":false`), true)
		r.wait(tick)
		same(t, "watchers", ann.view().Watchers, 1)

		ann.send(room.Request{ID: 7, Move: "0001", After: new(0)})
		news := ann.news()
		if len(news) != 2 || news[0].View == nil || news[1].Ack != 7 {
			t.Fatalf("heard %s, want a view and then the ack", ann.texts)
		}
		same(t, "moves", phone.moves()+bob.moves()+cat.moves(), "000100010001")
		for _, request := range []room.Request{{ID: 8, Move: "0001", After: new(0)}, {ID: 9}, {ID: 10, Do: room.Allow}} {
			ann.send(request)
			news = ann.news()
			same(t, "only an ack", len(news) == 1 && news[0] == room.Message{Ack: request.ID}, true)
		}
		ann.send(room.Request{ID: 11, Move: "0102", After: new(1)})
		same(t, "a refusal's ack", ann.wasRefused(timeline.ErrNotYourTurn).Ack, 11)
		same(t, "what others heard of all that", len(bob.news())+len(phone.news()), 0)

		ann.send(room.Request{Join: &room.Join{Name: "Annie", Key: keyOf("Ann")}})
		same(t, "new name", bob.view().Players[0].Name, "Annie")
		ann.send(room.Request{Join: &room.Join{Key: keyOf("Bob")}})
		ann.wasRefused(errOtherKey)
		for _, secret := range []string{keyOf("Ann"), hash(keyOf("Ann"))} {
			same(t, "others heard the key", bob.hasHeard(secret) || cat.hasHeard(secret), false)
		}
	})
}

func TestBadMessagesAreRefusedAndTheConnectionGoesOn(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		ann := r.dial(r.room(triangles))
		for text, want := range map[string]error{
			`[`: errNotARequest, `{"move": 5}`: errNotARequest, `{"move": "0001", "do": "resign"}`: errNotARequest,
			`{"move": "0001", "after": 0}`: errJoinFirst, `{"join": {"key": "short"}}`: errKeyLength,
			`{"join": {"key": "` + strings.Repeat("k", room.LongestKey+1) + `"}}`: errKeyLength,
		} {
			ann.sendText([]byte(text))
			ann.wasRefused(want)
		}
		ann.send(room.Request{Join: &room.Join{Key: keyOf("Ann")}})
		same(t, "name", ann.view().Players[0].Name, "Player 1")
	})
}

// withDraw has Draft's deals made by a function.
func withDraw(deal func(seed uint64) string) func(*Options) {
	return func(o *Options) {
		for i, k := range o.Kinds {
			if k.ID == "draft" {
				o.Kinds[i].Apart = &kind.Apart{Terms: k.Apart.Terms, Drawn: k.Apart.Drawn}
				o.Kinds[i].Apart.Draw = func(_ context.Context, _ timeline.Terms, seed uint64) (timeline.Terms, error) {
					return timeline.Terms{k.Apart.Drawn: deal(seed)}, nil
				}
			}
		}
	}
}

func TestADrawHoldsUpNobody(t *testing.T) {
	var deals chan string
	seeds := map[uint64]bool{}
	simulate(t, withDraw(func(seed uint64) string {
		seeds[seed] = true
		return <-deals
	}), func(r *rig) {
		deals = make(chan string, 1)
		deals <- "1,2,3,4"
		code, ann, bob := r.game(room.Order{Link: "game=draft"})
		same(t, "first deal", ann.view().Link, "game=draft&deal=1,2,3,4")
		ann.do(room.Resign)
		ann.do(room.Rematch)
		bob.do(room.Rematch)
		same(t, "game while the draw lasts", r.join(code, "Cat").view().Game, 0)
		same(t, "a given deal", r.join(r.room("game=draft&deal=4,3,2,1"), "Dan").view().Link, "game=draft&deal=4,3,2,1")

		for len(r.draws) < cap(r.draws) {
			r.draws <- struct{}{}
		}
		answer, _ := r.ask(http.MethodPost, "/rooms", `{"link": "game=draft"}`)
		same(t, "one draw too many", answer.Code, http.StatusServiceUnavailable)

		deals <- "5,6,7,8"
		same(t, "second deal", ann.view().Link, "game=draft&deal=5,6,7,8")
		same(t, "seat", *ann.view().Seat, 1)
		same(t, "seeds", len(seeds), 2)
	})
}

func TestARoomThatAllHaveLeftIsDeleted(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: triangles})
		cat := r.join(code, "Cat")
		ann.do(room.Resign)
		ann.do(room.Leave)
		same(t, "gone", bob.view().Players[0].Gone, true)
		bob.send(room.Request{ID: 3, Do: room.Leave})
		same(t, "answer", bob.news()[0], room.Message{Ack: 3})
		r.wait(tick)
		cat.wasDismissed(errNoRoom)
		r.dial(code).wasDismissed(errNoRoom)
		same(t, "rooms", r.roomCount.Load(), 0)
	})
}

func TestPresence(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: triangles})
		isHere := func() bool { return ann.view().Players[1].Here }
		ann.news()
		for range 50 {
			ann.send(room.Request{})
			r.wait(room.Heartbeat)
		}
		same(t, "pings to one who is heard", ann.pings.Load(), 0)
		same(t, "news of one who only answers pings", len(ann.news()), 0)

		bob.mute.Store(true)
		r.wait(room.Silence + tick)
		same(t, "here after a silence", isHere(), false)
		bob.send(room.Request{})
		r.wait(tick)
		same(t, "here after a heartbeat", isHere(), true)
		r.wait(pongTime - 2*tick)
		same(t, "dropped within a minute", bob.closed.Load(), false)
		r.wait(pongTime)
		same(t, "dropped", bob.closed.Load(), true)

		first, second := r.join(code, "Bob"), r.join(code, "Bob")
		first.hangUp()
		same(t, "here in one window of two", isHere(), true)
		second.hangUp()
		same(t, "here in none", isHere(), false)
		ann.hangUp()
		r.mutex.Lock()
		defer r.mutex.Unlock()
		same(t, "rooms in memory", len(r.live), 0)
	})
}

func TestAGuestWhoStopsReadingSlowsNobody(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		const rounds = 2 * queuedViews
		code, ann, bob := r.game(room.Order{Link: "game=friend&rounds=99"})
		slow, stuck := r.join(code, "Cat"), r.join(code, "Dan")
		soon, never := make(chan struct{}), make(chan struct{})
		slow.deaf.Store(&soon)
		stuck.deaf.Store(&never)
		began := time.Now()
		for round := range rounds {
			ann.move("r", round)
			bob.move("r", round)
		}
		same(t, "moves", len(ann.view().Moves), rounds)
		same(t, "time taken", time.Since(began), 0)

		close(soon)
		same(t, "moves after catching up", len(slow.view().Moves), rounds)
		same(t, "older views were dropped", len(slow.messages) < rounds, true)
		r.wait(writeTime + tick)
		same(t, "watchers", ann.view().Watchers, 1)
		close(never)
		synctest.Wait()
		same(t, "dropped", stuck.closed.Load(), true)
	})
}

func TestTheClockAcrossBreaks(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: triangles, Clock: room.Clock{Seconds: 100}})
		shows := func(v *visitor, seconds int64, ticking bool) {
			t.Helper()
			same(t, "time", v.view().Players[0].Left/1000, seconds)
			same(t, "ticking", v.view().Ticking, ticking)
		}
		shows(ann, 100, true)
		r.wait(30 * time.Second)
		ann.hangUp()
		bob.hangUp()
		r.wait(time.Hour)
		shows(r.join(code, "Ann"), 70, true)

		r.restart()
		bob = r.join(code, "Bob")
		shows(bob, 100, false)
		r.wait(time.Minute)
		shows(bob, 100, true)

		r.wait(90 * time.Second)
		r.slept.Store(int64(8 * time.Hour))
		r.wait(2 * tick)
		shows(bob, 100, false)
		r.wait(time.Minute + 110*time.Second)
		same(t, "over within the allowance", bob.view().Over, false)
		r.wait(10 * time.Second)
		same(t, "link", bob.view().Link, "game=triangles&conceded=1,time")
		r.restart()
		same(t, "winner", *r.join(code, "Ann").view().Winner, 1)
	})
}

func TestAGuestDoesNotKeepSendingWhatIsTooLong(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		ann := guest.Enter(wire.Network{Client: r.client()}, "http://host.test", r.room(triangles), room.Join{Key: keyOf("Ann")}, func() {})
		defer ann.Close()
		ann.Send(room.Request{Move: strings.Repeat("0", room.LongestMessage), After: new(0)})
		ann.Send(room.Request{Move: "0001", After: new(0)})
		r.wait(time.Minute)
		state := ann.State()
		same(t, "refusals, requests pending and moves", [3]int{state.Refusals, len(state.Pending), len(state.View.Moves)}, [3]int{1, 0, 1})
	})
}
