package scenetest

import (
	"fmt"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// WalkJourney takes a new player from the first stop of a journey to its ending, by the button that each result offers.
// noun is the game's word for a puzzle. play does a rival's or a mission's stop on the screen.
func WalkJourney(t *testing.T, game contract.Game, j *journey.Journey, noun string, play func(*Player, journey.Stop)) {
	p := Open(t, game)
	p.Tap("Journey")
	p.Expect(fmt.Sprintf("0 of %d stops", j.End()), j.Chapters[0])
	p.Press("Enter")
	for place, stop := range j.Stops {
		p.Await(stop.Title)
		if stop.Rival != nil || stop.Rating == challenge.Mission {
			play(p, stop)
		} else {
			p.followHints(stop.Unit)
			p.App.Follow("#scene=" + game.ID + "&learn=" + stop.ID)
		}
		onwards := labelTo(j, place+1, noun)
		p.Until(stop.ID+" to offer "+onwards, func() bool { return p.Has(onwards) })
		if done := j.Done(p.App.Library()); done != place+1 {
			t.Fatalf("after %s, %d stops are done", stop.ID, done)
		}
		p.Wait(graph.DoubleClick)
		p.Tap(onwards)
	}
	p.Expect(j.Ending, fmt.Sprintf("%d of %[1]d stops", j.End()))
	for _, size := range Sizes {
		p.App.Resize(size, 1)
		p.Wait(2)
		p.ExpectTidy()
	}
	p.Restart()
	p.Tap(game.Title + ": journey")
	p.Await(j.Ending)
}

func labelTo(j *journey.Journey, place int, noun string) string {
	switch {
	case place == j.End():
		return "Journey's end"
	case j.Stops[place].Rival != nil:
		return "Play " + j.Stops[place].Title
	case j.Stops[place].Rating == challenge.Lesson:
		return "Next lesson"
	}
	return "Next " + noun
}

// followHints answers a unit's last step off the screen, so that it next opens solved. Other tests play every step on it.
func (p *Player) followHints(unit challenge.Unit) {
	sitting := challenge.Sit(p.App.Library(), unit)
	sitting.GoTo(len(unit.Steps) - 1)
	for attempt := sitting.Attempt(); !sitting.Solved; sitting.Note(attempt, attempt.Verdict()) {
		hint, err := attempt.Hint(p.T.Context(), 0)
		if err == nil {
			attempt, err = attempt.Answer(p.T.Context(), hint.Answer)
		}
		if err != nil {
			p.T.Fatal(unit.ID, err)
		}
	}
}
