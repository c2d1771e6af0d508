// Package challenge is what lesson steps, puzzles, missions, the player's own mistakes and Today's four
// have in common: a game to start from, a goal, a judge, and one way to give hints and stars.
package challenge

import (
	"context"
	"errors"
	"fmt"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// Challenge is one thing to do in one game.
type Challenge struct {
	Words
	// Start holds the kind of game, its set-up, and any moves that were made before the question.
	Start timeline.Record
	Goal  Goal
}

// Words are what a challenge says: before the answer, as the task, and after a right answer.
type Words struct{ Say, Do, Right string }

// Goal is what a challenge asks for. Each game has a type of its own, which is plain data.
type Goal interface {
	// Begin returns an attempt that goes on from as much of some saved work as makes sense.
	Begin(start timeline.Record, work string) (Attempt, error)
}

// Begin returns an attempt that goes on from some saved work, which may be empty.
func (c Challenge) Begin(work string) Attempt {
	attempt, err := c.Goal.Begin(c.Start, work)
	if err != nil { // no challenge comes from a user, and a test begins each one
		panic("a challenge is damaged: " + err.Error())
	}
	return attempt
}

// Attempt is a challenge as far as it has been answered, and the judge of what comes next. It is a
// value, so any of its methods may run off the game loop.
type Attempt interface {
	// Answer returns the attempt with one more answer, judged, and any opponent's reply to it.
	// It fails for text that is no answer here, and when ctx ends.
	Answer(ctx context.Context, answer string) (Attempt, error)
	Verdict() Verdict
	// Hint helps with the next answer, while the verdict is Open. earlier is how many have been given for it.
	Hint(ctx context.Context, earlier int) (Hint, error)
	// Accepted counts the answers that stand. A hint holds for as long as this stays the same.
	Accepted() int
	// Work is what is saved. It holds no wrong answer, so beginning again from it takes one back.
	Work() string
}

// ErrNoAnswer refuses text that answers nothing, and any answer once the verdict is in.
var ErrNoAnswer = errors.New("that is no answer here")

// Answer is Attempt.Answer for a caller that knows the attempt's type. On failure the attempt is unchanged.
func Answer[A Attempt](ctx context.Context, attempt A, answer string) (A, error) {
	next, err := attempt.Answer(ctx, answer)
	if err != nil {
		return attempt, err
	}
	return next.(A), nil
}

// Standing is how an attempt is going.
type Standing int

// An attempt is Open until it is Right or Wrong.
const (
	Open Standing = iota
	Right
	Wrong
)

// Verdict is what the judge says of an attempt.
type Verdict struct {
	Standing Standing
	// Text explains a wrong answer, or says how far the right ones have come. It may be empty.
	Text string
	// Stars, if set, is the most that a right answer earns.
	Stars int
	// Claims are any records that a right answer earns besides its stars.
	Claims []library.Claim
}

// Wrongf returns the verdict on a wrong answer.
func Wrongf(format string, args ...any) Verdict {
	return Verdict{Standing: Wrong, Text: fmt.Sprintf(format, args...)}
}

// Hint is help with one answer.
type Hint struct {
	Text string `json:"text"`
	// Answer is one that the judge accepts, if there is any from here. Text may give it away, or only lead to it.
	Answer string `json:"answer,omitempty"`
	// More is set if another hint would say more.
	More bool `json:"more,omitempty"`
}
