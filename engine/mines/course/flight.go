package course

import (
	"context"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
)

// Assemble is the goal of a lesson: to put a script together from a few pieces, for a field in the sandbox.
type Assemble struct {
	// Pieces are each a step, or several with semicolons between them.
	Pieces []string
	// Answer is a right choice of pieces. So is any other that scores as much, and no more pieces are taken.
	Answer []string
	// Slice and Score are set if the lesson is about the slice, or the score's arithmetic, which are then shown.
	Slice, Score bool
}

// pieceMark stands between the pieces of saved work.
const pieceMark = "|"

// Begin implements challenge.Goal. The attempt is a Flight.
func (g Assemble) Begin(start timeline.Record, work string) (challenge.Attempt, error) {
	plan, err := kinds.Sandbox.Read(context.Background(), start)
	if err != nil {
		return nil, err
	}
	f := Flight{Goal: g, Run: fly(plan.Field, nil)}
	for piece := range strings.SplitSeq(work, pieceMark) {
		f, _ = challenge.Answer(context.Background(), f, piece) // one that is refused is left out
	}
	return f, nil
}

func fly(field *mines.Field, pieces []string) *mines.Run {
	plan := kinds.Plan{Field: field}
	for _, piece := range pieces {
		plan.Script += strings.ReplaceAll(piece, "; ", "\n") + "\n"
	}
	run, _ := plan.Run() // a test has flown every piece
	return run
}

// Flight is an attempt to assemble a script. An answer is one more piece.
type Flight struct {
	Goal Assemble
	// Chosen are the pieces so far, and Run is what they do.
	Chosen []string
	Run    *mines.Run
}

// Ended reports whether no more pieces can be added.
func (f Flight) Ended() bool {
	return len(f.Chosen) == len(f.Goal.Answer) || f.Run.Ending != mines.MinesLeft
}

// TakenBack returns the attempt with no pieces.
func (f Flight) TakenBack() Flight { return f.with(nil) }

func (f Flight) with(pieces []string) Flight {
	return Flight{Goal: f.Goal, Chosen: pieces, Run: fly(f.Run.Field, pieces)}
}

// Answer implements challenge.Attempt.
func (f Flight) Answer(_ context.Context, piece string) (challenge.Attempt, error) {
	if f.Ended() || !slices.Contains(f.Goal.Pieces, piece) {
		return nil, challenge.ErrNoAnswer
	}
	return f.with(append(slices.Clone(f.Chosen), piece)), nil
}

// Verdict implements challenge.Attempt.
func (f Flight) Verdict() challenge.Verdict {
	run, wanted := f.Run, f.with(f.Goal.Answer).Run.Score()
	last := run.Frames[run.Steps()]
	switch {
	case !f.Ended():
		return challenge.Verdict{}
	case run.Score() >= wanted:
		return challenge.Verdict{Standing: challenge.Right}
	case run.Ending == mines.MinePassed:
		mine, _ := run.Passed()
		return challenge.Wrongf("The mine that began as %c was %d km down, and step %d sank to it. It is marked *.",
			mines.Letter(mine.Depth), mine.Depth, run.Steps())
	case run.Ending == mines.MinesLeft:
		return challenge.Wrongf("That left %d of %s. A volley hits only the cells of its pattern, around the vessel.",
			last.Left, wording.Count(last.Tally.Mines, "mine"))
	case run.Ending == mines.ClearedEarly:
		return challenge.Wrongf("The field was clear after step %d, but the script went on. With steps to spare it scores only 1.", run.Steps())
	}
	return challenge.Wrongf("It scores %d: %d for the mines, less %d for volleys and %d for moves. Another scores %d.",
		run.Score(), last.Tally.Earned(), last.Tally.VolleyPenalty(), last.Tally.MovePenalty(), wanted)
}

// Hint implements challenge.Attempt.
func (f Flight) Hint(context.Context, int) (challenge.Hint, error) {
	answer, chosen := f.Goal.Answer, len(f.Chosen)
	if f.Ended() || !slices.Equal(f.Chosen, answer[:chosen]) {
		return challenge.Hint{Text: "Start again with Take back."}, nil
	}
	return challenge.Hint{Text: "Try " + answer[chosen] + ".", Answer: answer[chosen]}, nil
}

// Accepted implements challenge.Attempt.
func (f Flight) Accepted() int { return len(f.Chosen) }

// Work implements challenge.Attempt. No one piece of a wrong script is to blame, so none of it is kept.
func (f Flight) Work() string {
	if f.Verdict().Standing == challenge.Wrong {
		return ""
	}
	return strings.Join(f.Chosen, pieceMark)
}
