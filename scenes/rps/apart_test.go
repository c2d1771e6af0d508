package rps

import (
	"testing"

	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

// inviteToMatch has Ann invite a friend to two rounds.
func inviteToMatch(ann *scenetest.Player) (friend *scenetest.Player, link string) {
	ann.Tap("Friend", "New match", "Rounds")
	ann.Type("2")
	ann.Tap(contract.InviteLabel)
	ann.Expect("A match of 2 rounds")
	ann.Tap("Your name")
	ann.Type("Ann")
	return ann.InviteFriend()
}

func TestAMatchOnTwoDevicesHidesEachHandAndSpeaksToEachSeat(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(ann *scenetest.Player) {
		friend, link := inviteToMatch(ann)
		watcher := ann.OtherDevice().Join(link)
		ann.Tap("Paper")
		ann.Expect("You chose paper")
		ann.ExpectTidy()
		for _, p := range []*scenetest.Player{friend, watcher} {
			p.Await("Ann has chosen")
			p.ExpectNot("chose paper")
			p.ExpectTidy()
		}
		if ann.Has("Rock") || watcher.Has("Rock") {
			ann.T.Error("a hand can be chosen twice, or by a watcher")
		}
		friend.Tap("Rock")
		ann.Await("You win the round")
		friend.Await("Ann wins the round")
		watcher.Await("Ann wins the round")

		friend.Tap("Scissors")
		ann.Await("has chosen")
		ann.Tap("Rock")
		for p, ending := range map[*scenetest.Player]sounds.Effect{ann: sounds.Victory, friend: sounds.Defeat, watcher: sounds.Victory} {
			p.Await("Ann won 2 rounds")
			p.ExpectTidy()
			p.ExpectSound(ending)
		}
		friend.ExpectNot("You win")
		watcher.ExpectNot("You win")
	})
}

func TestASecondPressDoesNotChooseForTheNextRoundOnAnotherDevice(t *testing.T) {
	ann := scenetest.Open(t, Game())
	friend, _ := inviteToMatch(ann)
	ann.Type("rp")
	friend.Await("Ann has chosen")
	friend.Type("p")
	friend.Await("Rock…")
	friend.Type("p")
	friend.Await("You win the round")
	friend.Expect("Paper", "You are choosing")
	ann.Await("wins the round")
	ann.Expect("You are choosing")
}

func TestTheSecondSeatsWinIsItsOwnAndARematchSwapsTheSeats(t *testing.T) {
	ann := scenetest.Open(t, Game())
	friend, _ := inviteToMatch(ann)
	for range 2 {
		for p, card := range map[*scenetest.Player]string{ann: "Rock", friend: "Paper"} {
			p.Until("the cards", func() bool { return p.Has(card) })
			p.Tap(card)
		}
	}
	for p, ending := range map[*scenetest.Player]sounds.Effect{ann: sounds.Defeat, friend: sounds.Victory} {
		p.Await("Ann won 0 rounds")
		p.Wait(1)
		p.ExpectSound(ending)
	}
	friend.Expect("You win the match")
	ann.ExpectNot("You win")

	ann.Tap("Rematch")
	friend.Await("Accept rematch")
	friend.Tap("Accept rematch")
	ann.Await("Choose your hand")
	ann.Tap("Rock")
	friend.Await("Ann has chosen")
	friend.Tap("Scissors")
	ann.Await("You win the round")
	friend.Await("Ann wins the round")
}
