package boxes

import (
	"fmt"
	"testing"

	"quartet/scenes/dev/scenetest"
)

func TestADraftByHintsBeatsGreedy(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Draft")
		p.Await("Player A picks")
		p.Tap("Token 1")
		p.Expect("would score", "Box 2 (green) would be next", "Tap again")
		p.ExpectTidy()
		p.Tap("Token 1")
		p.Until("the reply", func() bool { return p.Has("Hint") })
		p.Tap("Undo")
		tab := p.App.Open("boxes").(*scene).draft
		for range 4 {
			p.Until("a turn", func() bool { return p.Has("Hint") })
			p.Tap("Hint")
			p.Await("Hint: pick")
			token := fmt.Sprint("Token ", tab.hint.Index+1)
			p.Tap(token, token)
		}
		p.Await("Player A wins by")
		p.ExpectTidy()
	})
}

func TestArrowsPickAToken(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Draft")
	p.Await("Player A picks")
	p.Press("Right", "Right", "Right", "Left")
	p.Expect("would score")
	p.Press("Enter")
	if picks := p.App.Open("boxes").(*scene).draft.game.State().Picks(); len(picks) != 1 || picks[0] != 1 {
		t.Errorf("picked %v", picks)
	}
}

func TestACoinIsPlayedOnlyIfItIsDraggedToTheBoxes(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("game=draft&deal=3,7,9,12,15,18")
		p.Await("Player A picks")
		p.Wait(0.5)
		coin := p.Find("Token 3").Centre()
		p.Drag(coin, coin.Plus(0, -50))
		p.Find("Token 3")
		p.Drag(coin, coin.Plus(0, 170))
		p.Await("9² = 81")
	})
}
