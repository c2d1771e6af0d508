package triangles

import (
	"testing"

	"quartet/engine/journey"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/solver"
	"quartet/scenes/dev/scenetest"
)

func TestTheJourneyIsWalkedToItsEnd(t *testing.T) {
	scenetest.WalkJourney(t, Game(), course.Journey(), "puzzle", func(p *scenetest.Player, _ journey.Stop) {
		game := p.App.Open("triangles").(*scene).play.game
		var search solver.Solver
		for !game.State().Board().Over() { // the first player wins with best play
			p.Until("a turn", func() bool { return game.PersonToMove() || game.State().Board().Over() })
			if b := game.State().Board(); !b.Over() {
				best, _ := search.Best(t.Context(), b)
				p.Type(best[0].Line.String())
				p.Wait(1)
			}
		}
	})
}

func TestThePathIsFollowedByKeysAndByTouch(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Journey")
		p.Press("Right", "Down")
		p.Expect("Random", "Win a game")
		p.Press("PageDown", "Enter")
		p.Await("Lesson 2 of")
		p.Press("Escape")
		p.Tap("Previous chapter")
		p.Wait(0.4)
		p.Tap("Where I am")
		p.Wait(0.4)
		p.Find("Start lesson 2")
		from := p.Find("Lesson 2").Centre()
		p.Drag(from, from.Plus(-40, -40))
		p.Wait(0.4)
		if p.Find("Lesson 2").Centre() == from {
			t.Error("the path did not follow a finger")
		}
		p.Tap("Lesson 3")
		p.Find("Start lesson 3")
		p.Wait(0.4)
		p.Tap("Lesson 3")
		p.Await("Lesson 3 of")
	})
}

func TestARivalsStopGoesOnWithTheGameThatIsUnderWay(t *testing.T) {
	p := openUnit(t, "rival-hare")
	p.Type("0011")
	p.Tap("Journey")
	p.App.Follow("#scene=triangles&learn=rival-hare")
	p.Await("Lines drawn: 0011")
	p.App.Follow("#scene=triangles&learn=rival-mole")
	p.Await(characterOf(bots.Mole).meeting)
}

func TestWhatTheJourneyShowsCanBeShared(t *testing.T) {
	for id, words := range map[string]string{"loops": "Lesson 7 of", "puzzle-100": "Puzzle 100 of", "journey": "Chapter 1 of", "puzzles": "Sacrifice one"} {
		link := openUnit(t, id).Link()
		if link != "#scene=triangles&learn="+id {
			t.Errorf("%s is shared as %s", id, link)
		}
		other := scenetest.Start(t, Game())
		other.App.Follow(link)
		other.Await(words)
	}
}
