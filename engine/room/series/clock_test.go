package series

import (
	"math"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

// minute is a clock of 60 seconds, which gains 2 with a move.
var minute = room.Clock{Seconds: 60, Increment: 2}

// shows checks each seat's time in seconds, and whether it runs.
func (at *table) shows(first, second int64, ticking bool) {
	at.t.Helper()
	view := at.view("")
	same(at.t, "times", [2]int64{view.Players[0].Left / 1000, view.Players[1].Left / 1000}, [2]int64{first, second})
	same(at.t, "ticking", view.Ticking, ticking)
	same(at.t, "over", view.Over, false)
}

func (at *table) wasLostOnTimeBy(seat int) {
	at.t.Helper()
	view := at.view("")
	if view.Winner == nil || *view.Winner != 1-seat || !strings.Contains(view.Link, ",time") || view.Ticking || view.Players[seat].Left != 0 {
		at.t.Errorf("seat %d has not lost on time: %+v", seat, view)
	}
}

func TestTheClockStartsWhenBothAreFirstHereAtOnce(t *testing.T) {
	at := emptyTable(t, triangles, minute)
	at.arrive("a")
	at.run("a:0001")
	at.depart("a")
	at.arrive("b")
	at.wait(200)
	at.shows(60, 60, false)
	at.arrive("a")
	at.wait(10)
	at.shows(60, 50, true)
	at.run("b:0102")
	at.depart("a")
	at.wait(5)
	at.shows(55, 52, true)
}

func TestBothClocksRunUntilEachHasChosen(t *testing.T) {
	at := newTable(t, friend, minute)
	at.wait(5)
	at.run("b:r")
	at.wait(10)
	at.shows(45, 57, true)
	at.run("a:r")
	at.wait(1)
	at.shows(46, 56, true)
}

func TestWhatAGuestSaysOfItsTimeIsBelievedWithinTheAllowance(t *testing.T) {
	for _, test := range []struct {
		waited  int
		claimed *int64
		want    int64
	}{
		{10, nil, 52},
		{10, new(int64(55_000)), 57},
		{10, new(int64(math.MaxInt64)), 62},
		{30, new(int64(60_000)), 47},
		{10, new(int64(1000)), 52},
		{10, new(int64(math.MinInt64)), 52},
		{70, new(int64(3000)), 5},
		{70, nil, 2},
	} {
		at := newTable(t, triangles, minute)
		at.wait(test.waited)
		at.send("a", room.Request{Move: "0001", After: new(0), Left: test.claimed}, nil)
		at.shows(test.want, 60, true)
	}
}

func TestAFlagFalls(t *testing.T) {
	t.Run("once the allowance is over", func(t *testing.T) {
		at := newTable(t, triangles, minute)
		at.wait(74)
		at.shows(0, 60, true)
		at.wait(1)
		at.wasLostOnTimeBy(0)
		at.send("a", room.Request{Move: "0001", After: new(0), Left: new(int64(5000))}, timeline.ErrOver)
		at.restart()
		at.wasLostOnTimeBy(0)
		at.run("a:rematch b:rematch")
		at.arrive("a", "b")
		at.shows(60, 60, true)
	})
	t.Run("when the seat says so", func(t *testing.T) {
		at := newTable(t, triangles, minute)
		at.wait(30)
		at.run("a:timeout")
		at.wait(30)
		at.run("b:timeout")
		at.shows(0, 60, true)
		at.run("a:timeout")
		at.wasLostOnTimeBy(0)
	})
	t.Run("with a move that was late by its own clock", func(t *testing.T) {
		at := newTable(t, triangles, minute)
		at.wait(62)
		at.send("a", room.Request{Move: "0001", After: new(0), Left: new(int64(0))}, errOutOfTime)
		at.wasLostOnTimeBy(0)
	})
	t.Run("of two at once, for the one who is away", func(t *testing.T) {
		for seat, key := range []string{"a", "b"} {
			at := newTable(t, friend, minute)
			at.depart(key)
			at.wait(75)
			at.wasLostOnTimeBy(seat)
		}
	})
}

func TestNobodyLosesTimeWhileTheHostIsDown(t *testing.T) {
	for name, breakDown := range map[string]func(*table){
		"a restart":          (*table).restart,
		"a stop and restart": func(at *table) { at.depart("a", "b"); at.restart() },
		"sleep":              func(at *table) { at.now = at.now.Add(time.Hour) },
		"a date set back":    func(at *table) { at.now = at.now.Add(-time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			at := newTable(t, triangles, minute)
			at.wait(10)
			at.run("a:0001")
			at.wait(50)
			breakDown(at)
			clear(at.here)
			at.arrive("a")
			at.wait(59)
			at.shows(52, 60, false)
			at.wait(2)
			at.shows(52, 59, true)

			breakDown(at)
			clear(at.here)
			at.arrive("b")
			at.run("b:timeout") // its own clock ran on
			at.wait(3)
			at.shows(52, 57, true)
			at.run("b:0102")
			at.wait(10)
			at.shows(52, 59, false)
		})
	}
}

func TestTheClockStopsWhileNeitherPlayerIsHere(t *testing.T) {
	at := newTable(t, triangles, minute)
	at.arrive("watcher")
	at.wait(20)
	at.depart("a", "b")
	at.wait(500)
	at.shows(40, 60, false)
	at.reload()
	at.arrive("a")
	at.wait(1)
	at.shows(39, 60, true)
}

func TestATakeBackReturnsNoTime(t *testing.T) {
	at := newTable(t, triangles, minute)
	at.wait(10)
	at.run("a:0001 a:takeback")
	at.wait(5)
	at.run("b:allow")
	at.wait(1)
	at.shows(51, 55, true)
}
