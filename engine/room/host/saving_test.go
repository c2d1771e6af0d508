package host

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/host/store"
)

func TestNobodyHearsOfAMoveUntilItIsOnDisk(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		_, ann, bob := r.game(room.Order{Link: triangles})
		ann.news()
		bob.news()
		gate := make(chan struct{})
		r.gate.Store(&gate)
		ann.send(room.Request{ID: 1, Move: "0001", After: new(0)})
		same(t, "messages", len(ann.news())+len(bob.news()), 0)
		close(gate)
		same(t, "moves", bob.moves(), "0001")
	})
}

func TestAHeldPartOutlastsARestartAndAKeyIsNotOnDisk(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, _ := r.game(room.Order{Link: friend})
		ann.move("r", 0)
		r.restart()
		same(t, "closed with no refusal", ann.closed.Load() && !ann.hasHeard("error"), true)
		bob, ann := r.join(code, "Bob"), r.join(code, "Ann")
		same(t, "parts seen", ann.view().Mine+"/"+bob.view().Mine, "r/")
		bob.move("p", 0)
		same(t, "moves", ann.moves(), "rp")
		file, err := os.ReadFile(filepath.Join(r.options.Data, store.FileName))
		r.must(err)
		same(t, "the file has a key", bytes.Contains(file, []byte(keyOf("Ann"))), false)
	})
}

func TestAFullDiskRefusesAMoveAndLosesNone(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, ann, bob := r.game(room.Order{Link: friend, Clock: room.Clock{Seconds: 60}})
		unjoined := r.room(triangles)
		ann.move("r", 0)
		r.wait(50 * time.Second)
		r.full.Store(true)
		bob.send(room.Request{ID: 4, Move: "p", After: new(0)})
		same(t, "ack", bob.wasRefused(errNotSaved).Ack, 4)
		same(t, "Ann heard of it", ann.hasHeard("rp"), false)
		same(t, "Bob's time", bob.view().Players[1].Left, 60_000)
		same(t, "a new room", r.orderStatus(), http.StatusInsufficientStorage)
		newcomer := r.join(unjoined, "Cat")
		newcomer.wasDismissed(errNotSaved)
		same(t, "what a player with no seat heard", len(newcomer.messages), 1)

		same(t, "a watcher's moves", r.join(code, "Cat").moves(), "")
		ann.hangUp()
		ann = r.dial(code)
		ann.send(room.Request{Join: &room.Join{Name: "Annie", Key: keyOf("Ann")}})
		ann.move("r", 0)
		same(t, "a returning seat was refused", ann.hasHeard("error"), false)
		same(t, "name and part", ann.view().Players[0].Name+ann.view().Mine, "Annr")

		r.full.Store(false)
		bob.move("s", 0)
		same(t, "moves", ann.moves(), "rs")
		r.restart()
		same(t, "moves after a restart", r.join(code, "Bob").moves(), "rs")
	})
}

func TestADamagedRoomHarmsNoOther(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		sound := r.room(triangles)
		for _, damage := range []string{``, `{"series":`, `{"series":{"kind":"triangles","plies":[{"move":"?"}]}}`} {
			code := r.room(triangles)
			r.must(r.disk.Put(code, store.Room{Expires: time.Now().Add(time.Hour), Content: []byte(damage)}))
			r.restart()
			r.dial(code).wasDismissed(errDamaged)
		}
		ann := r.join(sound, "Ann")
		ann.move("0001", 0)
		same(t, "moves", ann.moves(), "0001")
	})
}

// The file was written by the first release that had rooms. It must never be written anew.
func TestRoomsOfTheFirstFormatOpen(t *testing.T) {
	simulate(t, withFile(t, "testdata/format1.db"), func(r *rig) {
		bob := r.join("TTTTTT", "Bob")
		view := bob.view()
		same(t, "link", view.Link, "game=triangles&size=4x4")
		same(t, "seat, game and epoch", [3]int{*view.Seat, view.Game, view.Epoch}, [3]int{0, 1, 1})
		same(t, "players", view.Players, [2]room.Player{{Name: "Bob", Here: true, Wins: 1, Left: 295_000}, {Name: "Ann", Awaited: true, Left: 300_000}})
		same(t, "offer", *view.Offer, room.Offer{Of: room.TakeBack})
		r.join("TTTTTT", "Ann").move("0102", 1)
		same(t, "moves", bob.moves(), "0001,0102")

		same(t, "a held part", r.join("FFFFFF", "Ann").view().Mine, "s")
		view = r.join("DDDDDD", "Bob").view()
		same(t, "a resigned draft", view.Link+" "+strings.Join(view.Moves, ","), "game=draft&conceded=2,resigned&deal=1,2,3,4 4")
		same(t, "gone", view.Players[0].Gone, true)
	})
}

// withFile gives a rig a copy of a stored file.
func withFile(t *testing.T, path string) func(*Options) {
	return func(o *Options) {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(o.Data, store.FileName), file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
