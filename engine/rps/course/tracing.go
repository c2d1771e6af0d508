package course

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/machine"
)

// Tracing is an attempt to say what one hand does to a machine. An answer is a state's number, or for AskRepeat a hand.
type Tracing struct {
	Goal
	// Match has no rounds until there is a guess, and then those that show what the hand does. It is only to be read.
	Match kinds.Game
	// Guess is a state or an rps.Move, once Guessed is set.
	Guess   int
	Guessed bool
}

func beginTracing(goal Goal, match kinds.Game, work string) (challenge.Attempt, error) {
	t := Tracing{Goal: goal, Match: match}
	if work == strconv.Itoa(t.solution()) {
		return t.Answer(context.Background(), work)
	}
	return t, nil
}

func (t Tracing) machine() machine.Machine { return t.Match.State().Machine }

// Repeated returns the hand that the question is about, or for AskRepeat the one that was guessed.
func (t Tracing) Repeated() rps.Move {
	if t.Ask == AskRepeat {
		return rps.Move(t.Guess)
	}
	hand, _ := rps.ParseMove(t.Hand) // a test has played it
	return hand
}

func (t Tracing) solution() int {
	m, hands := t.machine(), rps.Moves()
	switch t.Ask {
	case AskNext:
		return m.States[m.Start].Next[t.Repeated()]
	case AskAgain:
		return m.LoopAgainst(t.Repeated()).States[0]
	}
	return slices.IndexFunc(hands[:], func(hand rps.Move) bool { return m.LoopAgainst(hand).Lap.Result() == rps.Win })
}

// rounds is how many it takes to show the solution: one, or enough to go once round the loop.
func (t Tracing) rounds() int {
	if t.Ask == AskNext {
		return 1
	}
	loop := t.machine().LoopAgainst(t.Repeated())
	return loop.After + len(loop.States)
}

func (t Tracing) parse(answer string) (guess int, ok bool) {
	if t.Ask == AskRepeat {
		hand, err := rps.ParseMove(answer)
		return int(hand), err == nil
	}
	state, err := strconv.Atoi(answer)
	return state, err == nil && state >= 0 && state < len(t.machine().States)
}

// Answer implements challenge.Attempt.
func (t Tracing) Answer(ctx context.Context, answer string) (challenge.Attempt, error) {
	guess, ok := t.parse(answer)
	if !ok || t.Guessed {
		return nil, challenge.ErrNoAnswer
	}
	match, err := load(ctx, t.Match.Record())
	if err != nil {
		return nil, err
	}
	t.Match, t.Guess, t.Guessed = match, guess, true
	for err == nil && match.Len() < t.rounds() {
		err = match.PlayAs(0, t.Repeated().Letter())
	}
	return t, err
}

// Verdict implements challenge.Attempt.
func (t Tracing) Verdict() challenge.Verdict {
	if !t.Guessed {
		return challenge.Verdict{}
	}
	if t.Guess == t.solution() {
		return challenge.Verdict{Standing: challenge.Right}
	}
	path := make([]string, t.Match.Len()+1)
	for round := range path {
		path[round] = strconv.Itoa(t.Match.After(round).MachineState)
	}
	verdict := challenge.Wrongf("The arrows marked %s took it through states %s.", t.Repeated().Initial(), strings.Join(path, " → "))
	if t.Ask == AskRepeat {
		lap := t.machine().LoopAgainst(t.Repeated()).Lap
		verdict.Text += fmt.Sprintf(" On each lap of that loop you win %d, tie %d and lose %d.", lap.Wins, lap.Ties, lap.Losses)
	}
	return verdict
}

// Hint implements challenge.Attempt.
func (t Tracing) Hint(context.Context, int) (challenge.Hint, error) {
	if t.Ask == AskRepeat {
		const text = "For each hand, follow its arrows until they go round. See what the states on that loop play."
		return challenge.Hint{Text: text, Answer: rps.Move(t.solution()).Letter()}, nil
	}
	text := fmt.Sprintf("Start at the lit state, and follow the arrows that have the letter %s.", t.Repeated().Initial())
	return challenge.Hint{Text: text, Answer: strconv.Itoa(t.solution())}, nil
}

// Accepted implements challenge.Attempt.
func (t Tracing) Accepted() int { return min(1, len(t.Work())) }

// Work implements challenge.Attempt.
func (t Tracing) Work() string {
	if t.Verdict().Standing != challenge.Right {
		return ""
	}
	return strconv.Itoa(t.Guess)
}
