package opponents

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
)

// Strategy is a textbook way to play.
type Strategy int

// The strategies.
const (
	Random Strategy = iota
	Equilibrium
	Habit
	CounterHabit
)

// Strategies returns the strategies in order.
func Strategies() []Strategy { return []Strategy{Random, Equilibrium, Habit, CounterHabit} }

// Suits reports whether it can play a game. Habit and Counter-habit need hands that beat each other.
func (s Strategy) Suits(game nash.Game) bool {
	return s == Random || s == Equilibrium || game.HasHands()
}

// ID names it in links, in saves and on the command line.
func (s Strategy) ID() string {
	return [...]string{"random", "equilibrium", "habit", "counter-habit"}[s]
}

// StrategyOf returns the strategy of an ID, in any case.
func StrategyOf(id string) (strategy Strategy, known bool) {
	i := slices.IndexFunc(Strategies(), func(s Strategy) bool { return strings.EqualFold(id, s.ID()) })
	return Strategy(i), i >= 0
}

func (s Strategy) String() string {
	return [...]string{"Random", "Equilibrium", "Habit", "Counter-habit"}[s]
}

// Mixer draws one of its strategies each round. It is an rps.Opponent and an rps.Explainer.
type Mixer struct {
	strategies []Strategy
	game       nash.Game
	mix        nash.Mix
	chance     *rand.Rand

	drawn      Strategy
	why        string
	own, other rps.Move // in the last round; equal before the first, as after a tie
}

// NewMixer plays the columns by strategies that suit the game, or Random if there are none. With onlyOne it draws once for the match.
func NewMixer(strategies []Strategy, onlyOne bool, game nash.Game, chance *rand.Rand) *Mixer {
	if len(strategies) == 0 {
		strategies = []Strategy{Random}
	}
	if onlyOne {
		strategies = []Strategy{strategies[chance.IntN(len(strategies))]}
	}
	return &Mixer{strategies: strategies, game: game, mix: game.Equilibria()[0].CPU, chance: chance}
}

// Drawn returns the strategy that chose the last move.
func (m *Mixer) Drawn() Strategy { return m.drawn }

// Why implements rps.Explainer.
func (m *Mixer) Why() string { return m.why }

// Observe implements rps.Opponent.
func (m *Mixer) Observe(own, other rps.Move) { m.own, m.other = own, other }

// Choose implements rps.Opponent.
func (m *Mixer) Choose() rps.Move {
	m.drawn = m.strategies[m.chance.IntN(len(m.strategies))]
	move, reason := m.reason()
	m.why = fmt.Sprintf("%v played %v: %s.", m.drawn, m.game.Called(1, int(move)), reason)
	return move
}

// reason returns the move of the strategy that was drawn, and why it plays that.
func (m *Mixer) reason() (rps.Move, string) {
	won := rps.Judge(m.own, m.other) == rps.Win
	moves := len(m.mix)
	switch {
	case m.drawn == Equilibrium:
		return draw(m.mix, m.chance), "it drew from its mix of " + strings.Join(m.mix.Strings(), ", ")
	case m.drawn == Random:
		return rps.Move(m.chance.IntN(moves)), "each move has one chance in " + [...]string{2: "two", "three", "four", "five", "six"}[moves]
	case m.own == m.other:
		return rps.Move(m.chance.IntN(3)), "with no win or loss to go by, it chose at random"
	case m.drawn == Habit && won:
		return m.own, "it had just won with that, so it stayed"
	case m.drawn == Habit:
		return m.own.Counter(), fmt.Sprintf("it had just lost with %v, so it took what beats that", m.own)
	case won:
		return m.other.Counter().Counter(), fmt.Sprintf("you had lost with %v, so it expected you to go on to %v", m.other, m.other.Counter())
	}
	return m.other.Counter(), fmt.Sprintf("you had won with %v, so it expected that again", m.other)
}

// draw picks a move by its share. Rounding never leads to one that has none.
func draw(mix nash.Mix, chance *rand.Rand) (last rps.Move) {
	roll := chance.Float64()
	for move, share := range mix.Floats() {
		if share > 0 {
			last = rps.Move(move)
		}
		roll -= share
		if roll < 0 {
			break
		}
	}
	return last
}
