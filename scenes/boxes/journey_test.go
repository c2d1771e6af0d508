package boxes

import (
	"testing"

	"quartet/engine/boxes/course"
	"quartet/engine/journey"
	"quartet/scenes/dev/scenetest"
)

func TestTheJourneyIsWalkedToItsEnd(t *testing.T) {
	scenetest.WalkJourney(t, Game(), course.Journey(), "draft", func(p *scenetest.Player, _ journey.Stop) {
		game := p.App.Open("boxes").(*scene).draft.game
		for !game.State().Over() { // the journey's deals are won by best play
			p.Until("a turn", func() bool { return game.PersonToMove() || game.State().Over() })
			if !game.State().Over() {
				pickToken(p, game.State().Best().Index)
			}
		}
	})
}
