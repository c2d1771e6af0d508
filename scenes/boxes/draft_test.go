package boxes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/engine/boxes/draft"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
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
		for range 3 {
			p.Until("a turn", func() bool { return p.Has("Hint") })
			p.Tap("Hint")
			p.Await("Hint: pick")
			token := fmt.Sprint("Token ", tab.hint.Index+1)
			p.Tap(token, token)
		}
		p.Await("Next rival: Fox")
		p.Expect("Player A wins by")
		p.ExpectTidy()
		won := tab.game.State().Deal()
		p.Wait(1)
		p.Tap("Play Fox")
		if deal := tab.game.State().Deal(); tab.game.Setup().Seats[1] != draft.Fox.Seat() || slices.Equal(deal, won) || slices.Max(deal) > 9 {
			p.T.Errorf("after %v comes %+v", won, tab.game.Setup())
		}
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

func TestTheFirstDraftIsSmallAndThereAtOnce(t *testing.T) {
	p := scenetest.Open(t, Game())
	if deal := p.App.Open("boxes").(*scene).draft.game.State().Deal(); len(deal) != 6 || slices.Max(deal) > 9 {
		t.Errorf("it is %v", deal)
	}
}

func TestTokensShowTheirScoresAndPointingShowsTheLightestBox(t *testing.T) {
	for how, point := range map[string]func(*scenetest.Player){
		"mouse": func(p *scenetest.Player) {
			p.App.Stage().Point(graph.Pointer{Phase: graph.Move, At: p.Find("Token 1").Centre()})
		},
		"keyboard": func(p *scenetest.Player) { p.Press("Right") },
		"touch":    func(p *scenetest.Player) { p.Tap("Token 1") },
	} {
		t.Run(how, func(t *testing.T) {
			p := scenetest.Open(t, Game())
			p.App.Follow("game=draft&deal=2,3,4,6,8,9&moves=2,3")
			p.Await("Player A picks")
			p.Wait(0.5)
			p.Expect("+12", "+84", "+144", "+180") // in an empty blue box
			p.ExpectNot("then lightest")
			point(p)
			p.Expect("to weigh 2.2", "then lightest", "Box 4 (blue) would be next", "Blue pairs its least token (2) with its most (2)")
		})
	}
}

func TestActionsAreAnnounced(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Stage().Mirrored = true
	said := map[string]string{}
	// hear does as the page does: it speaks only the news that has changed.
	hear := func(words string) {
		t.Helper()
		p.Until(words, func() (heard bool) {
			for _, item := range p.App.Stage().Mirror() {
				if item.Role == graph.NewsRole && said[item.ID] != item.Name {
					said[item.ID] = item.Name
					heard = heard || strings.Contains(item.Name, words)
				}
			}
			return heard
		})
	}
	p.Tap("Next turn")
	hear("token 1 went to box 1")
	p.Tap("Back")
	hear("At the start of 8 tokens, beginning 1, 1, 2")
	p.App.Follow("game=draft&deal=2,3,6&moves=1,3,2")
	hear("Player B wins by 8")
	p.Wait(1)
	p.Tap("Review game")
	hear("leaves the 6 to Player B")
	p.Tap("Forward")
	hear("Player B took 6, which was best")
	p.Tap("Done")
	hear("Player B wins by 8")
	p.Wait(1)
	p.Tap("Deal again")
	hear("On the table: ")
	p.Tap("Hint")
	hear("Hint: pick")
	p.Tap("New draft")
	hear("Dialog: New draft")
	p.Tap("Player B: Bear")
	hear("Player B: Bear. Plans well")
	p.Tap("8 tokens")
	hear("Eight tokens from 1 to 25")
	p.Tap("All rivals")
	hear("Choose your opponent")
	p.Tap("Raven")
	hear("Player A picks first, against Raven")
}

const finishedDraft = "#game=draft&deal=2,3,6&moves=3,2,1"

// dealSlowly leaves a finished draft for a deal that takes its time.
func dealSlowly(t *testing.T) (p *scenetest.Player, release func()) {
	p = scenetest.Start(t, Game())
	p.App.Follow(finishedDraft)
	p.Settle()
	p.Press("n")
	p.Tap("10 tokens")
	return p, p.Slowly(func() { p.Tap("Deal") })
}

func TestARivalWhoWaitedForADealDoesNotReplaceAGameOpenedSince(t *testing.T) {
	p, release := dealSlowly(t)
	p.Tap("Journey")
	p.Press("Right", "Enter") // to the first rival
	p.Await("Getting it ready")
	p.Tap("Menu", "Your games")
	p.Await("Player A against")
	p.Tap("Game 1")
	p.Until("its row", func() bool { return p.Has("Review") })
	p.Tap("Review")
	release()
	p.Await("With best play from the start")
	if got := p.App.Shared().Link().Moves; got != "3,2,1" {
		t.Errorf("the review is of %q", got)
	}
}

func TestALinkToTheDraftThatIsBeingLeftCallsOffTheDeal(t *testing.T) {
	p, release := dealSlowly(t)
	p.App.Follow(finishedDraft)
	release()
	if got := p.App.Shared().Link().Moves; got != "3,2,1" {
		t.Errorf("the link led to %q", got)
	}
}

func TestTheFirstPickDoesNotMoveTheTable(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("#game=draft&deal=1,2,3,4,5,6&seats=person,person")
		p.Wait(2)
		before := p.Find("Token 6")
		p.Tap("Token 1", "Token 1")
		p.Wait(2)
		p.Expect("Player B picks")
		if after := p.Find("Token 6"); after != before {
			p.T.Fatalf("the last token moved from %v to %v", before, after)
		}
	})
}
