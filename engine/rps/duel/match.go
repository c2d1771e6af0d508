package duel

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/champion"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Match is what all the states of a match share: its terms, and its computers, who have seen every round so far.
type Match struct {
	Length  int
	Machine machine.Machine
	Lab     Lab

	// locks holds the second seat's moves and notes. It is nil between two people.
	locks *rps.Match
	mixer *opponents.Mixer
	// rival is a computer in the first seat, and rivalMove its move for the next round.
	rival     rps.Opponent
	rivalMove rps.Move
}

func newMatch(setup timeline.Setup) (m *Match, err error) {
	m = &Match{Length: rps.MaxRounds}
	if text := setup.Terms[RoundsTerm]; text != "" {
		if m.Length, err = strconv.Atoi(text); err != nil {
			return nil, fmt.Errorf("%s is not a number of rounds", textfile.Quote(text))
		}
	}
	if m.Lab, err = ParseLab(setup.Terms); err != nil {
		return nil, err
	}
	// Each computer has its own chance, which is what quartet-cli gives it for the same seed.
	chance := func() *rand.Rand { return rand.New(rand.NewPCG(setup.Seed, 0)) }
	opponent, err := m.opponent(setup, chance())
	if err != nil {
		return nil, err
	}
	locks, err := rps.NewKeyedMatch(opponent, m.Length, fmt.Sprint(setup.Seed, setup.Terms[KeyTerm]))
	if err != nil {
		return nil, err
	}
	if opponent != nil {
		m.locks = locks
	}
	if first := setup.Seats[0]; first != timeline.Person {
		if setup.Seats[1] != Machine {
			return nil, fmt.Errorf("%s can only play a machine", textfile.Quote(string(first)))
		}
		if m.rival, err = opponents.New(string(first), len(m.Machine.States), chance()); err != nil {
			return nil, err
		}
		m.rivalMove = m.rival.Choose()
	}
	return m, nil
}

// opponent returns nil for a person.
func (m *Match) opponent(setup timeline.Setup, chance *rand.Rand) (opponent rps.Opponent, err error) {
	switch seat := setup.Seats[1]; seat {
	case timeline.Person:
	case Champion:
		opponent = champion.New(chance)
	case Strategies:
		m.mixer = opponents.NewMixer(m.Lab.Ticked, m.Lab.OnlyOne, m.Lab.Table, chance)
		opponent = m.mixer
	case Machine:
		m.Machine, err = machine.Parse(setup.Terms[MachineTerm])
		opponent = machine.NewPlayer(m.Machine)
	default:
		err = fmt.Errorf("there is no opponent %s", textfile.Quote(string(seat)))
	}
	return opponent, err
}

// teach shows the computers the round that follows some others.
func (m *Match) teach(rounds int, hands Hands) error {
	if m.locks == nil {
		return nil
	}
	if rounds != len(m.locks.Rounds()) {
		return timeline.ErrFinal
	}
	if err := m.locks.Replay(string([]byte{'0' + byte(hands[0]), '0' + byte(hands[1])})); err != nil {
		return err
	}
	if m.rival != nil {
		m.rival.Observe(hands[0], hands[1])
		m.rivalMove = m.rival.Choose()
	}
	return nil
}

// next returns the moves that the computers have chosen for the coming round.
func (m *Match) next() Hands {
	if m.locks == nil {
		return Hands{}
	}
	return Hands{m.rivalMove, m.locks.Locked()}
}

// Seal returns the seal of the move that is locked for the next round, or "" when there is none.
func (m *Match) Seal() string {
	if m.locks == nil {
		return ""
	}
	return m.locks.Seal()
}

// Note returns what the computer set down for a round that has been played, counted from 0.
func (m *Match) Note(round int) rps.Note {
	if m.locks == nil || round < 0 || round >= len(m.locks.Notes()) {
		return rps.Note{}
	}
	return m.locks.Notes()[round]
}

// Drawn returns the strategy that chose the latest move, in a match against Strategies.
func (m *Match) Drawn() opponents.Strategy { return m.mixer.Drawn() }

// Utilities returns what a round is worth to each side.
func (m *Match) Utilities(hands Hands) [2]*big.Rat {
	return [2]*big.Rat{m.Lab.Table.Human[hands[0]][hands[1]], m.Lab.Table.CPU[hands[0]][hands[1]]}
}
