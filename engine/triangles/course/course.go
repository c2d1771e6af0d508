// Package course holds the lessons and puzzles of Triangles, makes more from the player's own mistakes, and judges them.
package course

import (
	"context"
	"fmt"
	"sync"

	"quartet/assets"
	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
)

const gameID = "triangles"

// Triangles is all that the game sets.
var Triangles = &challenge.Course{
	Game:    gameID,
	Lessons: challenge.ReadLessons[Goal](gameID, assets.TrianglesLessons),
	Puzzles: sync.OnceValue(readPuzzles),
	Daily:   findDaily,
}

func readPuzzles() (units []challenge.Unit) {
	for i, puzzle := range puzzles.All() {
		units = append(units, challenge.NewPuzzle(gameID, challenge.PuzzleID(i), "Play to "+outcome(puzzle), pose(puzzle)))
	}
	return units
}

func findDaily(ctx context.Context, day daily.Day, level daily.Level) (challenge.Unit, error) {
	search := solver.Borrow()
	defer search.Return()
	puzzle, err := puzzles.Graded(ctx, search, day.Seed(), level)
	return challenge.NewDaily(gameID, day, level, pose(puzzle)), err
}

func outcome(puzzle puzzles.Puzzle) string {
	if 2*puzzle.Score > triangles.Standard().Triangles() {
		return "win"
	}
	return "tie"
}

// pose keeps the theme back until the puzzle is solved.
func pose(puzzle puzzles.Puzzle) challenge.Challenge {
	score := fmt.Sprintf("%d–%d", puzzle.Score, triangles.Standard().Triangles()-puzzle.Score)
	return challenge.Challenge{
		Words: challenge.Words{
			Say:   fmt.Sprintf("You are amber, and your opponent makes no mistakes. The best lines %s %s.", outcome(puzzle), score),
			Do:    "Draw the best line.",
			Right: fmt.Sprintf("The idea: %s. It %ss %s.", puzzle.Theme, outcome(puzzle), score),
		},
		Start: timeline.Record{Label: timeline.Label{Kind: kinds.Triangles.ID}, Moves: puzzle.Position},
		Goal:  Goal{Until: UntilPoint},
	}
}

// Goal asks for best lines against best defence. Any best line is right.
type Goal struct {
	Until Until
	// Finish has the rest of the game played out once the goal is reached, so that the gain is seen. UntilPoint always does.
	Finish bool
	// Lenient also accepts a line whose mistake nobody could have seen.
	Lenient bool
	// Chains shows them from the start.
	Chains bool
}

// Until says how long a challenge goes on.
type Until string

// How long a challenge may go on.
const (
	UntilLine  Until = "line"  // for one line
	UntilTurn  Until = "turn"  // through the player's turn and the opponent's answer
	UntilPoint Until = "point" // until taking and giving little is all that is left, which is then played out
	UntilEnd   Until = "end"   // to the end of the game
)
