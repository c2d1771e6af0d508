package mines

import (
	"testing"

	"quartet/engine/journey"
	"quartet/engine/mines/course"
	"quartet/engine/mines/missions"
	"quartet/engine/mines/solver"
	"quartet/scenes/dev/scenetest"
)

func TestTheJourneyIsWalkedToItsEnd(t *testing.T) {
	scenetest.WalkJourney(t, Game(), course.Journey(), "mission", func(p *scenetest.Player, stop journey.Stop) {
		best, _ := solver.Solve(t.Context(), missions.Designed()[missions.Place(stop.ID)].Field)
		sceneOf(p).missions.buffer.Insert(best.Script.String())
		p.App.Stage().Blur()
		p.Press("End")
	})
}
