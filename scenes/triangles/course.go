package triangles

import (
	"context"
	"fmt"
	"sync"

	"quartet/assets"
	"quartet/engine/library/daily"
	"quartet/engine/triangles"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/ui"
)

var course = &learn.Course{
	Game: "triangles", Lessons: learn.Lessons[problem](assets.TrianglesLessons),
	Puzzles: learn.Shelf{
		Title: "Puzzles", Noun: "Puzzle", Solved: "puzzles solved", About: func() string { return "They get harder as they go." },
		Units: sync.OnceValue(func() (units []learn.Unit) {
			for i, puzzle := range puzzles.All() {
				title, words, task := pose(puzzle)
				units = append(units, learn.Puzzle(i, title, words, task))
			}
			return units
		}),
	},
	Daily: func(ctx context.Context, day daily.Day) learn.Step {
		puzzle, _ := puzzles.Find(ctx, new(solver.Solver), day.Seed()) // it fails only when the answer is dropped
		_, words, task := pose(puzzle)
		return learn.Step{Words: words, Start: task.Start}
	},
}

// pose keeps the theme back until the puzzle is solved.
func pose(puzzle puzzles.Puzzle) (title string, words learn.Words, task problem) {
	other := triangles.Standard().Triangles() - puzzle.Score
	result := ui.Either(puzzle.Score > other, "win", "tie")
	return "Play to " + result, learn.Words{
		Say:   fmt.Sprintf("You are amber, and your opponent makes no mistakes. The best lines %s %d–%d.", result, puzzle.Score, other),
		Do:    "Draw the best line.",
		Right: fmt.Sprintf("The idea: %s. From here, plain play takes you to %d–%d.", puzzle.Theme, puzzle.Score, other),
	}, problem{Position: puzzle.Position, Until: untilPoint}
}
