package host

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/room/host/store"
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
			_, teacher, _ := r.class(room.ClassOrder{Activity: activity.ID, Computers: 3})
			teacher.teach(room.Start)
			r.wait(90 * time.Second)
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
