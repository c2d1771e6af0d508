package host

import (
	"bytes"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

// FuzzMessages sends each line as a message, from two players and a watcher in turn. Whatever they say,
// all must see one game, which a restart does not change.
func FuzzMessages(f *testing.F) {
	links := []string{triangles, friend, "game=draft&deal=1,2,3,4"}
	f.Add(uint8(0), `{"move":"0001","after":0,"left":-1}`+"\n"+`{"id":1,"move":"0102","after":1,"epoch":0}`+"\n[\n"+`{"do":"takeback"}`+"\n"+`{"do":"allow"}`)
	f.Add(uint8(1), `{"move":"r","after":0}`+"\n"+`{"do":"resign"}`+"\n"+`{"join":{"name":"\u0000","key":""}}`+"\n"+`{"do":"rematch"}`+"\n"+`{"do":"rematch"}`)
	f.Add(uint8(2), `{"move":"-1","after":0}`+"\n"+`{"do":"timeout"}`+"\nnull\n"+`{"do":"decline"}`+"\n"+`{"do":"leave"}`)
	f.Fuzz(func(t *testing.T, game uint8, lines string) {
		if len(lines) > room.LongestMessage || strings.Count(lines, "\n") > 50 {
			t.Skip("the limits have tests of their own")
		}
		simulate(t, withDraw(func(uint64) string { return "4,3,2,1" }), func(r *rig) {
			code, ann, bob := r.game(room.Order{Link: links[int(game)%len(links)], Clock: room.Clock{Seconds: 600}})
			visitors := []*visitor{ann, bob, r.join(code, "Cat")}
			for i, line := range strings.Split(lines, "\n") {
				visitors[i%3].sendText([]byte(line))
				r.wait(time.Second)
			}
			if r.roomCount.Load() == 0 {
				return // both players have left
			}
			record := func(v *visitor) string { return v.view().Link + " " + v.moves() }
			for _, v := range visitors {
				same(t, "closed", v.closed.Load(), false)
				same(t, "record", record(v), record(ann))
			}
			r.restart()
			same(t, "record after a restart", record(r.join(code, "Dan")), record(ann))
		})
	})
}

// FuzzOrders checks that an order gets either a room that can be joined, or a reason.
func FuzzOrders(f *testing.F) {
	f.Add(`{"link":"game=triangles&size=4x4&swapped=1","clock":{"seconds":5,"increment":1}}`)
	f.Add(`{"link":"game=race&field=a"}`)
	f.Add(`{"class":{"key":"` + keyOf("Teacher") + `","activity":"table","terms":{"human":"1,2;3,4"},"computers":2}}`)
	f.Fuzz(func(t *testing.T, body string) {
		simulate(t, withDraw(func(uint64) string { return "4,3,2,1" }), func(r *rig) {
			answer, receipt := r.ask(http.MethodPost, "/rooms", body)
			if answer.Code == http.StatusOK {
				ann := r.join(receipt.Room, "Ann")
				if ann.news()[0].Class != nil {
					same(t, "phase", ann.class().Phase, room.Gathering)
				} else {
					same(t, "moves", ann.moves(), "")
				}
			} else {
				same(t, "has a reason", receipt.Error != "", true)
			}
		})
	})
}

// FuzzClass sends each line as a message, from the teacher and two students in turn. Whatever they say, the
// teacher sees no move of an open round, and a restart changes nothing but the clocks and who is here.
func FuzzClass(f *testing.F) {
	orders := []room.ClassOrder{{Activity: "table", RealNames: true}, {Activity: "tournament"}, {Activity: "race", Terms: timeline.Terms{"field": "z"}}}
	for i, move := range []string{"1", "0001", "gamma"} {
		played := `{"move":"` + move + `","round":1,"after":0,"left":5}`
		f.Add(uint8(i), strings.Join([]string{
			`{"teach":{"do":"start"}}`, played, played,
			`{"teach":{"do":"remove","round":1,"student":1}}`, `{"do":"timeout","round":1}`, `{"recall":-1}`,
			`{"teach":{"do":"reveal","round":1}}`, `{"teach":{"do":"finish","round":1}}`, `{"move":"?","round":-1,"after":-1}`,
			`{"recall":1}`,
		}, "\n"))
	}
	f.Fuzz(func(t *testing.T, activity uint8, lines string) {
		if len(lines) > room.LongestMessage || strings.Count(lines, "\n") > 50 {
			t.Skip("the limits have tests of their own")
		}
		simulate(t, nil, func(r *rig) {
			code, teacher, students := r.class(orders[int(activity)%len(orders)], "Ann", "Bob")
			visitors := append([]*visitor{teacher}, students...)
			for i, line := range strings.Split(lines, "\n") {
				visitors[i%3].sendText([]byte(line))
				r.wait(classTick)
			}
			if r.roomCount.Load() == 0 {
				return // the teacher has left
			}
			teacher.teach(room.Pause) // or the computer could still move
			before := teacher.class()
			for _, message := range teacher.messages {
				if message.Class != nil && message.Class.Open() {
					same(t, "the teacher saw a move", bytes.Contains(encode(message), []byte(`"move":`)), false)
				}
			}
			r.restart()
			lasting := func(class *room.Class) string {
				return regexp.MustCompile(`,"(left|here|ticking)":\w+`).ReplaceAllString(string(encode(room.Message{Class: class})), "")
			}
			same(t, "the class after a restart", lasting(r.join(code, "Teacher").class()), lasting(before))
		})
	})
}
