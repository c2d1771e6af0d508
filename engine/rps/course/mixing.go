package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
)

// Mixing is an attempt to set a mix. An answer is as Twelfths.String writes it. It is judged by what it can
// expect, and not by its luck in a trial.
type Mixing struct {
	Goal
	Table nash.Table
	// Set is the mix as the player has it so far. It is an answer only once Tried is set.
	Set   Twelfths
	Tried bool
}

// firstMix is the answer to no question.
var firstMix = Twelfths{7, 2, 3}

// acceptedMark follows a mix in saved work once it has been judged right.
const acceptedMark = " right"

func beginMixing(goal Goal, table nash.Table, work string) Mixing {
	m := Mixing{Goal: goal, Table: table, Set: firstMix}
	work, accepted := strings.CutSuffix(work, acceptedMark)
	if mix, ok := parseTwelfths(work); ok {
		m.Set = mix
		m.Tried = accepted && m.isRight(mix)
	}
	return m
}

// Setting returns the attempt with a mix that has yet to be tried.
func (m Mixing) Setting(mix Twelfths) Mixing {
	m.Set, m.Tried = mix, false
	return m
}

// Choice returns the side that has a best reply to find, and the mix that it faces.
func (m Mixing) Choice() (side int, faces Twelfths) {
	if m.Against != nil {
		return m.Side, *m.Against
	}
	return 1 - m.Side, m.Set
}

func (m Mixing) bestReplies() []rps.Move {
	side, faces := m.Choice()
	return BestReplies(m.Table, side, faces)
}

func (m Mixing) isRight(mix Twelfths) bool {
	best := m.Setting(mix).bestReplies()
	if m.Against == nil {
		return len(best) == len(mix)
	}
	onBest := 0
	for _, move := range best {
		onBest += mix[move]
	}
	return onBest == whole
}

// reply is the other side's mix. With no best reply to choose, it keeps to its equilibrium.
func (m Mixing) reply() nash.Mix {
	switch {
	case m.Against != nil:
		return m.Against.Mix()
	case m.isRight(m.Set):
		return m.Table.Equilibria()[0].MixOf(1 - m.Side)
	}
	return Always(m.bestReplies()[0]).Mix()
}

// Trial returns the two sides of a trial of the mix, and the first one's utilities.
func (m Mixing) Trial(chance *rand.Rand) (players [2]rps.Opponent, utilities nash.Matrix) {
	players[m.Side] = opponents.Blind{Mix: m.Set.Mix(), Chance: chance}
	players[1-m.Side] = opponents.Blind{Mix: m.reply(), Chance: chance}
	return players, m.Table.Human
}

// Answer implements challenge.Attempt.
func (m Mixing) Answer(_ context.Context, answer string) (challenge.Attempt, error) {
	mix, ok := parseTwelfths(answer)
	if !ok || m.Tried {
		return nil, challenge.ErrNoAnswer
	}
	m.Set, m.Tried = mix, true
	return m, nil
}

// Verdict implements challenge.Attempt.
func (m Mixing) Verdict() challenge.Verdict {
	switch {
	case !m.Tried:
		return challenge.Verdict{}
	case m.isRight(m.Set):
		return challenge.Verdict{Standing: challenge.Right}
	case m.Against != nil:
		return challenge.Wrongf("Some of your rounds went on hands that expect less than the best one.")
	}
	other := [2]string{"the CPU", "you"}[m.Side]
	return challenge.Wrongf("Against that mix, %v pays %s best, and so was played every round.", m.bestReplies()[0], other)
}

// VerdictAfter is Verdict, with the player's average in a trial among its words.
func (m Mixing) VerdictAfter(average string) challenge.Verdict {
	verdict, averaged := m.Verdict(), "You averaged "+average+"."
	switch {
	case verdict.Standing == challenge.Right:
		verdict.Text = averaged
	case m.Against != nil:
		verdict.Text = averaged + " " + verdict.Text
	default:
		verdict.Text += " " + averaged
	}
	return verdict
}

// Hint implements challenge.Attempt.
func (m Mixing) Hint(context.Context, int) (challenge.Hint, error) {
	all := EveryMix()
	right := all[slices.IndexFunc(all, m.isRight)]
	text := fmt.Sprintf("Try rock %d, paper %d and scissors %d, in twelfths.", right[rps.Rock], right[rps.Paper], right[rps.Scissors])
	return challenge.Hint{Text: text, Answer: right.String()}, nil
}

// Accepted implements challenge.Attempt.
func (m Mixing) Accepted() int {
	if m.Tried && m.isRight(m.Set) {
		return 1
	}
	return 0
}

// Work implements challenge.Attempt. A wrong mix stays set, for the player to go on from, but as one that was never tried.
func (m Mixing) Work() string {
	switch {
	case m.Accepted() > 0:
		return m.Set.String() + acceptedMark
	case m.Set == firstMix:
		return ""
	}
	return m.Set.String()
}
