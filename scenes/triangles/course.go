package triangles

import (
	"quartet/engine/challenge"
	"quartet/engine/triangles"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/triangles/board"
)

var lessons = &learn.Course{
	Course: course.Triangles, Today: "Find the best lines in one position.",
	Shelf: learn.Shelf{Title: "Puzzles", Noun: "Puzzle", Solved: "puzzles solved", About: func() string { return "They get harder as they go." }},
	Open:  openExercise, Picture: drawChallenge, GameComesFirst: true,
}

// learnersSeating gives the learner amber, whichever player they are.
func learnersSeating(attempt course.Attempt) board.Seating {
	return board.Seating{Names: [2]string{"You", "Opponent"}, Swapped: attempt.Player() == triangles.Second, Who: [2]art.Who{art.Person, art.Sage}}
}

func drawChallenge(p graph.Pen, c challenge.Challenge) {
	attempt := c.Begin("").(course.Attempt)
	board.DrawSmall(p, match.State{Game: attempt.Start, Swapped: learnersSeating(attempt).Swapped})
}
