package boxes

import (
	"testing"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/scenes/dev/scenetest"
)

func keptDraft(moves, conceded string) timeline.Record {
	terms := timeline.Terms{draft.DealTerm: "3,7,9,12,15,18"}
	if conceded != "" {
		terms[kind.ConcededTerm] = conceded
	}
	return timeline.Record{Label: timeline.Label{Kind: kinds.Draft.ID}, Setup: timeline.Setup{Terms: terms}, Moves: moves}
}

func TestAResignedDraftOpensForReviewReplayAndByLink(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		expectUnchanged := p.KeepApart(keptDraft("6,1,5", "1,resigned")) // Ann is far ahead
		p.OpenListed("Ann resigned", "Review")
		p.Expect("Ann resigned after 3 picks")
		p.ExpectTidy()
		p.Tap("Done")
		p.Await("Bob wins")
		p.Expect("Ann resigned. Ann scored")
		p.ExpectNot("To play", "Ann wins")
		p.ExpectTidy()
		if p.Has("Token 2") {
			p.T.Error("a token can be picked after the end")
		}
		link := p.Link()

		p.OpenListed("Ann resigned", "Replay")
		p.ExpectNot("resigned")
		p.Await("Bob wins")
		p.Tap("Undo", "Token 2", "Token 2")
		p.Await("second try")
		expectUnchanged()

		stranger := scenetest.Start(p.T, Game())
		stranger.App.Follow(link)
		stranger.Await("Ann resigned. Ann scored")
	})
}

func TestADraftThatWasLostBeforeAnyPickHasNoReview(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.App.Follow("game=draft&deal=3,7,9,12,15,18&name1=Ann&name2=Bob&conceded=1,time")
	p.Await("Ann ran out of time. Ann scored 0")
	p.Press("v")
	if p.Has("Review") || p.Has("Review game") || p.Has("Done") {
		t.Error("a draft with no picks can be reviewed")
	}
}

func TestAPickInAnUnfinishedDraftOfTwoDevicesIsMadeInACopy(t *testing.T) {
	p := scenetest.Start(t, Game())
	expectUnchanged := p.KeepApart(keptDraft("6", ""))
	p.OpenListed("Unfinished", "Continue")
	p.Await("Bob picks")
	p.Tap("Token 2", "Token 2")
	p.Await("This is a copy")
	expectUnchanged()
}
