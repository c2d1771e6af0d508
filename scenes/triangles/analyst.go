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
	// everything is set when the player wants the opening's mistakes too, which nobody could have seen.
	everything bool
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
		if _, exact, _ := a.lead(game.Until(n)); !exact && !a.need(game.Until(n).Board()) {
			return
		}
	}
}

// needVerdict starts on what verdict needs: the game's review, and an estimate for a line that comes before that is exact.
func (a *analyst) needVerdict(game triangles.Game, index int) {
	a.needReview(game)
	if reviewed, known := a.reviewOf(game); known && !reviewed.Knows(max(0, index)) {
		a.need(game.Until(index).Board())
	}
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
	return r.Until(lines), true
}

// mistake is nil for a best line, for one that has not been reviewed, and for one that the coach passes over.
func (a *analyst) mistake(game triangles.Game, index int) *review.Mistake {
	reviewed, known := a.reviewOf(game.Until(index + 1))
	if !known || reviewed.Mistakes[index] == nil || !a.everything && !reviewed.Mistakes[index].Seen() {
		return nil
	}
	return reviewed.Mistakes[index]
}

// isReviewed reports whether the review has a verdict on a line. Otherwise there is at most its position's analysis.
func (a *analyst) isReviewed(game triangles.Game, index int) bool {
	reviewed, known := a.reviewOf(game.Until(index + 1))
	return known && reviewed.Knows(index)
}

// passesOver reports whether a line is one of the opening's, and is left unjudged.
func (a *analyst) passesOver(game triangles.Game, index int) bool {
	if a.everything || a.mistake(game, index) != nil {
		return false
	}
	if a.isReviewed(game, index) {
		return index < a.reviewed.Opening
	}
	return !review.CouldBeSeen(game.Until(index).Board(), game.Moves()[index].Line)
}

// lead returns by how much the first player ends ahead after a game's lines.
func (a *analyst) lead(game triangles.Game) (lead int, exact, known bool) {
	if reviewed, known := a.reviewOf(game); known && reviewed.Knows(game.Len()) {
		return reviewed.Margins[game.Len()], true, true
	}
	analysis, known := a.known[game.Board()]
	return review.Lead(game.Board(), analysis.Value()), analysis.Exact, known
}

// loss returns how many triangles a game's line gave away, as far as is known. It is 0 for a line that is passed over.
func (a *analyst) loss(game triangles.Game, index int) (lost int, exact bool) {
	if mistake := a.mistake(game, index); mistake != nil {
		return mistake.Lost(), true
	}
	if a.isReviewed(game, index) {
		return 0, true
	}
	analysis := a.known[game.Until(index).Board()]
	lost = analysis.GivesAway(game.Moves()[index].Line)
	if lost > 0 && a.passesOver(game, index) {
		return 0, analysis.Exact
	}
	return lost, analysis.Exact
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
	if mistake := a.mistake(game, index); mistake != nil {
		return blame(mistake) + " " + seats.Reason(mistake)
	}
	if a.passesOver(game, index) {
		return fmt.Sprintf("Line %d is in the opening, where nobody can count it out, and shows no mistake that a person could see.", index+1)
	}
	if _, analysed := a.known[game.Until(index).Board()]; !analysed && !a.isReviewed(game, index) {
		return "Working it out…"
	}
	lost, exact := a.loss(game, index)
	switch {
	case lost == 0 && exact:
		return fmt.Sprintf("Line %d was a best line. It %s.", index+1, review.Explain(game.Until(index).Board(), game.Moves()[index].Line))
	case lost == 0:
		return fmt.Sprintf("Line %d seems sound (an estimate).", index+1)
	}
	harm := "cost " + wording.Count(lost, "triangle") + " in the end"
	return fmt.Sprintf("Line %d, in red, %s%s. The ticked line was better.", index+1, harm, ui.Either(exact, "", " (an estimate)"))
}

// blame says what a mistake did to its player's final score.
func blame(mistake *review.Mistake) string {
	harm := "cost " + wording.Count(mistake.Lost(), "triangle") + " in the end"
	if swing := mistake.Swing(); swing != "" {
		harm = "turned " + swing
	}
	punished, best := mistake.Scores()
	all := mistake.Before.Board().Size().Triangles()
	return fmt.Sprintf("Line %d, in red, %s: with best play %d–%d, not %d–%d.", mistake.Before.Len()+1, harm, punished, all-punished, best, all-best)
}

// hint returns a best line and what it does.
func (a *analyst) hint(position triangles.Board, seats board.Seating) (triangles.Line, string) {
	analysis := a.known[position]
	line := bots.Greediest(position, analysis.Best())[0] // of equals, the plainest is easiest to learn from
	return line, fmt.Sprintf("%v %s. %s", line, review.Explain(position, line), seats.Outlook(position.Size(), review.Lead(position, analysis.Value()), analysis.Exact))
}
