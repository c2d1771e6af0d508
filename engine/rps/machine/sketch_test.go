package machine

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/engine/rps"
	"quartet/engine/timeline"
)

// played reads rounds such as "rp sp/ rr", each the player's move and the machine's. A slash is a restart.
func played(text string) (rounds []Round) {
	for word := range strings.FieldsSeq(text) {
		yours, _ := rps.ParseMove(word[:1])
		its, _ := rps.ParseMove(word[1:2])
		rounds = append(rounds, Round{yours, its, strings.HasSuffix(word, "/")})
	}
	return rounds
}

func TestWhatASketchExplains(t *testing.T) {
	for _, c := range []struct {
		name, sketch, rounds string
		want                 Findings
	}{
		{"no rounds", "", "", Findings{}},
		{"a blank sketch", "", "rp pp", Findings{States: []int{0, Blank}, Now: Blank, Gap: &Gap{}}},
		{"a missing arrow", "p1,,;s,,", "rp ps rp", Findings{States: []int{0, 1, Blank}, Now: Blank, Explained: 2, Gap: &Gap{1, 1, true}}},
		{"a missing move", "p1,,;0,,", "rp rs rp", Findings{States: []int{0, 1, 0}, Now: 1, Explained: 2, Gap: &Gap{1, 1, false}}},
		{"all of it", "p1,,;s,0,", "rp ps rp", Findings{States: []int{0, 1, 0}, Now: 1, Explained: 3}},
		{"a wrong move", "p0,,", "rp rs rp", Findings{States: []int{0, 0, Blank}, Now: Blank, Explained: 1, Contradiction: &Contradiction{1, 0, rps.Paper, Blank}}},
		{"two moves for one state", "0,,", "rp rs", Findings{States: []int{0, 0}, Now: Blank, Gap: &Gap{}, Contradiction: &Contradiction{1, 0, rps.Paper, 0}}},
		{"no arrow is needed before a restart", "p,,", "rp/ sp/", Findings{States: []int{0, 0}, Explained: 2}},
		{"a restart finds the way again", "p,,0", "rp rs/ sp sr", Findings{
			States: []int{0, Blank, 0, 0}, Now: Blank, Explained: 2, Gap: &Gap{0, 0, true}, Contradiction: &Contradiction{3, 0, rps.Paper, Blank},
		}},
		{"only the first contradiction", "r,,", "rp/ rp/", Findings{States: []int{0, 0}, Contradiction: &Contradiction{0, 0, rps.Rock, Blank}}},
	} {
		if got := ReadSketch(c.sketch, 2).Explain(played(c.rounds)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v, with %+v and %+v", c.name, got, got.Gap, got.Contradiction)
		}
	}
}

// probed plays a machine at random, with restarts. It returns the state of each round, and the one after.
func probed(m Machine, chance *rand.Rand) (rounds []Round, path []int) {
	path = []int{0}
	for i := range chance.IntN(30) {
		state := m.States[path[i]]
		round := Round{rps.Move(chance.IntN(3)), state.Move, chance.IntN(8) == 0}
		rounds, path = append(rounds, round), append(path, state.Next[round.Yours])
		if round.ThenRestarted {
			path[i+1] = 0
		}
	}
	return rounds, path
}

// erased blanks about a quarter of a machine.
func erased(m Machine, chance *rand.Rand) Sketch {
	s := Sketch(slices.Clone(m.States))
	for i := range s {
		if chance.IntN(4) == 0 {
			s[i].Move = Blank
		}
		for move := range s[i].Next {
			if chance.IntN(4) == 0 {
				s[i].Next[move] = Blank
			}
		}
	}
	return s
}

func TestTheTrueMachineIsNeverContradicted(t *testing.T) {
	chance := timeline.Chance(1)
	for range 2000 {
		m, _ := Random(1+chance.IntN(6), chance)
		rounds, path := probed(m, chance)
		whole := Sketch(m.States).Explain(rounds)
		if whole.Contradiction != nil || whole.Gap != nil || whole.Explained != len(rounds) || !slices.Equal(append(whole.States, whole.Now), path) {
			t.Fatalf("%v in %v: %+v", m, rounds, whole)
		}
		sketch := erased(m, chance)
		part := sketch.Explain(rounds)
		if part.Contradiction != nil || part.Gap == nil && part.Explained != len(rounds) {
			t.Fatalf("%v in %v: %+v", sketch, rounds, part)
		}
		for i, state := range append(part.States, part.Now) {
			if state != Blank && state != path[i] {
				t.Fatalf("%v in %v goes through %v, and not %v", sketch, rounds, part.States, path)
			}
		}
	}
}

func TestAWholeSketchIsContradictedWhereItFirstPlaysOtherwise(t *testing.T) {
	chance := timeline.Chance(2)
	for range 2000 {
		m, _ := Random(3, chance)
		guess, _ := Random(3, chance)
		guess.Start = 0
		rounds, _ := probed(m, chance)
		player := NewPlayer(guess)
		want := slices.IndexFunc(rounds, func(round Round) bool {
			differs := player.Choose() != round.Its
			player.Observe(round.Its, round.Yours)
			if round.ThenRestarted {
				player = NewPlayer(guess)
			}
			return differs
		})
		got := cmp.Or(Sketch(guess.States).Explain(rounds).Contradiction, &Contradiction{Round: -1})
		if got.Round != want {
			t.Fatalf("%v in %v is contradicted in round %d, and not %d", guess, rounds, got.Round, want)
		}
	}
}

func TestASketchIsReadAsItWasWritten(t *testing.T) {
	chance := timeline.Chance(3)
	for range 200 {
		m, _ := Random(1+chance.IntN(12), chance)
		if s := erased(m, chance); !slices.Equal(ReadSketch(s.String(), len(s)), s) {
			t.Fatalf("%v is read otherwise", s)
		}
	}
	if got := ReadSketch("r9,-1,1,0;x;p0,0,0", 2).String(); got != "r,,1;,," {
		t.Errorf("nonsense is read as %q", got)
	}
}
