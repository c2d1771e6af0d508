package scenes

import (
	"testing"

	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/dev/scenetest"
)

func TestTheComputerPondersForAsLongAsItsRulebookSays(t *testing.T) {
	book, slowKind, slowGame := *nimBook, *nimKind, nimGame()
	book.Ponder = func(heap, timeline.Seat) float64 { return 5 }
	slowKind.Rulebook = &book
	var game *session.Game[heap, int]
	slowGame.Open = func(env contract.Env) contract.Scene {
		game = session.NewGame(env, "nim/play", &slowKind).Restore()
		return contract.Tabs{{ID: "play", Title: "Play", View: nimTab{game}, Slots: []contract.Slot{game}}}
	}
	p := scenetest.Open(t, slowGame)
	p.Tap("Computer", "Take 1")
	p.Wait(3)
	if !game.ComputerToMove() {
		t.Fatal("the computer did not wait")
	}
	p.Until("the computer's move", game.PersonToMove)
}
