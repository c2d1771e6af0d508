package course

import (
	"context"
	"math/rand/v2"
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/champion"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
)

// Style is a way of playing.
type Style struct {
	ID, Title string
	// Plays is a machine's notation, or a strategy's ID.
	Plays string
}

// Sparring is an attempt to choose the style that holds the champion to a draw. An answer is a style's ID.
// Only chance leaves the champion nothing to learn, so the verdict needs no trial.
type Sparring struct {
	Goal
	// Chosen is empty until there has been an answer.
	Chosen Style
}

func beginSparring(goal Goal, work string) Sparring {
	s := Sparring{Goal: goal}
	right := s.solution()
	if work == right.ID || work == right.Title { // save format 2 first had the title
		s.Chosen = right
	}
	return s
}

func (s Sparring) solution() Style {
	return s.Styles[slices.IndexFunc(s.Styles, func(style Style) bool { return style.Plays == opponents.Random.ID() })]
}

// Trial returns the chosen style and the champion, and the first one's utilities.
func (s Sparring) Trial(chance *rand.Rand) (players [2]rps.Opponent, utilities nash.Matrix) {
	if m, err := machine.Parse(s.Chosen.Plays); err == nil {
		players[0] = machine.NewPlayer(m)
	} else {
		players[0], _ = opponents.New(s.Chosen.Plays, 1, chance) // a test has played it
	}
	players[1] = champion.New(chance)
	return players, nash.Standard().Human
}

// Answer implements challenge.Attempt.
func (s Sparring) Answer(_ context.Context, id string) (challenge.Attempt, error) {
	i := slices.IndexFunc(s.Styles, func(style Style) bool { return style.ID == id })
	if i < 0 || s.Chosen.ID != "" {
		return nil, challenge.ErrNoAnswer
	}
	s.Chosen = s.Styles[i]
	return s, nil
}

// Verdict implements challenge.Attempt.
func (s Sparring) Verdict() challenge.Verdict {
	switch s.Chosen {
	case Style{}:
		return challenge.Verdict{}
	case s.solution():
		return challenge.Verdict{Standing: challenge.Right}
	}
	return challenge.Wrongf("The champion found the rule, and played what beats it.")
}

// VerdictAfter is Verdict, with the style's average in a trial among its words.
func (s Sparring) VerdictAfter(average string) challenge.Verdict {
	verdict := s.Verdict()
	if verdict.Standing == challenge.Right {
		verdict.Text = "That averaged " + average + ", a draw but for luck."
	} else {
		verdict.Text = "That averaged " + average + " a round. " + verdict.Text
	}
	return verdict
}

// Hint implements challenge.Attempt.
func (s Sparring) Hint(context.Context, int) (challenge.Hint, error) {
	return challenge.Hint{Text: "It can only beat what it can predict. Which of these has no pattern at all?", Answer: s.solution().ID}, nil
}

// Accepted implements challenge.Attempt.
func (s Sparring) Accepted() int { return min(1, len(s.Work())) }

// Work implements challenge.Attempt.
func (s Sparring) Work() string {
	if s.Chosen != s.solution() {
		return ""
	}
	return s.Chosen.ID
}
