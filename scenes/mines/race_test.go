package mines

import (
	"testing"

	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
)

const aRace = "#game=race&field=.../..e/...&name1=Ann&name2=Bo&moves=north;east;delta/gamma"

func TestARaceFromALinkPlaysBothRunsInStep(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow(aRace)
		p.Wait(1.5)
		p.Expect("Step 2 of 3", "pass (5)", "Bo wins, 5–2")
		p.ExpectNot("pass (2)")
		p.Wait(2)
		p.Expect("pass (5)", "pass (2)")
		p.Tap("Replay")
		p.Wait(0.3)
		p.ExpectNot("pass (5)")
		p.ExpectTidy()
	})
}

func TestARaceIsKeptAndReviewedWithTheBestScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("#game=race&field=.../..e/...&name1=Ann&name2=Bo&moves=north;east;delta/-")
	link := p.Link()
	p.Restart()
	p.OpenListed("Ann wins, 2–0", "Review")
	p.Await("Par 5")
	p.Expect("pass (2)", "fail (0)", "No steps")
	p.Tap("Best script")
	p.Await("pass (5)")
	p.Tap("Hide best")
	p.ExpectNot("pass (5)")
	if p.Link() != link {
		t.Errorf("%s has become %s", link, p.Link())
	}
}

func TestAnEmptySandboxCannotBeRacedOn(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Race", contract.InviteLabel, "My field")
	p.Expect("A race needs a field with a mine in it")
	p.Press("Enter")
	p.Expect("Race on which field?")
}
