package rps

import (
	"errors"
	"fmt"
	"slices"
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

type round struct {
	a, b   Move
	result Result
}

type logUpdate = func([]round, Move, Move, Result) []round

func updatesOnce(playRound func(Move, Move, []round, logUpdate) (Result, []round)) error {
	return everyRound(func(a, b Move) error {
		earlier := round{Paper, Rock, Win}
		result, log := playRound(a, b, []round{earlier}, func(log []round, a, b Move, r Result) []round {
			return append(log, round{a, b, r})
		})
		if want := []round{earlier, {a, b, Judge(a, b)}}; result != Judge(a, b) || !slices.Equal(log, want) {
			return fmt.Errorf("got %v and %v, want %v", result, log, want)
		}
		return nil
	})
}

func TestRounds(t *testing.T) {
	if Judge(Rock, Scissors) != Win || Judge(Scissors, Paper) != Win || Judge(Paper, Rock) != Win {
		t.Error("the wrong hand wins")
	}
	if err := errors.Join(antisymmetric(Judge), updatesOnce(PlayRound[[]round])); err != nil {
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
	swapsTheMoves := func(a, b Move, log []round, update logUpdate) (Result, []round) {
		return Judge(a, b), update(log, b, a, Judge(a, b))
	}
	if antisymmetric(rockAlwaysWins) == nil || updatesOnce(swapsTheMoves) == nil {
		t.Error("a wrong rule was not caught")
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
