package boxes

import (
	"fmt"
	"testing"

	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
	"quartet/sounds"
)

// inviteToDraft has Ann invite a friend to six tokens.
func inviteToDraft(ann *scenetest.Player) (friend *scenetest.Player, link string) {
	ann.Tap("Draft", contract.InviteLabel)
	ann.Expect("6 tokens from 1 to 25")
	ann.Tap("Your name")
	ann.Type("Ann")
	return ann.InviteFriend()
}

func pick(p *scenetest.Player, token int) {
	p.T.Helper()
	name := fmt.Sprint("Token ", token)
	p.Until("a turn", func() bool { return p.Has(name) })
	p.Tap(name, name)
}

func TestADraftOnTwoDevicesIsPlayedWatchedAndReviewed(t *testing.T) {
	ann := scenetest.Open(t, Game())
	friend, link := inviteToDraft(ann)
	watcher := ann.OtherDevice().Join(link)
	players := []*scenetest.Player{ann, friend}
	for turn := range 6 {
		mover, other := players[turn%2], players[1-turn%2]
		mover.Await("Your move")
		mover.ExpectNot("Hint", "Review", "margin")
		if other.Has("Token 6") || watcher.Has("Token 6") {
			t.Fatalf("pick %d can be made out of turn", turn+1)
		}
		pick(mover, turn+1)
		mover.ExpectSound(sounds.Toss)
	}
	for _, p := range []*scenetest.Player{ann, friend, watcher} {
		p.Await("Ann scored")
		p.Wait(1)
	}
	for _, p := range players { // the deal is the host's, so either may have won
		switch {
		case p.Sees("A tie"):
			p.ExpectSound(sounds.Tie)
		case p.Sees("You win"):
			p.ExpectSound(sounds.Victory)
		default:
			p.ExpectSound(sounds.Defeat)
		}
	}
	friend.Tap("Review game")
	friend.Await("With best play from the start")
	friend.Expect("Ann")
}

func TestADraftsBoardIsTidyAndFollowsATakeBackAndAResignation(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(ann *scenetest.Player) {
		friend, _ := inviteToDraft(ann)
		pick(ann, 1)
		friend.Await("Your move")
		friend.ExpectTidy()
		ann.Until("the take-back", func() bool { return ann.Has("Take back") })
		ann.Tap("Take back")
		friend.Await("asks to take back")
		friend.Tap("Allow")
		friend.Await("taken back")
		pick(ann, 1)
		pick(friend, 2)
		ann.Await("Your move")
		ann.Tap("Resign", "Yes, resign")
		friend.Await("is in Your games")
		friend.Expect("Ann resigned", "You win")
		friend.ExpectNot("To play")
		friend.ExpectTidy()
	})
}

func TestNewDraftInvitesToTheSizeThatIsChosen(t *testing.T) {
	ann := scenetest.Open(t, Game())
	ann.App.Resize(graph.P(390, 740), 1)
	ann.Tap("Draft", "New draft", "10 tokens", contract.InviteLabel)
	friend, _ := ann.InviteFriend()
	pick(ann, 10)
	friend.Await("Your move")
	friend.Find("Token 9")
	friend.ExpectTidy()
}
