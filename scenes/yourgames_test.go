package scenes

import (
	"fmt"
	"strings"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func TestYourGamesListsEveryKindAtEverySize(t *testing.T) {
	for _, size := range scenetest.Sizes {
		p := scenetest.Start(t, games.Games()...)
		p.App.Resize(size, 1)
		p.Tap("Your games")
		p.Expect("Nothing here yet")

		p = startWith(t, firstSave(t))
		p.App.Resize(size, 1)
		p.Tap("Your games")
		p.Settle()
		p.ExpectTidy()
		p.Expect("Team Red against Player 2", "Unfinished: 1–0 after 1 of 5 rounds")
		p.Tap("Game 1")
		p.ExpectTidy()
		p.Tap("Close")
		for range 6 {
			p.Press("PageDown")
			p.ExpectTidy()
		}
		p.Expect("Unfinished: 1–0 after 3 lines")
	}
}

func TestAListedGameIsContinuedReplayedReviewedSharedAndDeleted(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Triangles")
	p.Type("000100101001")
	p.Tap("New game", "Start")
	const listed = "after 3 lines"

	p.OpenListed(listed, "Replay")
	p.Expect("Review")
	p.Await("Player 2 to draw")
	p.Await("Line 3 is in the opening")
	p.OpenListed(listed, "Review")
	p.Await("Line 3 is in the opening")
	p.OpenListed(listed, "Share")
	if p.Tap("Copy link", "Close"); p.Clipboard != "#game=triangles&moves=0001,0010,1001" {
		t.Errorf("copied %q", p.Clipboard)
	}
	p.OpenListed(listed, "Continue")
	p.Type("2223")
	p.Expect("Player 2 to draw")

	p.OpenListed("after 4 lines", "Delete")
	p.Tap("Delete for good")
	p.Expect("Nothing here yet")
	p.Tap("Menu", "Triangles")
	p.Expect("Player 1 starts")
}

func TestNoGameMakesWayForAnother(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Mine clearing", "Start", "north")
	p.App.Follow("position=0011") // which stays open in its tab
	for i := range 205 {
		p.App.Follow(fmt.Sprint("tokens=", i+1))
	}
	awaitArchiving(p)
	p.Restart()
	p.Expect("205 in Your games")
	p.Tap("Your games")
	p.Await("wins by 42025") // the last list was of 205 alone
	p.Await("207 in all")
	oldest := p.Find("Place in the list").At(0.99, 0.5)
	p.Drag(oldest, oldest)
	p.Await("Unfinished: 0–0 after 1 line")
}

// awaitArchiving waits until the older games have left the save.
func awaitArchiving(p *scenetest.Player) {
	p.Until("the save to be small", func() bool { return strings.Count(p.Saved(), `"game/`) < 40 && !p.App.Archiving() })
}
