package opponents

import (
	"math"
	"math/rand/v2"
	"testing"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestFrequencies(t *testing.T) {
	table := nash.Standard()
	table.Human, _ = nash.ParseMatrix("1,0,0;0,2,0;0,0,2")
	table.CPU = table.Human.Negated()
	third := [3]float64{1. / 3, 1. / 3, 1. / 3}
	for _, c := range []struct {
		name       string
		ticked     []Strategy
		own, other rps.Move
		want       [3]float64
	}{
		{"none ticked", nil, rps.Rock, rps.Paper, third},
		{"equilibrium", []Strategy{Equilibrium}, rps.Rock, rps.Paper, [3]float64{0.5, 0.25, 0.25}},
		{"habit after a win", []Strategy{Habit}, rps.Paper, rps.Rock, [3]float64{0, 1, 0}},
		{"habit after a loss", []Strategy{Habit}, rps.Paper, rps.Scissors, [3]float64{0, 0, 1}},
		{"habit after a tie", []Strategy{Habit}, rps.Paper, rps.Paper, third},
		{"counter-habit after a win", []Strategy{CounterHabit}, rps.Paper, rps.Rock, [3]float64{0, 0, 1}},
		{"counter-habit after a loss", []Strategy{CounterHabit}, rps.Paper, rps.Scissors, [3]float64{1, 0, 0}},
		{"counter-habit after a tie", []Strategy{CounterHabit}, rps.Rock, rps.Rock, third},
		{"two ticked", []Strategy{Random, Habit}, rps.Paper, rps.Rock, [3]float64{1. / 6, 2. / 3, 1. / 6}},
	} {
		const rounds = 10_000
		mixer := NewMixer(c.ticked, false, nash.Unnamed(table), seeded(1))
		var got [3]float64
		for range rounds {
			mixer.Observe(c.own, c.other)
			got[mixer.Choose()] += 1. / rounds
		}
		for move := range got {
			if math.Abs(got[move]-c.want[move]) > 0.02 {
				t.Errorf("%s: got %.3f, want %.3f", c.name, got, c.want)
			}
		}
	}
}

func TestOnlyOneIsDrawnOnceAndFairly(t *testing.T) {
	var drawn [4]int
	for seed := range uint64(400) {
		mixer := NewMixer(Strategies(), true, nash.StandardGame(), seeded(seed))
		mixer.Choose()
		first := mixer.Drawn()
		drawn[first]++
		for range 10 {
			if mixer.Choose(); mixer.Drawn() != first {
				t.Fatalf("%v gave way to %v", first, mixer.Drawn())
			}
		}
	}
	if min(drawn[0], drawn[1], drawn[2], drawn[3]) < 70 {
		t.Errorf("drawn %v times", drawn)
	}
}

func TestCounterHabitBeatsHabitAfterEveryDecidedRound(t *testing.T) {
	for seed := range uint64(50) {
		habit, _ := New("habit", 0, seeded(seed))
		counter, _ := New("Counter-Habit", 0, seeded(seed+100))
		last := rps.Tie
		for round := range 50 {
			a, b := habit.Choose(), counter.Choose()
			result := rps.Judge(a, b)
			if last != rps.Tie && result != rps.Loss {
				t.Fatalf("in round %d, after a %v came a %v", round+1, last, result)
			}
			habit.Observe(a, b)
			counter.Observe(b, a)
			last = result
		}
	}
}

func TestNobodyBeatsChance(t *testing.T) {
	const rounds = 20_000
	for _, name := range Names() {
		opponent, _ := New(name, 5, seeded(1))
		dice, net := seeded(2), 0
		for range rounds {
			own, other := opponent.Choose(), rps.Move(dice.IntN(3))
			opponent.Observe(own, other)
			net += int(rps.Judge(own, other))
		}
		if math.Abs(float64(net)) > 3*math.Sqrt(rounds*2./3) {
			t.Errorf("%s netted %d", name, net)
		}
	}
}
