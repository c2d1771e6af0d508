package triangleboard

import (
	"context"
	"fmt"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/task"
	"quartet/scenes/internal/ui"
)

// analyst values positions in the background, and remembers the answers.
type analyst struct {
	env    contract.Env
	task   task.Task
	solver solver.Solver
	known  map[triangles.Board]solver.Analysis
}

func newAnalyst(env contract.Env) *analyst {
	return &analyst{env: env, known: map[triangles.Board]solver.Analysis{}}
}

// need starts on a position, unless it is known or another is in hand. Call it until it reports true.
func (a *analyst) need(board triangles.Board) bool {
	const budget, mostKept = 600 * time.Millisecond, 1000
	_, known := a.known[board]
	if !known && !a.task.Running() {
		a.task.Start(a.env.Stage(), func(ctx context.Context) func() {
			analysis, _ := a.solver.Analyse(ctx, board, budget) // it fails only when the answer is dropped
			return func() {
				if len(a.known) == mostKept {
					clear(a.known)
				}
				a.known[board] = analysis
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

// lead returns by how much the first player ends ahead from a position.
func (a *analyst) lead(board triangles.Board) (lead int, exact, known bool) {
	analysis, known := a.known[board]
	return review.Lead(board, analysis.Value()), analysis.Exact, known
}

// loss returns how many triangles a game's line gave away, as far as is known.
func (a *analyst) loss(game triangles.Game, index int) (lost int, exact bool) {
	analysis := a.known[game.Until(index).Board()]
	return analysis.GivesAway(game.Moves()[index].Line), analysis.Exact
}

// better returns a best line in place of one that is known to have given triangles away.
func (a *analyst) better(game triangles.Game, index int) triangles.Line {
	return a.known[game.Until(index).Board()].Moves[0].Line
}

// verdict judges a game's line in a sentence or two.
func (a *analyst) verdict(game triangles.Game, index int) string {
	if _, known := a.known[game.Until(index).Board()]; !known {
		return "Working it out…"
	}
	lost, exact := a.loss(game, index)
	subject := fmt.Sprintf("Line %d, %v,", index+1, game.Moves()[index].Line)
	if lost == 0 {
		return subject + ui.Either(exact, " was a best line.", " seems sound (an estimate).")
	}
	return fmt.Sprintf("%s gave away %s%s. %v was better.", subject, ui.Count(lost, "triangle"), ui.Either(exact, "", " (an estimate)"), a.better(game, index))
}

// hint returns a best line and what it does.
func (a *analyst) hint(board triangles.Board, seats seating) (triangles.Line, string) {
	analysis := a.known[board]
	line := bots.Greediest(board, analysis.Best())[0] // of equals, the plainest is easiest to learn from
	lead, exact, _ := a.lead(board)
	return line, fmt.Sprintf("%v %s. %s", line, review.Explain(board, line), seats.outlook(board.Size(), lead, exact))
}
