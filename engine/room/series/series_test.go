package series

import (
	"encoding/json"
	"strings"
	"testing"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/timeline"
)

var noClock room.Clock

func TestAnOrderIsRefusedWithItsCause(t *testing.T) {
	for _, test := range []struct {
		link  string
		clock room.Clock
		want  string
	}{
		{"", noClock, "names no game"},
		{"game=chess", noClock, "chess"},
		{"game=champion", noClock, "two devices"},
		{"game=triangles&moves=0001", noClock, "has moves"},
		{"game=triangles&seats=person,perfect", noClock, "perfect"},
		{"game=triangles&size=99x99", noClock, "99x99"},
		{"game=friend&rounds=%zz", noClock, "rounds"},
		{triangles, room.Clock{Increment: 5}, "a clock"},
		{triangles, room.Clock{Seconds: longestClock + 1}, "a clock"},
		{triangles, room.Clock{Seconds: 60, Increment: -1}, "a clock"},
		{triangles, room.Clock{Seconds: 60, Increment: longestIncrement + 1}, "a clock"},
	} {
		setup, err := ReadOrder(t.Context(), catalogue.Kinds(), room.Order{Link: test.link, Clock: test.clock})
		if err == nil {
			_, err = New(setup)
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q with %v: got %v, want %q", test.link, test.clock, err, test.want)
		}
	}
}

func TestOnlyTheTermsOfARoomAreKept(t *testing.T) {
	at := newTable(t, "https://example.org/#game=triangles&size=4x4&seed=987654&conceded=1,resigned&foul=x&title=Hi&name1=Zed&seats=person,person", noClock)
	same(t, "link", at.view("a").Link, "game=triangles&size=4x4")
	at.run("a:resign")
	same(t, "link at the end", at.view("a").Link, "game=triangles&conceded=1,resigned&size=4x4")
	same(t, "the seed is saved", strings.Contains(string(at.Save()), "987654"), false)
}

func TestNames(t *testing.T) {
	for _, test := range []struct{ given, want [2]string }{
		{[2]string{"", " \n"}, [2]string{"Player 1", "Player 2"}},
		{[2]string{"Ann", "ann"}, [2]string{"Ann", "ann (2)"}},
		{[2]string{"Player 2", ""}, [2]string{"Player 2", "Player 2 (2)"}},
		{[2]string{"<b>\x1b\nAnn", "Bartholomew Jones"}, [2]string{"<b> Ann", "Bartholomew…"}},
	} {
		at := emptyTable(t, triangles, noClock)
		at.Join("a", test.given[0])
		same(t, "a free seat's name", at.view("a").Players[1].Name, "")
		at.Join("b", test.given[1])
		at.Join("c", "Watcher")
		at.Join("a", "")
		players := at.view("a").Players
		same(t, "names", [2]string{players[0].Name, players[1].Name}, test.want)
		at.run("a:resign a:rematch b:rematch")
		players = at.view("a").Players
		same(t, "names in the rematch", [2]string{players[1].Name, players[0].Name}, test.want)
	}
}

