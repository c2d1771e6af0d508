package mines

import (
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/mines/course"
	"quartet/scenes/dev/scenetest"
)

// wrongPieces returns a choice of pieces that goes on from a flight and is wrong, if there is one.
func wrongPieces(t *testing.T, f course.Flight) []string {
	if f.Verdict().Standing == challenge.Wrong {
		return f.Chosen
	}
	for _, piece := range f.Goal.Pieces {
		if next, err := challenge.Answer(t.Context(), f, piece); err == nil {
			if pieces := wrongPieces(t, next); pieces != nil {
				return pieces
			}
		}
	}
	return nil
}

func TestEveryLessonIsPlayedThrough(t *testing.T) {
	scenetest.PlayLessons(t, Game(), 4, func(p *scenetest.Player, step challenge.Challenge) {
		flight := step.Begin("").(course.Flight)
		p.Tap(wrongPieces(t, flight)...)
		p.ExpectWrong()
		p.Tap(flight.Goal.Answer...)
	})
}

func TestALessonsHintFollowsThePiecesAndTheyOutlastARestart(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("#scene=mines&learn=slice")
	p.Tap("south", "Hint")
	p.Await("Start again with Take back.")
	p.Tap("Take back", "Hint")
	p.Await("Try north.")
	p.Tap("north")
	p.Wait(0.1)
	p.ExpectNot("Try north.")
	p.Restart()
	p.Tap("Mine clearing")
	p.Await("Script: north")
}
