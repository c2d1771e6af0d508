// Package puzzles holds Triangles positions in which nearly every line is wrong, and finds more.
package puzzles

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/assets"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

//go:generate go run ./internal/genpuzzles ../../../assets/puzzles/triangles.json

// Puzzle is a position on the standard board, for the player to move.
type Puzzle struct {
	Position string `json:"position"`
	Theme    Theme  `json:"theme"`
	// Solutions are all the best first lines.
	Solutions []string `json:"solutions"`
	// Score is the mover's at the end, with best play.
	Score int `json:"score"`
}

// Game returns the lines that lead to the puzzle.
func (p Puzzle) Game() triangles.Game {
	game, _ := triangles.ParseGame(p.Position) // it was written from a game
	return game
}

// All returns the puzzles, easiest first.
func All() (all []Puzzle) {
	if err := json.Unmarshal(assets.TrianglesPuzzles, &all); err != nil {
		panic("the embedded puzzles are damaged: " + err.Error())
	}
	return all
}

// Decisions plays a game out, best line against best line, and counts the mover's turns to draw at which
// Greedy could go wrong. At none, a puzzle's point has been made. It fails only when ctx ends.
func Decisions(ctx context.Context, search *solver.Solver, b triangles.Board) (count int, err error) {
	for player := b.Turn(); !b.Over(); {
		if b.Turn() == player {
			if tricky, _ := greedyCanErr(ctx, search, b); tricky { // if it fails, so does the next search
				count++
			}
		}
		line, err := review.Plainest(ctx, search, b)
		if err != nil {
			return 0, err
		}
		b, _, _ = b.Draw(line)
	}
	return count, nil
}

// greedyCanErr reports whether any line that Greedy might draw is not a best one.
func greedyCanErr(ctx context.Context, search *solver.Solver, b triangles.Board) (bool, error) {
	best, err := search.Best(ctx, b)
	isWrong := func(line triangles.Line) bool {
		return !slices.ContainsFunc(best, func(r solver.Rated) bool { return r.Line == line })
	}
	return slices.ContainsFunc(bots.Greediest(b, b.Legal()), isWrong), err
}
