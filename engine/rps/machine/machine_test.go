package machine

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"quartet/engine/rps"
)

func withinBounds(m Machine, n int) error {
	outside := func(state int) bool { return state < 0 || state >= n }
	if len(m.States) != n || outside(m.Start) {
		return fmt.Errorf("%d states, starting in %d", len(m.States), m.Start)
	}
	for i, state := range m.States {
		if state.Move < rps.Rock || state.Move > rps.Scissors || slices.ContainsFunc(state.Next[:], outside) {
			return fmt.Errorf("state %d is out of bounds", i)
		}
	}
	return nil
}

func playsByItsTables(m Machine, player rps.Opponent, rng *rand.Rand) error {
	state := m.Start
	for round := range 50 {
		own, other := player.Choose(), rps.Move(rng.IntN(3))
		if own != m.States[state].Move {
			return fmt.Errorf("round %d: played %v in state %d", round, own, state)
		}
		player.Observe(own, other)
		state = m.States[state].Next[other]
	}
	return nil
}

// loopsWithin2N looks, from outside, for a period of at most n that holds from round n onwards.
func loopsWithin2N(player rps.Opponent, n int, repeated rps.Move) error {
	played := make([]rps.Move, 4*n+20)
	for i := range played {
		played[i] = player.Choose()
		player.Observe(played[i], repeated)
	}
	for period := 1; period <= n; period++ {
		if slices.Equal(played[n:len(played)-period], played[n+period:]) {
			return nil
		}
	}
	return fmt.Errorf("no loop in %v", played)
}

func TestRandomMachines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, MaxStates).Draw(t, "states")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		m, err := Random(n, rng)
		if err := errors.Join(err, withinBounds(m, n), playsByItsTables(m, NewPlayer(m), rng),
			loopsWithin2N(NewPlayer(m), n, rps.Move(rng.IntN(3)))); err != nil {
			t.Fatal(err)
		}
	})
	for _, n := range []int{0, MaxStates + 1} {
		if _, err := Random(n, nil); err == nil {
			t.Errorf("%d states were accepted", n)
		}
	}
}

type followsItsOwnMove struct{ *Player }

func (p followsItsOwnMove) Observe(own, other rps.Move) { p.Player.Observe(other, own) }

type dice struct{ *rand.Rand }

func (d dice) Choose() rps.Move    { return rps.Move(d.IntN(3)) }
func (dice) Observe(_, _ rps.Move) {}

func TestThePropertiesCatchWrongMachines(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	m, _ := Random(8, rng)
	for name, err := range map[string]error{
		"a transition too far": withinBounds(Machine{States: []State{{Next: [3]int{0, 1, 0}}}}, 1),
		"the wrong transition": playsByItsTables(m, followsItsOwnMove{NewPlayer(m)}, rng),
		"chance in the play":   loopsWithin2N(dice{rng}, 8, rps.Rock),
	} {
		if err == nil {
			t.Errorf("%s: not caught", name)
		}
	}
}

func TestStudyingAndEditing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 30).Draw(t, "states")
		whole, _ := Random(n, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		m := whole.Without(rapid.IntRange(0, n-1).Draw(t, "removed")).With(n-1, State{})
		if err := errors.Join(withinBounds(m, n), withinBounds(whole, n), m.Check()); err != nil {
			t.Fatal(err)
		}
		answered, tally := NewPlayer(m), rps.Tally{}
		for _, move := range m.Answer(20) {
			_, tally = rps.PlayRound(move, answered.Choose(), tally, rps.Tally.Count)
			answered.Observe(answered.Choose(), move)
		}
		loop, player := m.LoopAgainst(rps.Paper), NewPlayer(m)
		for range loop.After + 2*len(loop.States) - 1 {
			player.Observe(0, rps.Paper)
		}
		if tally.Wins != 20 || !slices.Equal(player.Path()[loop.After:], slices.Repeat(loop.States, 2)) {
			t.Fatalf("the answer scored %+v; the loop %+v, but the path %v", tally, loop, player.Path())
		}
	})
}
