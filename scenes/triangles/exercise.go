package triangles

import (
	"context"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// problem is a position in which the learner must draw best lines. Any best line is right.
type problem struct {
	Position string
	Until    until
	// Chains shows them from the start.
	Chains bool
}

// until says how long a problem goes on.
type until string

const (
	untilLine until = "line"
	// untilTurn lasts through the learner's turn and the opponent's answer.
	untilTurn until = "turn"
	// untilPoint lasts until taking and giving little is all that is left to do.
	untilPoint until = "point"
	untilEnd   until = "end"
)

func (p problem) game() triangles.Game {
	game, _ := triangles.ParseGame(p.Position) // a test has played it, or it was written from a game
	return game
}

// seating gives the learner amber, whichever player is to move.
func (p problem) seating() seating {
	return seating{[2]string{"You", "Opponent"}, p.game().Board().Turn() == triangles.Second, [2]art.Who{art.Person, art.Sage}}
}

func (p problem) Picture(pen graph.Pen) {
	drawPosition(pen, match.State{Game: p.game(), Swapped: p.seating().swapped})
}

// solvedMark ends the work on an exercise that is finished.
const solvedMark = "!"

func (p problem) Start(env contract.Env, work string) learn.Exercise {
	e := &exercise{problem: p, env: env, seats: p.seating(), picker: picker{env: env}, accepted: p.game()}
	lines, solved := strings.CutSuffix(work, solvedMark)
	game, err := triangles.ParseGame(lines)
	if followsOn := err == nil && game.Until(e.accepted.Len()).String() == e.accepted.String(); followsOn && (solved || e.isLearners(game.Board())) {
		e.accepted, e.solved = game, solved
	}
	e.shown = newPlayback(env, e.accepted, 0, nil)
	return e
}

// exercise is a problem being worked on, against best defence.
type exercise struct {
	problem
	env    contract.Env
	seats  seating
	picker picker
	search solver.Solver
	// thinking finds a hint, or while judging is set, the verdict on the learner's line.
	thinking task.Task
	judging  bool

	// accepted is the game with the learner's right lines and their answers, and shown what the board has of it.
	accepted triangles.Game
	shown    playback
	solved   bool
	mistake  *review.Mistake

	note string
	// hints counts the presses at this position: the first gives the idea, and the second the line.
	hints int
	hint  *triangles.Line
}

func (e *exercise) isLearners(b triangles.Board) bool {
	return !b.Over() && e.seats.side(b.Turn()) == 0
}

func (e *exercise) Work() string {
	if lines := e.accepted.String(); lines != e.Position {
		return lines + ui.Either(e.solved, solvedMark, "")
	}
	return ""
}

func (e *exercise) Tick(float64) { e.shown.tick() }

func (e *exercise) Verdict() learn.Verdict {
	switch m := e.mistake; {
	case m != nil:
		text := m.Why("you", "your opponent")
		if m.Swing() != "" {
			text += " That turns " + m.Swing() + "."
		}
		return learn.Verdict{Standing: learn.Wrong, Text: text, Replay: func() { e.shown = newPlayback(e.env, m.Before, 0.8, m.Point(m.Punishment)) }}
	case e.judging || !e.shown.done():
		return learn.Verdict{Standing: learn.Busy, Text: e.note}
	case e.solved:
		return learn.Verdict{Standing: learn.Right}
	case e.picker.refusal != "":
		return learn.Verdict{Text: e.picker.refusal + "."}
	}
	return learn.Verdict{Text: e.note, Hinted: e.hints > 1}
}

func (e *exercise) Retry() {
	e.picker.reset()
	e.mistake, e.shown = nil, newPlayback(e.env, e.accepted, 0, nil)
}

func (e *exercise) Hint() {
	b := e.accepted.Board()
	e.hints++
	e.picker.reset()
	e.thinking.Start(e.env.Stage(), func(ctx context.Context) func() {
		line, _ := review.Plainest(ctx, &e.search, b) // it fails only when the answer is dropped
		return func() {
			e.note, e.Chains = puzzles.ThemeOf(b, line).Advice()+" Hint again shows the line.", true
			if e.hints > 1 {
				e.note, e.hint = "The ticked line "+review.Explain(b, line)+".", &line
			}
		}
	})
}

// answer shows the learner's line at once, and then has it judged.
func (e *exercise) answer(line triangles.Line) {
	before := e.accepted
	e.shown.draw(line)
	e.judging, e.hints, e.hint, e.note = true, 0, nil, ""
	e.thinking.Start(e.env.Stage(), func(ctx context.Context) func() {
		// These fail only when the answer is dropped.
		if mistake, _ := review.Judge(ctx, &e.search, before, line); mistake != nil {
			return func() { e.judging, e.mistake, e.shown.waiting = false, mistake, mistake.Point(mistake.Punishment)[1:] }
		}
		game, solved := e.goOn(ctx, before, line)
		return func() {
			e.judging, e.accepted, e.solved, e.shown.waiting = false, game, solved, game.Moves()[before.Len()+1:]
			switch {
			case solved:
			case game.Len() > before.Len()+1:
				e.note = "Good. Now it is your turn again."
			case solver.OnOffer(game.Board()) > 0:
				e.note = "Good. You closed a triangle, so draw again."
			default:
				e.note = "Good. Nothing is left to take, but you must still draw: choose what to give."
			}
		}
	})
}

// goOn draws a best line and any answer to it, and reports whether that ends the problem.
func (e *exercise) goOn(ctx context.Context, game triangles.Game, line triangles.Line) (after triangles.Game, solved bool) {
	game, _ = game.Play(line)
	if e.Until == untilLine || e.isLearners(game.Board()) {
		return game, e.Until == untilLine
	}
	for !game.Board().Over() && !e.isLearners(game.Board()) {
		reply, err := review.Plainest(ctx, &e.search, game.Board())
		if err != nil {
			return game, false
		}
		game, _ = game.Play(reply)
	}
	if e.Until == untilPoint {
		left, _ := puzzles.Decisions(ctx, &e.search, game.Board())
		return game, left == 0
	}
	return game, e.Until == untilTurn || game.Board().Over()
}

func (e *exercise) Screen(*graph.Node) layout.Screen {
	game, open := e.shown.game, e.Verdict().Standing == learn.Open
	view := boardView{game: game, seating: e.seats, movedAt: e.shown.movedAt, chains: e.Chains || e.mistake != nil, onLine: e.answer}
	if open {
		view.picker = &e.picker
	} else if e.Verdict().Standing == learn.Busy {
		view.typist = &e.picker
	}
	view.overlay = func(p graph.Pen, g grid) {
		if e.hint != nil && open {
			g.drawBetter(p, *e.hint)
		}
		if e.mistake != nil && game.Board().Has(e.mistake.Played()) {
			g.drawBlunder(p, e.mistake.Played())
		}
	}
	cards := e.seats.cards(game, "To draw")
	if game.Len() == e.game().Len() { // the learner did not see what earned an extra turn
		cards[0].Note = "To draw"
	}
	return layout.Screen{Stage: view.build, Seats: &cards}
}
