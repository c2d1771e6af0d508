package triangles

import (
	"context"

	"quartet/engine/challenge"
	"quartet/engine/triangles"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/puzzles"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// exercise shows an attempt at a lesson or a puzzle, line by line.
type exercise struct {
	env     contract.Env
	attempt course.Attempt
	picker  *board.Picker
	judging task.Task
	// shown is as much of the attempt as the board has drawn.
	shown board.Playback
	// chains stay on the board from the first hint, and ticked is the line that a hint gives away.
	chains bool
	ticked *triangles.Line
}

func openExercise(env contract.Env, _ challenge.Attempt) learn.Exercise {
	return &exercise{env: env, picker: board.NewPicker(env)}
}

func (e *exercise) Show(attempt challenge.Attempt) {
	e.attempt = attempt.(course.Attempt)
	e.picker.Reset()
	e.shown = board.NewPlayback(e.env, e.attempt.Game, 0, nil)
}

func (e *exercise) Attempt() challenge.Attempt { return e.attempt }

// The seconds between lines that are played out for the learner: within a run of triangles, and after a turn.
const briskCapture, briskTurn = 0.2, 0.55

// lookAtChains is the extra time, in seconds, to see the chains that an answer made before they are played out.
const lookAtChains = 1.0

func (e *exercise) Tick(float64) {
	if e.playingOut() {
		closed := e.shown.Game.Moves()[e.shown.Game.Len()-1].Closed
		e.shown.DueAt = e.shown.MovedAt + ui.Either(len(closed) > 0, briskCapture, briskTurn)
	}
	e.shown.Tick()
}

// playingOut reports whether the lines that are still to be drawn come after all that was asked.
func (e *exercise) playingOut() bool {
	return !e.shown.Done() && len(e.shown.Waiting) <= e.attempt.PlayedOut
}

func (e *exercise) Status() learn.Status {
	switch {
	case e.attempt.Mistake != nil:
		return learn.Status{Verdict: e.attempt.Verdict(), Replay: e.replay}
	case e.judging.Running():
		return learn.Status{Busy: true}
	case !e.shown.Done() && e.attempt.PlayedOut > 0:
		return learn.Status{Verdict: challenge.Verdict{Text: "Good. Now watch the rest played out."}, Busy: true}
	case !e.shown.Done():
		return learn.Status{Verdict: challenge.Verdict{Text: e.attempt.Verdict().Text}, Busy: true}
	case e.picker.Refusal() != "":
		return learn.Status{Refusal: e.picker.Refusal() + "."}
	}
	return learn.Status{Verdict: e.attempt.Verdict()}
}

func (e *exercise) replay() {
	m := e.attempt.Mistake
	e.shown = board.NewPlayback(e.env, m.Before, 0.8, m.Point(m.Punishment))
}

func (e *exercise) Mark(hint challenge.Hint) {
	e.ticked = nil
	line, err := triangles.ParseLine(hint.Answer)
	if err != nil { // the hint has been taken away
		return
	}
	e.picker.Reset()
	e.chains = puzzles.ThemeOf(e.attempt.Game.Board(), line) != puzzles.Take // they would only distract from a triangle in plain view
	if !hint.More {
		e.ticked = &line
	}
}

// answer draws the learner's line at once, and has it judged off the game loop.
func (e *exercise) answer(line triangles.Line) {
	before := e.attempt
	e.shown.Draw(line)
	e.judging.Start(e.env.Stage(), func(ctx context.Context) func() {
		after, _ := challenge.Answer(ctx, before, line.String()) // it fails only when the answer is dropped
		return func() {
			e.attempt = after
			if m := after.Mistake; m != nil {
				e.shown.Waiting = m.Point(m.Punishment)[1:]
			} else {
				e.shown.Waiting = after.Game.Moves()[before.Game.Len()+1:]
			}
			if after.PlayedOut > 0 && after.Chains {
				e.shown.DueAt += lookAtChains
			}
		}
	})
}

func (e *exercise) Screen(*graph.Node) layout.Screen {
	game, seats, mistake := e.shown.Game, learnersSeating(e.attempt), e.attempt.Mistake
	view := board.View{Game: game, Seating: seats, MovedAt: e.shown.MovedAt, OnLine: e.answer}
	view.Chains = e.attempt.Chains || e.chains || mistake != nil
	switch status := e.Status(); {
	case status.Busy:
		view.Typist = e.picker
	case status.Standing == challenge.Open:
		view.Picker, view.Better = e.picker, e.ticked
	case mistake != nil && game.Board().Has(mistake.Played()):
		view.Blunder = new(mistake.Played())
	}
	cards := seats.Cards(game, "To draw")
	if game.Len() == e.attempt.Start.Len() { // the learner did not see what earned an extra turn
		cards[0].Note = "To draw"
	}
	return layout.Screen{Stage: view.Build, Seats: &cards}
}