func TestWhatChangesNothing(t *testing.T) {
	move := func(text string, after int) room.Request { return room.Request{Move: text, After: &after} }
	inEpoch := func(request room.Request, epoch int) room.Request {
		request.Epoch = &epoch
		return request
	}
	do := func(action room.Action) room.Request { return room.Request{Do: action} }
	for _, test := range []struct {
		name, link, steps, key string
		request                room.Request
		want                   error
	}{
		{"a move again", triangles, "a:0001 b:0102", "a", move("0001", 0), nil},
		{"a move again after the end", triangles, "a:0001 b:resign", "a", move("0001", 0), nil},
		{"a move again after a rematch", triangles, "a:0001 b:resign a:rematch b:rematch", "a", inEpoch(move("0001", 0), 0), nil},
		{"a move again after its take-back", triangles, "a:0001 a:takeback b:allow", "a", inEpoch(move("0001", 0), 0), nil},
		{"a part again", friend, "a:r", "a", move("r", 0), nil},
		{"a part again after its round", friend, "a:r b:p", "a", move("r", 0), nil},
		{"another part", friend, "a:r", "a", move("p", 0), errPartIsIn},
		{"the other's move", triangles, "a:0001", "b", move("0001", 0), errStale},
		{"out of turn", triangles, "", "b", move("0001", 0), timeline.ErrNotYourTurn},
		{"a watcher's move", triangles, "", "c", move("0001", 0), errWatching},
		{"a watcher's action", triangles, "", "c", do(room.Resign), errWatching},
		{"no after", triangles, "", "a", room.Request{Move: "0001"}, errNoAfter},
		{"an after to come", triangles, "", "a", move("0001", 1), errStale},
		{"an old epoch", triangles, "a:0001 a:takeback b:allow", "a", inEpoch(move("0102", 0), 0), errStale},
		{"a move after resigning", triangles, "b:resign", "a", move("0001", 0), timeline.ErrOver},
		{"resigning twice", triangles, "a:resign", "a", do(room.Resign), nil},
		{"resigning a won game", triangles, "a:resign", "b", do(room.Resign), nil},
		{"resigning the last game", triangles, "a:resign a:rematch b:rematch", "a", inEpoch(do(room.Resign), 0), nil},
		{"a stale take-back", triangles, "a:0001 b:0102", "a", room.Request{Do: room.TakeBack, After: new(1)}, nil},
		{"a take-back twice", triangles, "a:0001 a:takeback", "a", do(room.TakeBack), nil},
		{"a take-back of nothing", triangles, "a:0001", "b", do(room.TakeBack), errNoMove},
		{"a take-back at the end", friend, "a:r b:p a:r b:p", "a", do(room.TakeBack), timeline.ErrOver},
		{"two take-backs", triangles, "a:0001 b:0102 a:takeback", "b", do(room.TakeBack), errAskedFirst},
		{"a declined take-back", triangles, "a:0001 a:takeback b:decline a:decline", "a", do(room.TakeBack), nil},
		{"one declined before another", triangles, "a:0001 b:0102 a:takeback b:decline b:takeback b:decline", "a", do(room.TakeBack), nil},
		{"allowing one's own", triangles, "a:0001 a:takeback", "a", do(room.Allow), nil},
		{"allowing what was declined", triangles, "a:0001 a:takeback b:decline", "b", do(room.Allow), nil},
		{"allowing after a move", triangles, "a:0001 a:takeback b:0102", "b", do(room.Allow), nil},
		{"allowing after the end", triangles, "a:0001 a:takeback a:resign", "b", do(room.Allow), nil},
		{"allowing a rematch", triangles, "a:resign a:rematch", "b", do(room.Allow), nil},
		{"a rematch too soon", triangles, "", "a", do(room.Rematch), errNotOver},
		{"a rematch twice", triangles, "a:resign a:rematch", "a", do(room.Rematch), nil},
		{"a rematch with one who left", triangles, "a:resign a:rematch a:leave", "b", do(room.Rematch), errLeft},
		{"leaving a game", triangles, "", "a", do(room.Leave), errNotOver},
		{"a time-out with no clock", triangles, "", "a", do(room.TimeOut), nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			at := newTable(t, test.link, noClock)
			at.run(test.steps)
			before := string(at.Save())
			at.send(test.key, test.request, test.want)
			same(t, "saved", string(at.Save()), before)
			at.restart()
			at.send(test.key, test.request, test.want)
			same(t, "saved after a restart", string(at.Save()), before)
		})
	}
}

