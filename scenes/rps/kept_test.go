package rps

import (
	"testing"

	"quartet/engine/kind"
	"quartet/engine/rps/kinds"
	"quartet/engine/timeline"
	"quartet/scenes/dev/scenetest"
)

func keptMatch(moves, conceded string) timeline.Record {
	record := kinds.FriendMatch(3)
	record.Kind, record.Moves = kinds.Friend.ID, moves
	if conceded != "" {
		record.Terms[kind.ConcededTerm] = conceded
	}
	return record
}

func TestAMatchLostOnTimeOpensForReviewReplayAndByLink(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		expectUnchanged := p.KeepApart(keptMatch("rs,pp", "1,time"))
		p.OpenListed("Ann ran out of time", "Review")
		p.Await("Ann ran out of time. Ann won 1 round, and Bob won 0, with 1 tie.")
		p.Expect("Bob wins")
		p.ExpectTidy()
		p.Type("aj")
		p.Expect("Replay: 2 of 2 rounds")
		link := p.Link()

		p.OpenListed("Ann ran out of time", "Replay")
		p.ExpectNot("out of time")
		p.Await("Ann wins the round")
		p.Await("Bob wins the match")
		p.Tap("Undo")
		p.Type("ak")
		p.Await("second try")
		expectUnchanged()

		stranger := scenetest.Start(p.T, Game())
		stranger.App.Follow(link)
		stranger.Await("Ann ran out of time. Ann won 1 round")
	})
}

func TestARoundInAnUnfinishedMatchOfTwoDevicesIsPlayedInACopy(t *testing.T) {
	p := scenetest.Start(t, Game())
	expectUnchanged := p.KeepApart(keptMatch("rs", ""))
	p.OpenListed("Unfinished", "Continue")
	p.Await("Ann wins the round")
	p.Type("aj")
	p.Await("This is a copy")
	expectUnchanged()
}
