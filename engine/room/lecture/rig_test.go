package lecture_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/timeline"
)

// dilemma is a prisoner's dilemma, in which move 0 cooperates.
var dilemma = timeline.Terms{"rows": "Cooperate,Defect", "human": "3,0;5,1", "cpu": "3,5;0,1"}

var teacher = strings.Repeat("t", room.ShortestKey)

// rig does for a class what a host does. Each student's key is their ID, written out.
type rig struct {
	t     *testing.T
	class *lecture.Class
	disk  map[string][]byte
	now   time.Time
	here  map[string]bool
}

func newRig(t *testing.T, order room.ClassOrder, students int) *rig {
	order.Key = teacher
	class, err := lecture.New(catalogue.Activities(), order, func(key string) string { return key }, 7)
	r := &rig{t: t, class: class, disk: map[string][]byte{}, now: time.Unix(1e9, 0), here: map[string]bool{teacher: true}}
	r.must(err)
	for id := range students {
		r.join(order.Computers+id+1, "")
	}
	return r
}

func table(t *testing.T, students int) *rig {
	return newRig(t, room.ClassOrder{Activity: "table", Terms: dilemma}, students)
}

func race(t *testing.T, students int) *rig {
	return newRig(t, room.ClassOrder{Activity: "race", Terms: timeline.Terms{"field": "z", "seconds": "60"}}, students)
}

// tournament has two students.
func tournament(t *testing.T) *rig {
	return newRig(t, room.ClassOrder{Activity: "tournament", Terms: timeline.Terms{"size": "3x3", "seconds": "60", "increment": "2"}}, 2)
}

func key(id int) string { return strconv.Itoa(id) }

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) refused(err error, words string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		r.t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// settle returns the names of the parts that it has saved.
func (r *rig) settle() string {
	r.class.Pass(r.now, maps.Clone(r.here))
	changes := r.class.Changes()
	maps.Copy(r.disk, changes)
	return strings.Join(slices.Sorted(maps.Keys(changes)), ", ")
}

func (r *rig) join(id int, name string) {
	r.t.Helper()
	r.must(r.class.Join(key(id), name))
	r.here[key(id)] = true
	r.settle()
}

func (r *rig) sleep(id int) {
	delete(r.here, key(id))
	r.settle()
}

func (r *rig) wait(seconds int) {
	for range seconds {
		r.now = r.now.Add(time.Second)
		r.settle()
		for _, thought := range r.class.Thoughts() {
			r.must(thought.Make(r.t.Context()))
			r.must(r.class.Take(thought))
		}
		r.settle()
	}
}

// restart has the host down for an hour. Nobody is back yet.
func (r *rig) restart() {
	var err error
	r.settle()
	r.class, err = lecture.Load(catalogue.Activities(), r.disk)
	r.must(err)
	r.now, r.here = r.now.Add(time.Hour), map[string]bool{}
	r.settle()
}

func (r *rig) command(command room.Command) error {
	command.Round = r.seen().Round
	err := r.class.Command(teacher, command, nil)
	if errors.Is(err, lecture.ErrNeedsDraw) {
		draw := r.class.Draw()
		r.must(draw.Make(r.t.Context(), 1))
		err = r.class.Command(teacher, command, draw)
	}
	r.settle()
	return err
}

func (r *rig) do(verbs ...room.Verb) {
	r.t.Helper()
	for _, verb := range verbs {
		r.must(r.command(room.Command{Do: verb}))
	}
}

func (r *rig) seen() *room.Class       { return r.class.View(teacher) }
func (r *rig) view(id int) *room.Class { return r.class.View(key(id)) }

func (r *rig) group(id int) (*room.Group, int) { return r.view(id).Present.Find(id) }

func (r *rig) plays(id int) bool {
	group, _ := r.group(id)
	return group != nil
}

func (r *rig) place(id int) room.Place {
	group, seat := r.group(id)
	return group.Places[seat]
}

func (r *rig) partner(id int) room.Place {
	group, seat := r.group(id)
	return group.Places[1-seat]
}

func (r *rig) request(id int, move string) room.Request {
	request := room.Request{Move: move, Round: r.view(id).Round, After: new(0)}
	if group, _ := r.group(id); group != nil {
		request.After = new(len(group.Moves))
	}
	return request
}

func (r *rig) move(id int, move string) error { return r.class.Move(key(id), r.request(id, move)) }

// moveWith claims that so many milliseconds were left.
func (r *rig) moveWith(id int, move string, left int64) error {
	request := r.request(id, move)
	request.Left = &left
	return r.class.Move(key(id), request)
}

// starter returns the students of the first game, by seat.
func (r *rig) starter() (first, second int) {
	places := r.seen().Present.Groups[0].Places
	return places[0].Student, places[1].Student
}

func text(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
