package rps

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// There are only nine rounds, so these properties are checked on all of them.
func everyRound(property func(a, b Move) error) error {
	var faults []error
	for _, a := range Moves() {
		for _, b := range Moves() {
			faults = append(faults, property(a, b))
		}
	}
	return errors.Join(faults...)
}

func antisymmetric(judge func(a, b Move) Result) error {
	return everyRound(func(a, b Move) error {
		if judge(a, b) != -judge(b, a) || (judge(a, b) == Tie) != (a == b) {
			return fmt.Errorf("%v against %v is a %v, and the reverse a %v", a, b, judge(a, b), judge(b, a))
		}
		return nil
	})
}

type logUpdate = func([]Round, Move, Move, Result) []Round

func updatesOnce(playRound func(Move, Move, []Round, logUpdate) (Result, []Round)) error {
	return everyRound(func(a, b Move) error {
		earlier := Round{Paper, Rock, Win}
		result, log := playRound(a, b, []Round{earlier}, func(log []Round, a, b Move, r Result) []Round {
			return append(log, Round{a, b, r})
		})
		if want := []Round{earlier, {a, b, Judge(a, b)}}; result != Judge(a, b) || !slices.Equal(log, want) {
			return fmt.Errorf("got %v and %v, want %v", result, log, want)
		}
		return nil
	})
}

func TestRounds(t *testing.T) {
	if Judge(Rock, Scissors) != Win || Judge(Scissors, Paper) != Win || Judge(Paper, Rock) != Win {
		t.Error("the wrong hand wins")
	}
	if err := errors.Join(antisymmetric(Judge), updatesOnce(PlayRound[[]Round])); err != nil {
		t.Error(err)
	}
}

func TestThePropertiesCatchWrongRules(t *testing.T) {
	rockAlwaysWins := func(a, b Move) Result {
		if a == Rock {
			return Win
		}
		return Judge(a, b)
	}
	swapsTheMoves := func(a, b Move, log []Round, update logUpdate) (Result, []Round) {
		return Judge(a, b), update(log, b, a, Judge(a, b))
	}
	if antisymmetric(rockAlwaysWins) == nil || updatesOnce(swapsTheMoves) == nil {
		t.Error("a wrong rule was not caught")
	}
}

// copier repeats the last move that it saw, so it would tie every round if it saw moves early.
type copier struct{ seen Move }

func (c *copier) Choose() Move          { return c.seen }
func (c *copier) Observe(_, other Move) { c.seen = other }

func TestAMatchLocksTheOpponentsMoveFirst(t *testing.T) {
	match, _ := NewMatch(&copier{}, 4)
	for _, move := range []Move{Paper, Scissors, Scissors, Paper} {
		seal := match.Seal()
		round, err := match.Play(move)
		if note := match.Notes()[len(match.Rounds())-1]; err != nil || note.Seal() != seal || !strings.HasPrefix(note.Secret, round.CPU.String()) {
			t.Fatalf("%+v was sealed as %s, and played as %v, %v", note, seal, round.CPU, err)
		}
	}
	if got := match.Tally(); got != (Tally{Wins: 2, Ties: 1, Losses: 1}) || got.Result() != Win {
		t.Errorf("tally %+v", got)
	}
	if _, err := match.Play(Rock); !errors.Is(err, ErrOver) {
		t.Errorf("a fifth round: %v", err)
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add(" Paper\r")
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := ParseMove(text); err == nil && (move < Rock || move > Scissors) {
			t.Fatalf("%q is move %d", text, move)
		}
	})
}
