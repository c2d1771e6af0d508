// Package rps holds the rules of Rock paper scissors.
package rps

import (
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
)

// Move is a hand. Its values index arrays, and are the digits of the bot protocol.
type Move int

// The three hands.
const (
	Rock Move = iota
	Paper
	Scissors
)

// Moves returns the three hands in order.
func Moves() [3]Move { return [3]Move{Rock, Paper, Scissors} }

func (m Move) String() string { return [...]string{"rock", "paper", "scissors"}[m] }

// Letter is how links and machines write a move: r, p or s.
func (m Move) Letter() string { return m.String()[:1] }

// Initial is the letter as a capital, as on a machine's arrows.
func (m Move) Initial() string { return strings.ToUpper(m.Letter()) }

// Counter returns the move that beats m.
func (m Move) Counter() Move { return (m + 1) % 3 }

// ParseMove reads a move's name, its first letter or its digit, in any case.
func ParseMove(text string) (Move, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	for _, move := range Moves() {
		if word == move.String() || word == move.Letter() || word == fmt.Sprint(int(move)) {
			return move, nil
		}
	}
	if err := textfile.CheckDecoded(word); err != nil {
		return 0, err
	}
	return 0, fmt.Errorf("%s is not a move; write rock, paper or scissors, or r, p or s", textfile.Quote(word))
}

// Result is how a round or a match went for the first side. The other side's is its negative.
type Result int

// The three results.
const (
	Loss Result = iota - 1
	Tie
	Win
)

func (r Result) String() string { return [...]string{"loss", "tie", "win"}[r+1] }

// Judge returns the result of a against b.
func Judge(a, b Move) Result {
	switch a {
	case b:
		return Tie
	case b.Counter():
		return Win
	default:
		return Loss
	}
}

// PlayRound judges one round and lets update fold it into the caller's state.
func PlayRound[S any](a, b Move, state S, update func(S, Move, Move, Result) S) (Result, S) {
	result := Judge(a, b)
	return result, update(state, a, b, result)
}

// Describe says what happens when a meets b, such as "Scissors cut paper".
func Describe(a, b Move) string {
	switch Judge(a, b) {
	case Tie:
		return "Both chose " + a.String()
	case Loss:
		a = b
	}
	return [...]string{"Rock blunts scissors", "Paper wraps rock", "Scissors cut paper"}[a]
}
