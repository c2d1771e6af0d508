package host

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/host/store"
	"quartet/engine/room/lecture"
	"quartet/engine/room/wire"
	"quartet/engine/timeline"
)

// dilemma is a prisoner's dilemma, in which move 0 cooperates.
var dilemma = timeline.Terms{"rows": "Cooperate,Defect", "human": "3,0;5,1", "cpu": "3,5;0,1"}

// class returns a new class's code, its teacher, and a student for each name.
func (r *rig) class(order room.ClassOrder, names ...string) (code string, teacher *visitor, students []*visitor) {
	order.Key = keyOf("Teacher")
	code = r.order(room.Order{Class: &order})
	teacher = r.join(code, "Teacher")
	for _, name := range names {
		students = append(students, r.join(code, name))
	}
	return code, teacher, students
}

func (r *rig) table(names ...string) (code string, teacher *visitor, students []*visitor) {
	return r.class(room.ClassOrder{Activity: "table", Terms: dilemma}, names...)
}

func (v *visitor) class() (latest *room.Class) {
	v.rig.t.Helper()
	v.news()
	for _, message := range v.messages {
		latest = cmp.Or(message.Class, latest)
	}
	if latest == nil {
		v.rig.t.Fatalf("there is no class in %s", v.texts)
	}
	return latest
}

func (v *visitor) teach(verb room.Verb) {
	v.send(room.Request{Teach: &room.Command{Do: verb, Round: v.class().Round}})
}

func (v *visitor) choose(move string) { v.send(room.Request{Move: move, Round: v.class().Round}) }

func (v *visitor) place() room.Place {
	class := v.class()
	group, seat := class.Present.Find(class.You.ID)
	return group.Places[seat]
}

func TestAClassPlaysARoundAndOutlastsARestartInTheMiddleOfIt(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, teacher, students := r.table("Ann", "Bob")
		teacher.teach(room.Start)
		students[0].choose("1")
		before := *students[0].class().You
		r.restart()

		ann, bob, teacher := r.join(code, "Ann"), r.join(code, "Bob"), r.join(code, "Teacher")
		same(t, "student", *ann.class().You, before)
		same(t, "choice", ann.place().Move, "1")
		bob.choose("0")
		teacher.teach(room.Reveal)
		same(t, "Ann's place", ann.place(), room.Place{Student: 1, Move: "1", Done: true, Says: "Defect", Points: "5"})
		r.restart()
		you := r.join(code, "Bob").class().You
		same(t, "Bob's points and rank", fmt.Sprint(you.Points, " ", you.Rank), "0 2")

		file, err := os.ReadFile(filepath.Join(r.options.Data, store.FileName))
		r.must(err)
		for _, secret := range []string{keyOf("Teacher"), "Ann"} {
			same(t, "the file has "+secret, bytes.Contains(file, []byte(secret)), false)
		}
		same(t, "a view has the key", teacher.hasHeard(keyOf("Teacher")) || teacher.hasHeard(hash(keyOf("Teacher"))), false)
	})
}

func TestComputerStudentsPlayEveryActivity(t *testing.T) {
	for _, activity := range catalogue.Activities() {
		simulate(t, nil, func(r *rig) {
			_, teacher, _ := r.class(room.ClassOrder{Activity: activity.ID, Terms: timeline.Terms{"field": "z", "size": "3x3"}, Computers: 3})
			teacher.teach(room.Start)
			r.wait(40 * time.Second)
			for _, group := range teacher.class().Present.Groups {
				for _, place := range group.Places {
					same(t, activity.ID+": done", place.Done, true)
				}
			}
			teacher.teach(room.Reveal)
			for _, student := range teacher.class().Students {
				same(t, activity.ID+": a ranked computer", student.Computer && student.Rank > 0, true)
			}
		})
	}
}

func TestChoicesThatComeDuringAWriteShareTheNextAndWaitForIt(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		_, teacher, students := r.table("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
		teacher.teach(room.Start)
		gate, before := make(chan struct{}), r.writes.Load()
		r.gate.Store(&gate)
		for _, student := range students {
			student.news()
			student.send(room.Request{ID: 1, Move: "1", Round: 1})
		}
		for _, student := range students {
			same(t, "messages before the write", len(student.news()), 0)
		}
		close(gate)
		for _, student := range students {
			same(t, "choice", student.place().Move, "1")
			same(t, "acknowledged", student.hasHeard(`{"ack":1}`), true)
		}
		same(t, "writes", r.writes.Load()-before, 2)
	})
}

func TestTheTeacherHearsOfChoicesAtATickAndOtherPairsNotAtAll(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		_, teacher, students := r.table("Ann", "Bob", "Cat", "Dan")
		teacher.teach(room.Start)
		groups := teacher.class().Present.Groups
		bystander := students[groups[1].Places[0].Student-1]
		bystander.news()
		for _, place := range groups[0].Places {
			students[place.Student-1].choose("0")
		}
		same(t, "the teacher's messages at once", len(teacher.news()), 0)
		r.wait(5 * time.Second)
		same(t, "the teacher's messages", len(teacher.news()), 1)
		same(t, "done", teacher.class().Present.Groups[0].Places[1].Done, true)
		same(t, "a bystander's messages", len(bystander.news()), 0)
	})
}

func TestStudentsHearOfNewcomersNowAndThen(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		_, _, students := r.table("Ann", "Bob", "Cat", "Dan")
		r.wait(5 * time.Second)
		same(t, "messages", len(students[0].news()), 2)
		same(t, "size", students[0].class().Size, 4)
	})
}

