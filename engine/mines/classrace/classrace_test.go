package classrace

import (
	"encoding/json"
	"errors"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/engine/mines/solver"
	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/timeline"
)

// oneMine is cleared by beta or gamma for 5 points, which is par.
const oneMine = ".../..e/..."

func rulesOf(t *testing.T, terms timeline.Terms) lecture.Choices {
	t.Helper()
	found, err := read(terms)
	if err != nil {
		t.Fatal(err)
	}
	return found.(lecture.Choices)
}

func drawn(t *testing.T, terms timeline.Terms, seed uint64) timeline.Terms {
	t.Helper()
	round, err := draw(t.Context(), rulesOf(t, terms).Setup().Terms, seed)
	if err != nil {
		t.Fatal(err)
	}
	return round
}

func TestTermsAreCompleted(t *testing.T) {
	for _, c := range []struct{ given, want timeline.Terms }{
		{nil, timeline.Terms{"level": "easy", "seconds": "300"}},
		{timeline.Terms{"level": "hard", "seconds": "60", "colour": "red"}, timeline.Terms{"level": "hard", "seconds": "60"}},
		{timeline.Terms{"level": "hard", "field": oneMine}, timeline.Terms{"field": oneMine, "seconds": "300"}},
	} {
		if got := rulesOf(t, c.given).Setup().Terms; !maps.Equal(got, c.want) {
			t.Errorf("%v become %v", c.given, got)
		}
	}
	if timer := rulesOf(t, timeline.Terms{"seconds": "90"}).Setup().Timer; timer != 90*time.Second {
		t.Errorf("the timer is %v", timer)
	}
}

func TestBadTermsAreRefused(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"level", "cruel", "not easy, medium or hard"},
		{"seconds", "0", "from 10 to 3600"},
		{"seconds", "3601", "from 10 to 3600"},
		{"seconds", "soon", "from 10 to 3600"},
		{"field", "...", "a mine in it"},
		{"field", strings.Repeat("a", 53), "at most 51"},
	} {
		if _, err := read(timeline.Terms{c.name: c.value}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s=%s: %v", c.name, c.value, err)
		}
	}
}

func TestEachRoundHasAFreshFieldAndItsPar(t *testing.T) {
	seen := map[string]bool{}
	for _, level := range race.Levels() {
		for seed := range uint64(3) {
			terms := drawn(t, timeline.Terms{"level": level.ID}, seed)
			r := rulesOf(t, terms).(rules)
			score := mines.Play(r.field, r.best).Score()
			if seen[terms["field"]] || r.field.Count() != level.Mines || score < 2 || terms["par"] != strconv.Itoa(score) {
				t.Errorf("%s, seed %d: %v scores %d", level.ID, seed, terms, score)
			}
			seen[terms["field"]] = true
		}
	}
}

func TestAGivenFieldIsKeptIfItCanBePassed(t *testing.T) {
	want := timeline.Terms{"field": oneMine, "seconds": "300", "best": "beta", "par": "5"}
	if got := drawn(t, timeline.Terms{"field": oneMine, "par": "99"}, 1); !maps.Equal(got, want) {
		t.Errorf("it draws %v", got)
	}
	if _, err := draw(t.Context(), timeline.Terms{"field": "a.......a"}, 1); !errors.Is(err, solver.ErrImpossible) {
		t.Errorf("a hopeless field gives %v", err)
	}
}

func TestOnlyAProvenScoreIsPar(t *testing.T) {
	terms := timeline.Terms{}
	noteBest(terms, solver.Solution{Script: mines.Script{{mines.Gamma}}, Score: 5})
	if !maps.Equal(terms, timeline.Terms{"best": "gamma"}) {
		t.Errorf("it notes %v", terms)
	}
}

func TestAScriptEarnsItsRunsScore(t *testing.T) {
	r := rulesOf(t, timeline.Terms{"field": oneMine})
	for _, want := range []room.Place{
		{Move: "gamma", Says: "pass (5)", Points: "5"},
		{Move: "east delta", Says: "pass (3)", Points: "3"},
		{Move: "gamma;north", Says: "pass (1)", Points: "1"},
		{Move: "north", Says: "fail (0)", Points: "0"},
		{Move: "-", Says: "no script", Points: "0", Absent: true},
		{Says: "no script", Points: "0", Absent: true},
	} {
		group := room.Group{Places: []room.Place{{Move: want.Move}}}
		r.Score(&group)
		if group.Places[0] != want {
			t.Errorf("got %+v, want %+v", group.Places[0], want)
		}
	}
}

func TestOnlyAScriptIsAMove(t *testing.T) {
	r := rulesOf(t, timeline.Terms{"field": oneMine})
	for move, want := range map[string]string{
		"East  DELTA;;": "east delta", "-": "-",
		"gama": "", "gamma # hello": "", strings.Repeat("north;", 60): "",
	} {
		if got, err := r.Check(0, move); got != want || (err == nil) != (want != "") {
			t.Errorf("%q is kept as %q, %v", move, got, err)
		}
	}
}

func TestComputerStudentsAreOfMixedQuality(t *testing.T) {
	for _, level := range race.Levels() {
		terms := drawn(t, timeline.Terms{"level": level.ID}, 1)
		r, scores := rulesOf(t, terms), map[string]int{}
		for seed := range uint64(60) {
			move, err := r.Think(t.Context(), lecture.Turn{Computer: true, Rand: timeline.Chance(seed)})
			if kept, refusal := r.Check(0, move); err != nil || refusal != nil || kept != move || move == "-" {
				t.Fatalf("it writes %q: %v, %v", move, err, refusal)
			}
			group := room.Group{Places: []room.Place{{Move: move}}}
			r.Score(&group)
			scores[group.Places[0].Points]++
		}
		if len(scores) < 3 || scores["0"] == 0 || scores[terms["par"]] == 0 {
			t.Errorf("%s, with par %s: the scores are %v", level.ID, terms["par"], scores)
		}
	}
}

func TestAClassKeepsTheFieldAndParUntilTheirTime(t *testing.T) {
	teacher, student := room.NewKey(), room.NewKey()
	order := room.ClassOrder{Key: teacher, Activity: race.ActivityID, Terms: timeline.Terms{"field": oneMine}, Computers: 1}
	class, err := lecture.New([]lecture.Activity{Activity()}, order, func(key string) string { return key }, 1)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	expect := func(when string, field, par bool) {
		t.Helper()
		sent, _ := json.Marshal(class.View(student))
		has := func(text string) bool { return strings.Contains(string(sent), text) }
		if has(oneMine) != field || has(`"par"`) != par || has(`"best"`) != par {
			t.Errorf("%s, a student is sent %s", when, sent)
		}
	}
	must(err)
	must(class.Join(student, ""))
	class.Pass(time.Unix(0, 0), map[string]bool{teacher: true, student: true})
	expect("before the round", false, false)
	round := class.Draw()
	must(round.Make(t.Context(), 1))
	must(class.Command(teacher, room.Command{Do: room.Start}, round))
	expect("in the round", true, false)
	must(class.Command(teacher, room.Command{Do: room.Reveal, Round: 1}, nil))
	expect("after the reveal", true, true)

	groups := class.View(teacher).Present.Groups
	if computer, person := groups[0].Places[0], groups[1].Places[0]; computer.Move == "" || computer.Absent || person.Move != "" || !person.Absent {
		t.Errorf("with no time to write, the computer has %+v and the person %+v", computer, person)
	}
}