func TestWhatStepsLeadTo(t *testing.T) {
	type outcome struct {
		moves, mine string
		epoch       int
		offer       room.Offer
	}
	for _, test := range []struct {
		link, steps string
		want        outcome
	}{
		{triangles, "a:0001 a:takeback", outcome{moves: "0001", offer: room.Offer{Of: room.TakeBack}}},
		{triangles, "a:0001 a:takeback a:decline", outcome{moves: "0001"}},
		{triangles, "a:0001 a:takeback b:decline", outcome{moves: "0001", offer: room.Offer{Of: room.TakeBack, Declined: true}}},
		{triangles, "a:0001 a:takeback b:decline b:0102 a:takeback b:allow", outcome{epoch: 1}},
		{triangles, "a:0001 b:0102 a:1011 b:takeback a:allow b:1112", outcome{moves: "0001,1112", epoch: 1}},
		{friend, "a:r", outcome{mine: "r"}},
		{friend, "b:r", outcome{}},
		{friend, "a:r b:p a:s a:takeback b:allow", outcome{moves: "rp", epoch: 1}},
		{friend, "a:r b:p a:s b:takeback a:allow", outcome{epoch: 1}},
		{friend, "a:r a:takeback b:allow a:s b:p", outcome{moves: "sp", epoch: 1}},
		{friend, "a:resign b:rematch a:decline b:rematch", outcome{offer: room.Offer{Of: room.Rematch, From: 1}}},
		{friend, "a:r b:p a:resign a:rematch b:rematch a:r b:p", outcome{moves: "pr", epoch: 1}},
	} {
		at := newTable(t, test.link, noClock)
		at.run(test.steps)
		for range 2 {
			view := at.view("a")
			got := outcome{moves: at.moves(), mine: view.Mine, epoch: view.Epoch}
			if view.Offer != nil {
				got.offer = *view.Offer
			}
			same(t, test.steps, got, test.want)
			at.restart()
		}
	}
}

func TestTheFirstPlayerMayMoveAloneOrLeave(t *testing.T) {
	at := emptyTable(t, triangles, noClock)
	same(t, "deserted before anyone came", at.Deserted(), false)
	at.arrive("a")
	at.run("a:0001")
	at.send("a", at.request("resign"), errAlone)
	at.send("a", at.request("takeback"), errAlone)
	same(t, "moves", at.moves(), "0001")
	at.run("a:leave")
	same(t, "deserted", at.Deserted(), true)
}

func TestResigningCountsThoughAMoveWasOnItsWay(t *testing.T) {
	at := newTable(t, triangles, noClock)
	resign := at.request("resign")
	at.run("a:0001")
	at.send("b", resign, nil)
	same(t, "over", at.view("a").Over, true)
}

func TestTheScoreStaysWithEachPlayer(t *testing.T) {
	at := newTable(t, "game=friend&rounds=1", noClock)
	for _, test := range []struct {
		steps string
		want  [3]int
	}{
		{"a:p b:r", [3]int{1, 0, 0}},
		{"a:rematch b:rematch", [3]int{1, 0, 0}},
		{"b:resign", [3]int{2, 0, 0}},
		{"b:rematch a:rematch a:r b:p", [3]int{2, 1, 0}},
		{"b:rematch a:rematch a:r b:r b:rematch a:rematch", [3]int{2, 1, 1}},
	} {
		at.run(test.steps)
		at.restart()
		view := at.view("a")
		same(t, "seat", *view.Seat, view.Game%2)
		same(t, test.steps, [3]int{view.Players[*view.Seat].Wins, view.Players[1-*view.Seat].Wins, view.Ties}, test.want)
	}
}

func TestNothingThatOthersSeeDependsOnAHeldPart(t *testing.T) {
	seen := func(hand string) string {
		at := newTable(t, friend, room.Clock{Seconds: 60})
		at.run("a:" + hand)
		views := []room.View{at.view("b"), at.view("c")}
		at.run("b:resign")
		text, _ := json.Marshal(append(views, at.view("b"), at.view("c")))
		return string(text)
	}
	same(t, "views", seen("r"), seen("p"))
}

func TestADamagedSeriesIsRefused(t *testing.T) {
	for _, text := range []string{
		``, `null`, `{"kind":"chess"}`, `{"kind":"champion"}`,
		`{"kind":"triangles","plies":[{"move":"0099"}]}`,
		`{"kind":"triangles","plies":[{"seat":7,"move":"0001"}]}`,
		`{"kind":"triangles","players":[{},{},{}]}`,
		`{"kind":"triangles","game":-1}`,
		`{"kind":"triangles","offer":{"from":2}}`,
		`{"kind":"triangles","concession":{"seat":-1}}`,
	} {
		if _, err := Load(catalogue.Kinds(), []byte(text)); err == nil {
			t.Errorf("%s was loaded", text)
		}
	}
}

func TestAGameCannotGrowWithoutBound(t *testing.T) {
	at := newTable(t, "game=friend&rounds=100000", noClock)
	at.run(strings.Repeat("a:r b:r ", mostPlies/2))
	at.send("a", at.request("r"), errTooLong)
	at.run("a:resign")
}
