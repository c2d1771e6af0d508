package triangles

import (
	"context"
	"fmt"
	"slices"
	"time"

	"quartet/engine/text/wording"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// analyst values positions in the background, and remembers the answers.
type analyst struct {
	env    contract.Env
	task   task.Task
	solver solver.Solver
	known  map[triangles.Board]solver.Analysis
	// reviewed is the last game that the coach went through, if there has been one.
	reviewed *review.Review
}

func newAnalyst(env contract.Env) *analyst {
	return &analyst{env: env, known: map[triangles.Board]solver.Analysis{}}
}

// need starts on a position, unless it is known or another is in hand. Call it until it reports true.
func (a *analyst) need(position triangles.Board) bool {
	const budget, mostKept = 600 * time.Millisecond, 1000
	_, known := a.known[position]
	if !known && !a.task.Running() {
		a.task.Start(a.env.Stage(), func(ctx context.Context) func() {
			analysis, _ := a.solver.Analyse(ctx, position, budget) // it fails only when the answer is dropped
			return func() {
				if len(a.known) == mostKept {
					clear(a.known)
				}
				a.known[position] = analysis
			}
		})
	}
	return known
}

// needAll works from the end of a game backwards, where each position helps with the one before.
func (a *analyst) needAll(game triangles.Game) {
	for n := game.Len(); n >= 0; n-- {
		if !a.need(game.Until(n).Board()) {
			return
		}
	}
}

// needVerdict starts on what verdict needs: the whole game's review, or on a board that is not solved, one position.
func (a *analyst) needVerdict(game triangles.Game, index int) {
	if !solver.Solved(game.Board().Size()) {
		a.need(game.Until(index).Board())
		return
	}
	a.needReview(game)
}

// needReview starts on a game's review, unless it is known or other work is in hand.
func (a *analyst) needReview(game triangles.Game) {
	if _, known := a.reviewOf(game); !known && !a.task.Running() {
		a.task.Start(a.env.Stage(), func(ctx context.Context) func() {
			reviewed, _ := review.Of(ctx, &a.solver, game) // it fails only when the answer is dropped
			return func() { a.reviewed = &reviewed }
		})
	}
}

// reviewOf knows the game that was reviewed last, and each beginning of it.
func (a *analyst) reviewOf(game triangles.Game) (review.Review, bool) {
	r, lines := a.reviewed, game.Len()
	sameLine := func(a, b triangles.Move) bool { return a.Line == b.Line }
	if r == nil || r.Game.Until(lines).Board() != game.Board() || !slices.EqualFunc(r.Game.Until(lines).Moves(), game.Moves(), sameLine) {
		return review.Review{}, false
	}
	return review.Review{Game: game, Margins: r.Margins[:lines+1], Mistakes: r.Mistakes[:lines]}, true
}

// mistake is nil for a best line, and for one that has not been reviewed.
func (a *analyst) mistake(game triangles.Game, index int) *review.Mistake {
	if reviewed, known := a.reviewOf(game.Until(index + 1)); known {
		return reviewed.Mistakes[index]
	}
	return nil
}

// lead returns by how much the first player ends ahead after a game's lines.
func (a *analyst) lead(game triangles.Game) (lead int, exact, known bool) {
	if reviewed, known := a.reviewOf(game); known {
		return reviewed.Margins[game.Len()], true, true
	}
	analysis, known := a.known[game.Board()]
	return review.Lead(game.Board(), analysis.Value()), analysis.Exact, known
}

// loss returns how many triangles a game's line gave away, as far as is known.
func (a *analyst) loss(game triangles.Game, index int) (lost int, exact bool) {
	if mistake := a.mistake(game, index); mistake != nil {
		return mistake.Lost(), true
	}
	analysis := a.known[game.Until(index).Board()]
	return analysis.GivesAway(game.Moves()[index].Line), analysis.Exact
}

// markMistake points at a line that is known to have given triangles away, and at a better one.
func (a *analyst) markMistake(view *board.View, index int) {
	view.Blunder = new(view.Game.Moves()[index].Line)
	if mistake := a.mistake(view.Game, index); mistake != nil {
		view.Better = new(mistake.Better())
	} else {
		view.Better = new(a.known[view.Game.Until(index).Board()].Moves[0].Line)
	}
}

// verdict judges a game's line in a few sentences. It goes with markMistake.
func (a *analyst) verdict(game triangles.Game, index int, seats board.Seating) string {
	_, reviewed := a.reviewOf(game.Until(index + 1))
	if _, analysed := a.known[game.Until(index).Board()]; !reviewed && !analysed {
		return "Working it out…"
	}
	lost, exact := a.loss(game, index)
	mistake, harm := a.mistake(game, index), "gave away "+wording.Count(lost, "triangle")
	switch {
	case lost == 0:
		return fmt.Sprintf("Line %d %s.", index+1, ui.Either(exact || reviewed, "was a best line", "seems sound (an estimate)"))
	case mistake == nil:
		return fmt.Sprintf("Line %d, in red, %s%s. The ticked line was better.", index+1, harm, ui.Either(exact, "", " (an estimate)"))
	case mistake.Swing() != "":
		harm = "turned " + mistake.Swing()
	}
	return fmt.Sprintf("Line %d, in red, %s; the ticked line was better. %s", index+1, harm, seats.Why(mistake))
}

// hint returns a best line and what it does.
func (a *analyst) hint(position triangles.Board, seats board.Seating) (triangles.Line, string) {
	analysis := a.known[position]
	line := bots.Greediest(position, analysis.Best())[0] // of equals, the plainest is easiest to learn from
	return line, fmt.Sprintf("%v %s. %s", line, review.Explain(position, line), seats.Outlook(position.Size(), review.Lead(position, analysis.Value()), analysis.Exact))
}
