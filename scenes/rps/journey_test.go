package rps

import (
	"testing"

	"quartet/engine/journey"
	"quartet/engine/rps/course"
	"quartet/engine/timeline"
	"quartet/scenes/dev/scenetest"
)

func TestTheJourneyIsWalkedToItsEnd(t *testing.T) {
	chance := timeline.Chance(1)
	scenetest.WalkJourney(t, Game(), course.Journey(), "machine", func(p *scenetest.Player, stop journey.Stop) {
		for { // chance beats the champion nearly half of the time
			for range 50 {
				p.Type(string("rps"[chance.IntN(3)]))
			}
			p.Until("the result", func() bool { return p.Has("Play again") })
			if stop.Done(p.App.Library()) {
				return
			}
			p.Find("The journey")
			p.Tap("Play again")
		}
	})
}

func TestTheMachinesToCrackAreOnTheMenuAndOnAMachinesCard(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.Tap("Rock paper scissors: crack a machine")
	p.Await("0 of 12 machines cracked")
	p.App.Follow("#game=machine&seats=person,machine&rounds=1&machine=0;s0,0,0&moves=rs")
	p.Until("the result", func() bool { return p.Has("Machines to crack") })
	p.Tap("Machines to crack")
	p.Await("0 of 12 machines cracked")
}