func TestAFullDiskRefusesAChoiceAndANewcomerButLetsAStudentBack(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, teacher, students := r.table("Ann", "Bob")
		teacher.teach(room.Start)
		students[0].choose("0")
		r.full.Store(true)
		students[0].choose("1")
		students[0].wasRefused(errNotSaved)
		teacher.teach(room.Reveal)
		teacher.wasRefused(errNotSaved)
		same(t, "Bob heard of a reveal", students[1].hasHeard("revealed"), false)
		r.join(code, "Cat").wasDismissed(errNotSaved)
		same(t, "choice", r.join(code, "Ann").place().Move, "0")

		r.full.Store(false)
		teacher.teach(room.Reveal)
		same(t, "phase and size", fmt.Sprint(teacher.class().Phase, " ", teacher.class().Size), "revealed 2")
	})
}

func TestOnlyTheTeachersLeaveDeletesAClass(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, teacher, students := r.table("Ann")
		students[0].do(room.Leave)
		students[0].wasRefused(errTeacherCloses)
		students[0].do(room.Resign)
		students[0].wasRefused(errNotForAClass)
		teacher.teach(room.Finish)
		late := r.join(code, "Bob").news()
		same(t, "a latecomer's refusal", late[0].Final && late[0].Error == lecture.ErrFinished.Error(), true)

		teacher.do(room.Leave)
		r.wait(time.Second)
		students[0].wasDismissed(errNoRoom)
		r.dial(code).wasDismissed(errNoRoom)
		_, err := r.disk.Parts(code)
		same(t, "parts", err, store.ErrNoRoom)
		same(t, "rooms", r.roomCount.Load(), 0)
	})
}

func TestAClassThatNobodyUsesExpiresWithItsParts(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, _, _ := r.table("Ann")
		r.slept.Store(int64(r.limits.GameLife + time.Hour))
		r.restart()
		_, err := r.disk.Parts(code)
		same(t, "parts", err, store.ErrNoRoom)
	})
}

func TestASlowDrawHoldsUpNobodyAndKeepsTheTeachersLine(t *testing.T) {
	slow := func(o *Options) {
		o.Activities[slices.IndexFunc(o.Activities, func(a lecture.Activity) bool { return a.ID == "table" })].Draw = func(_ context.Context, terms timeline.Terms, _ uint64) (timeline.Terms, error) {
			time.Sleep(2 * room.Silence)
			return terms, nil
		}
	}
	simulate(t, slow, func(r *rig) {
		code, teacher, _ := r.table("Ann")
		teacher.teach(room.Start)
		bob := r.join(code, "Bob")
		same(t, "phase", bob.class().Phase, room.Gathering)
		for range 3 {
			r.wait(room.Silence / 2)
			same(t, "the teacher hears something", len(teacher.news()) > 0, true)
		}
		r.wait(room.Silence)
		same(t, "Bob plays", bob.place().Student, 2)
	})
}

func TestATeachersGuestFetchesTheRevealedRoundsByItself(t *testing.T) {
	simulate(t, nil, func(r *rig) {
		code, teacher, _ := r.table("Ann")
		playRound := func() {
			teacher.teach(room.Start)
			teacher.teach(room.Reveal)
		}
		playRound()
		playRound()
		g := guest.Enter(wire.Network{Client: r.client()}, "http://host.test", code, room.Join{Key: keyOf("Teacher")}, func() {})
		defer g.Close()
		synctest.Wait()
		playRound()
		state := g.State()
		same(t, "told, fetched and pending", [3]int{state.Class.Told, len(state.Rounds), len(state.Pending)}, [3]int{3, 3, 0})
		for i, round := range state.Rounds {
			same(t, "round", round.Number, i+1)
		}

		// The last round came with its reveal to that guest, and this one must ask for it.
		late := guest.Enter(wire.Network{Client: r.client()}, "http://host.test", code, room.Join{Key: keyOf("Teacher")}, func() {})
		defer late.Close()
		synctest.Wait()
		if fetched := late.State().Rounds; !reflect.DeepEqual(fetched, state.Rounds) {
			t.Errorf("fetched %+v, and heard %+v", fetched, state.Rounds)
		}
	})
}

// The file was written by the first release that had classes. It must never be written anew.
func TestClassesOfTheFirstFormatOpen(t *testing.T) {
	simulate(t, withFile(t, "testdata/classes1.db"), func(r *rig) {
		ann, teacher := r.join("TTTTTT", "Ann"), r.join("TTTTTT", "Teacher")
		same(t, "name, points and choice", fmt.Sprint(ann.class().You.Name, " ", ann.class().You.Points, " ", ann.place().Move), "Annie 5 0")
		teacher.news()
		teacher.send(room.Request{Recall: 1})
		same(t, "the first round's title", teacher.news()[0].Recalled.Title, "A 2x2 table")

		game := r.join("SSSSSS", "Teacher").class().Present.Groups[0]
		same(t, "moves and clocks", fmt.Sprint(game.Moves, game.Places[0].Left, game.Places[1].Left), "[0001] 59000 60000")

		ann, teacher = r.join("RRRRRR", "Ann"), r.join("RRRRRR", "Teacher")
		same(t, "paused, with the time left", fmt.Sprint(ann.class().Paused, *ann.class().Left), "true 57000")
		teacher.teach(room.Reveal)
		same(t, "points and par", ann.class().You.Points+ann.class().Present.Terms["par"], "55")
	})
}
