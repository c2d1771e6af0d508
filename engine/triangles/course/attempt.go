package course

import (
	"context"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// Attempt is a position being played against best defence. An answer is a line, as in 0011.
type Attempt struct {
	Goal
	// Start is the game as the player found it, and Game adds their right lines and the replies.
	Start, Game triangles.Game
	// Mistake is set after a line that is not a best one.
	Mistake *review.Mistake
	// PlayedOut counts the lines at the end of Game that the last answer had drawn for both sides, once nothing was left to ask.
	PlayedOut int
	solved    bool
	// note follows a right line that does not end the challenge.
	note string
}

// solvedMark ends the work on a challenge that is finished.
const solvedMark = "!"

// Begin implements challenge.Goal.
func (g Goal) Begin(start timeline.Record, work string) (challenge.Attempt, error) {
	loaded, err := kinds.Triangles.Load(context.Background(), start, nil)
	if err != nil {
		return nil, err
	}
	first := loaded.State().Game
	a := Attempt{Goal: g, Start: first, Game: first}
	lines, solved := strings.CutSuffix(work, solvedMark)
	saved, err := triangles.ParseGame(lines)
	followsOn := err == nil && saved.Until(first.Len()).String() == first.String()
	if followsOn && (solved || a.isPlayersTurn(saved.Board())) {
		a.Game, a.solved = saved, solved
	}
	return a, nil
}

// Player returns whose lines are asked for.
func (a Attempt) Player() triangles.Player { return a.Start.Board().Turn() }

func (a Attempt) isPlayersTurn(b triangles.Board) bool { return !b.Over() && b.Turn() == a.Player() }

// Answer implements challenge.Attempt.
func (a Attempt) Answer(ctx context.Context, answer string) (challenge.Attempt, error) {
	line, err := triangles.ParseLine(answer)
	if err != nil || a.Verdict().Standing != challenge.Open {
		return nil, challenge.ErrNoAnswer
	}
	drawn, err := a.Game.Play(line)
	if err != nil {
		return nil, err
	}
	search := solver.Borrow()
	defer search.Return()
	a.Mistake, err = review.Judge(ctx, search, a.Game, line)
	if a.Lenient && a.Mistake != nil && !a.Mistake.Seen() {
		a.Mistake = nil
	}
	if err != nil || a.Mistake != nil {
		return a, err
	}
	a.Game, a.solved, err = a.reply(ctx, search, drawn)
	if err == nil && a.solved && (a.Finish || a.Until == UntilPoint) {
		asked := a.Game.Len()
		a.Game, err = playBestWhile(ctx, search, a.Game, func(triangles.Board) bool { return true })
		a.PlayedOut = a.Game.Len() - asked
	}
	switch {
	case a.Game.Len() > drawn.Len():
		a.note = "Good. Now it is your turn again."
	case solver.OnOffer(a.Game.Board()) > 0:
		a.note = "Good. You closed a triangle, so draw again."
	default:
		a.note = "Good. Nothing is left to take, but you must still draw: choose what to give."
	}
	return a, err
}

// reply draws the opponent's answer to a best line, if it is their turn, and reports whether the goal is reached.
func (a Attempt) reply(ctx context.Context, search *solver.Solver, game triangles.Game) (after triangles.Game, solved bool, err error) {
	if a.Until == UntilLine || a.isPlayersTurn(game.Board()) {
		return game, a.Until == UntilLine, nil
	}
	game, err = playBestWhile(ctx, search, game, func(b triangles.Board) bool { return !a.isPlayersTurn(b) })
	if err != nil {
		return game, false, err
	}
	if a.Until == UntilPoint {
		left, err := puzzles.Decisions(ctx, search, game.Board())
		return game, left == 0, err
	}
	return game, a.Until == UntilTurn || game.Board().Over(), nil
}

// playBestWhile draws best lines until the game is over, or goOn says no.
func playBestWhile(ctx context.Context, search *solver.Solver, game triangles.Game, goOn func(triangles.Board) bool) (triangles.Game, error) {
	for !game.Board().Over() && goOn(game.Board()) {
		line, err := review.Plainest(ctx, search, game.Board())
		if err != nil {
			return game, err
		}
		game, _ = game.Play(line) // the solver's lines are legal
	}
	return game, nil
}

// Verdict implements challenge.Attempt.
func (a Attempt) Verdict() challenge.Verdict {
	switch {
	case a.solved:
		return challenge.Verdict{Standing: challenge.Right}
	case a.Mistake == nil:
		return challenge.Verdict{Text: a.note}
	}
	why := a.Mistake.Why("you", "your opponent")
	if swing := a.Mistake.Swing(); swing != "" {
		why += " That turns " + swing + "."
	}
	return challenge.Verdict{Standing: challenge.Wrong, Text: why}
}

// Hint implements challenge.Attempt. The first gives the idea, and the second the line.
func (a Attempt) Hint(ctx context.Context, earlier int) (challenge.Hint, error) {
	search := solver.Borrow()
	defer search.Return()
	board := a.Game.Board()
	line, err := review.Plainest(ctx, search, board)
	switch {
	case err != nil:
		return challenge.Hint{}, err
	case earlier == 0:
		advice, err := puzzles.Advise(ctx, search, board, line)
		return challenge.Hint{Text: advice + " Hint again shows the line.", Answer: line.String(), More: true}, err
	}
	return challenge.Hint{Text: "The ticked line " + review.Explain(board, line) + ".", Answer: line.String()}, nil
}

// Accepted implements challenge.Attempt. It counts the replies too.
func (a Attempt) Accepted() int { return a.Game.Len() - a.Start.Len() }

// Work implements challenge.Attempt. It is the whole game so far.
func (a Attempt) Work() string {
	switch {
	case a.Accepted() == 0:
		return ""
	case a.solved:
		return a.Game.String() + solvedMark
	}
	return a.Game.String()
}
