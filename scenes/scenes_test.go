package scenes

import (
	"errors"
	"testing"

	"quartet/engine/text/textfile"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func TestEveryCardLeadsToItsGameAndItsHelp(t *testing.T) {
	for _, size := range scenetest.Sizes {
		p := scenetest.Start(t, games.Games()...)
		p.App.Resize(size, 1)
		for _, game := range games.Games() {
			p.ExpectTidy()
			p.Tap(game.Title)
			p.Press("?")
			p.ExpectTidy()
			p.Expect("How to play", game.Rules[0])
			p.Press("Escape", "Escape")
			p.Expect("Your games", game.Title)
		}
	}
}

func TestTheKeyboardAloneOpensAGame(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Press("Right", "Right", "Tab", "Enter")
	p.Expect("Player A")
}

func TestMuteSilencesEverything(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Settings", "Mute")
	p.Heard = nil
	p.Press("Escape", "2")
	p.Wait(3)
	if len(p.Heard) > 0 {
		t.Errorf("heard %v", p.Heard)
	}
}

func TestEverySceneComesToRest(t *testing.T) {
	for _, game := range games.Games() {
		p := scenetest.Open(t, game)
		if p.Wait(15); !p.App.Stage().Outline().Resting {
			t.Errorf("%s keeps drawing", game.ID)
		}
	}
}

func TestBadOptionsAreRefusedBeforeAWindowOpens(t *testing.T) {
	if err := Run(Options{Scene: "chess"}); !errors.Is(err, ErrOptions) {
		t.Errorf("an unknown scene: %v", err)
	}
	if _, inFile := errors.AsType[*textfile.Error](Run(Options{Field: "absent"})); !inFile {
		t.Error("a missing field is not a fault in a file")
	}
}
