package course

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/kinds"
	"quartet/engine/challenge"
	"quartet/engine/timeline"
)

// Prediction is an attempt to say what a token will do. An answer is a box's number, from 1, or a score.
type Prediction struct {
	Goal
	// Before is the table that the token drops on, and Turn what it does there.
	Before boxes.Table
	Turn   boxes.Turn
	// Guess is empty until there has been one.
	Guess string
}

func beginPrediction(goal Goal, start timeline.Record, work string) (Prediction, error) {
	list, err := kinds.Classic.Load(context.Background(), start, nil)
	if err != nil {
		return Prediction{}, err
	}
	p := Prediction{Goal: goal, Before: list.After(list.Len() - 1).Last.After, Turn: list.State().Last}
	work = strings.TrimPrefix(work, "Box ") // as save format 2 first had it
	if work == p.solution() {
		p.Guess = work
	}
	return p, nil
}

func (p Prediction) solution() string {
	if p.Ask == AskBox {
		return strconv.Itoa(p.Turn.Box + 1)
	}
	return p.Turn.Score.Brief()
}

// Answers returns those that there are to choose among.
func (p Prediction) Answers() []string {
	if p.Ask == AskBox {
		return []string{"1", "2", "3", "4"}
	}
	return p.Choices
}

// Answer implements challenge.Attempt.
func (p Prediction) Answer(_ context.Context, guess string) (challenge.Attempt, error) {
	if p.Guess != "" || !slices.Contains(p.Answers(), guess) {
		return nil, challenge.ErrNoAnswer
	}
	p.Guess = guess
	return p, nil
}

// Verdict implements challenge.Attempt.
func (p Prediction) Verdict() challenge.Verdict {
	box := p.Before.Boxes[p.Turn.Box]
	switch {
	case p.Guess == "":
		return challenge.Verdict{}
	case p.Guess == p.solution():
		return challenge.Verdict{Standing: challenge.Right}
	case p.Ask == AskBox:
		return challenge.Wrongf("It went to box %s from the left, which weighed %s: less than any other.", p.solution(), box.Weight.Brief())
	}
	return challenge.Wrongf("It went to a %v box, which scored %s = %s, and not %s.", box.Colour, p.Turn.Formula(), p.solution(), p.Guess)
}

// Hint implements challenge.Attempt.
func (p Prediction) Hint(context.Context, int) (challenge.Hint, error) {
	hint := challenge.Hint{Text: "Work out " + p.Turn.Formula() + ".", Answer: p.solution()}
	if p.Ask == AskBox {
		hint.Text = "Each box's weight is written on its base. The lightest stands highest."
	}
	return hint, nil
}

// Accepted implements challenge.Attempt.
func (p Prediction) Accepted() int { return min(1, len(p.Work())) }

// Work implements challenge.Attempt.
func (p Prediction) Work() string {
	if p.Guess != p.solution() {
		return ""
	}
	return p.Guess
}
