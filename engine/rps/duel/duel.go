// Package duel is a match of Rock paper scissors, between people or computers. On a timeline, a move is a whole round.
package duel

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/champion"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Duel is what all the states of a match share: its terms, and its computers, who have seen every round so far.
type Duel struct {
	Length  int
	Machine machine.Machine
	Lab     Lab

	// computers has nil for a person's seat.
	computers [2]rps.Opponent
	// key is the text from which the secrets are drawn. Whoever knows it can tell a move from its seal.
	key string
	// taught counts the rounds that the computers have seen.
	taught int
	// notes are the second seat's: one for each round played, and then one for its locked move.
	notes []Note
}

// New starts a match of a person against an opponent, whose move is always locked in before theirs is asked for.
func New(opponent rps.Opponent, rounds int) (State, error) {
	if err := checkLength(rounds); err != nil {
		return State{}, err
	}
	d := &Duel{
		Length: rounds, Lab: Lab{Game: nash.StandardGame()}, computers: [2]rps.Opponent{1: opponent},
		key: fmt.Sprint(timeline.Unseeded(), timeline.Unseeded()),
	}
	return d.start(), nil
}

func checkLength(rounds int) error {
	if rounds < 1 || rounds > rps.MaxRounds {
		return fmt.Errorf("a match has 1 to %d rounds, not %d", rps.MaxRounds, rounds)
	}
	return nil
}

// setUp reads the terms, and seats the computers.
func setUp(setup timeline.Setup) (d *Duel, err error) {
	d = &Duel{Length: rps.MaxRounds, key: fmt.Sprint(setup.Seed, setup.Terms[KeyTerm])}
	if text := setup.Terms[RoundsTerm]; text != "" {
		if d.Length, err = strconv.Atoi(text); err != nil {
			return nil, fmt.Errorf("%s is not a number of rounds", textfile.Quote(text))
		}
	}
	if d.Lab, err = ParseLab(setup.Terms); err != nil {
		return nil, err
	}
	if setup.Seats[1] != Strategies && !d.Lab.HasHands() {
		return nil, errors.New("only Strategies plays a table with other moves than rock, paper and scissors")
	}
	if err := d.seatSecond(setup); err != nil {
		return nil, err
	}
	if err := checkLength(d.Length); err != nil {
		return nil, err
	}
	return d, d.seatFirst(setup)
}

// seatSecond gives its computer the chance that quartet-cli does for the same seed.
func (d *Duel) seatSecond(setup timeline.Setup) (err error) {
	switch seat := setup.Seats[1]; seat {
	case timeline.Person:
	case Champion:
		d.computers[1] = champion.New(timeline.Chance(setup.Seed))
	case Strategies:
		d.computers[1] = opponents.NewMixer(d.Lab.Ticked, d.Lab.OnlyOne, d.Lab.Game, timeline.Chance(setup.Seed))
	case Machine:
		d.Machine, err = machine.Parse(setup.Terms[MachineTerm])
		d.computers[1] = machine.NewPlayer(d.Machine)
	default:
		err = fmt.Errorf("there is no opponent %s", textfile.Quote(string(seat)))
	}
	return err
}

func (d *Duel) seatFirst(setup timeline.Setup) (err error) {
	seat := setup.Seats[0]
	if seat == timeline.Person {
		return nil
	}
	if setup.Seats[1] != Machine {
		return fmt.Errorf("%s can only play a machine", textfile.Quote(string(seat)))
	}
	d.computers[0], err = opponents.New(string(seat), len(d.Machine.States), timeline.Chance(setup.Seed))
	return err
}

func (d *Duel) start() State { return State{Duel: d, MachineState: d.Machine.Start, next: d.lock()} }

// lock has the computers choose their hands for the coming round, if there is one.
func (d *Duel) lock() (next coming) {
	for side, computer := range d.computers {
		if computer != nil && d.taught < d.Length {
			next.hands[side] = computer.Choose()
			next.chosen[side] = true
		}
	}
	if next.chosen[1] {
		note := Note{Secret: d.secret(next.hands[1])}
		if explainer, explains := d.computers[1].(rps.Explainer); explains {
			note.Why = explainer.Why()
		}
		d.notes = append(d.notes, note)
	}
	return next
}

// teach shows the computers the round that follows a state, which must be the latest. Their hands in it may differ
// from those that they chose: a saved match stays the same even if an opponent has changed since.
func (d *Duel) teach(s State, hands Hands) error {
	if d.computers[1] == nil {
		return nil
	}
	if s.Rounds != d.taught {
		return timeline.ErrFinal
	}
	if hands[1] != s.next.hands[1] { // the note was about another move
		d.notes[d.taught] = Note{Secret: d.secret(hands[1])}
	}
	for side, computer := range d.computers {
		if computer != nil {
			computer.Observe(hands[side], hands[1-side])
		}
	}
	d.taught++
	return nil
}

// Drawn returns the strategy that chose the latest move, in a match against Strategies.
func (d *Duel) Drawn() opponents.Strategy { return d.computers[1].(*opponents.Mixer).Drawn() }

// Utilities returns what a round is worth to each side.
func (d *Duel) Utilities(hands Hands) [2]*big.Rat {
	return d.Lab.Utilities(int(hands[0]), int(hands[1]))
}

// Judge returns how a round went for the first seat: by the hands, or on a table of other moves by who got more.
func (d *Duel) Judge(hands Hands) rps.Result {
	if d.Lab.HasHands() {
		return hands.Result()
	}
	utilities := d.Utilities(hands)
	return rps.Result(utilities[0].Cmp(utilities[1]))
}

// checkMove refuses a move that a side does not have.
func (d *Duel) checkMove(side int, move rps.Move) error {
	if count := len(d.Lab.Moves[side]); int(move) >= count {
		return fmt.Errorf("there is no move %d; this table's are 0 to %d", int(move), count-1)
	}
	return nil
}
