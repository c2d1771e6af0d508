package rooms_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"quartet/engine/library/backup"
	"quartet/engine/room"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
	"quartet/scenes/triangles"
)

// smallGame is the turns of a game on 3x3 points. In the last, the first player draws four diagonals, and wins 8–0.
var smallGame = strings.Fields("0001 0010 1011 0111 0102 0212 1112 1020 2021 1121 2122 1222 0011011210211122")

// propose opens the dialog that invites a friend to the smallest board.
func propose(t *testing.T) *scenetest.Player {
	p := scenetest.Start(t, triangles.Game())
	p.App.Follow("#game=triangles&tab=Play&size=3x3")
	p.Wait(0.4)
	p.Tap("Another device")
	return p
}

// seat returns two players in a room, of whom the first hosts and is to move.
func seat(t *testing.T) (one, two *scenetest.Player, link string) {
	one = propose(t)
	two, link = one.InviteFriend()
	return one, two, link
}

// play has each player in turn wait for their move, and make it.
func play(first, second *scenetest.Player, lines ...string) {
	for _, line := range lines {
		first.Await("Your move")
		first.Type(line)
		first, second = second, first
	}
}

func expectLines(p *scenetest.Player, lines string) {
	p.T.Helper()
	p.Until("the lines "+lines, func() bool {
		return strings.Contains(strings.Join(strings.Fields(p.Saved()), ""), `"moves":[`+lines+`]`)
	})
}

func TestAGameEndsInEachPlayersGamesAndOpensInReview(t *testing.T) {
	one, two, _ := seat(t)
	if one.Has("Hint") || one.Has("Review") {
		t.Error("a hint is at hand")
	}
	play(one, two, smallGame...)
	one.Await("You win")
	two.Await("Player 1 wins")
	for i, p := range []*scenetest.Player{one, two} {
		p.TapWhenReady("Review game")
		p.Until("Review", func() bool { return strings.Contains(p.App.Title(), "Review") })
		p.TapWhenReady("Menu", "Your games")
		p.Await("Player 1 against Player 2, on two devices")
		p.TapWhenReady("Filter", []string{"Won", "Lost"}[i], "Done")
		p.Settle()
		p.Expect("Player 1 wins 8–0")
	}
}

func TestARematchSwapsTheSeatsAndKeepsTheScore(t *testing.T) {
	one, two, _ := seat(t)
	play(one, two, smallGame...)
	one.TapWhenReady("Rematch")
	two.TapWhenReady("Accept rematch")
	play(two, one, smallGame[:2]...)
	two.Await("Your move")
	two.TapWhenReady("Resign", "Yes, resign")
	one.Await("You lead the series 2–0")
	two.Await("You resigned")
	two.TapWhenReady("Menu", "Your games")
	two.Await("Player 2 resigned")
	if games := len(two.App.Library().Cards()); games != 2 {
		t.Errorf("there are %d games", games)
	}
}

func TestATakeBackNeedsTheOthersLeave(t *testing.T) {
	one, two, _ := seat(t)
	if one.Has("Take back") {
		t.Error("there is nothing to take back yet")
	}
	play(one, two, "0001")
	one.TapWhenReady("Take back")
	two.TapWhenReady("Decline")
	one.Await("declined the take-back")
	play(two, one, "0010")
	two.TapWhenReady("Take back")
	one.TapWhenReady("Allow")
	allowedAt := one.App.Stage().Now()
	one.Await("taken back")
	if one.Has("Take back") && one.App.Stage().Now() < allowedAt+2 {
		t.Error("a second press would ask for another")
	}
	two.Await("Your move")
	expectLines(one, `"0001"`)
	expectLines(two, `"0001"`)
}

func TestAReloadALostNetworkAndARestartedHostCostNothing(t *testing.T) {
	one, two, _ := seat(t)
	play(one, two, smallGame[0])
	two.Await("Your move")
	two.Restart()
	two.Await("Your move")

	two.Net.Cut(true)
	two.Await("Reconnecting")
	one.Await("Player 2 is away")
	two.Type(smallGame[1])
	two.Expect("Reconnecting, to send your move")
	two.Net.Cut(false)
	one.Await("Your move")

	one.Restart()
	play(one, two, smallGame[2:]...)
	two.Await("Player 1 wins")
}

func TestAMoveMadeWithNoNetworkOutlastsAReload(t *testing.T) {
	one, two, _ := seat(t)
	play(one, two, smallGame[0])
	two.Await("Your move")
	two.Net.Cut(true)
	two.Await("Reconnecting")
	two.Type(smallGame[1])
	two.Restart()
	two.Net.Cut(false)
	expectLines(one, `"0001","0010"`)
}

func TestWhoeverComesLaterWatchesUnlessTheyHaveThePrivateLink(t *testing.T) {
	one, two, link := seat(t)
	watcher := one.OtherDevice().Join(link)
	watcher.Expect("Watching")
	watcher.Type("0111")

	one.TapWhenReady("Room", "Move to another device", "Copy link")
	tablet := one.OtherDevice().Join(one.Clipboard)
	play(tablet, two, smallGame...)
	tablet.Await("You win")
	watcher.Await("Player 1 wins")
	if games := watcher.App.Library().Cards(); len(games) != 0 {
		t.Errorf("the watcher has %v", games)
	}
}

func TestTheMenuSaysWhoseMoveItIsDaysLater(t *testing.T) {
	one, two, link := seat(t)
	two.TapWhenReady("Menu")
	two.Expect("Waiting for Player 1")
	play(one, two, smallGame[0])
	two.Await("Your move against Player 1")
	two.App.Clock = func() time.Time { return time.Now().AddDate(0, 0, -9) }
	two.TapWhenReady("Your move against Player 1")
	two.Restart()
	if !two.App.OnMenu() {
		t.Error("it does not start on the menu")
	}
	two.Expect("Your move against Player 1")
	two.Join(link).Expect("Your move")
}

func TestASecondWindowHasTheSameSeat(t *testing.T) {
	one, two, link := seat(t)
	second := two.SecondWindow().Join(link)
	play(one, second, smallGame...)
	for _, window := range []*scenetest.Player{two, second} {
		window.Await("Player 1 wins")
		window.App.SaveNow()
	}
	two.Restart()
	if games := two.App.Library().Cards(); len(games) != 1 {
		t.Errorf("the games are %v", games)
	}
}

func TestNothingIsContactedUntilTheUserAllowsItAndOnlyWhileThereIsARoom(t *testing.T) {
	p := propose(t).Online()
	p.TapWhenReady("Invite", "Not now")
	p.Wait(5)
	if p.Net.Uses > 0 || p.Net.Listening() {
		t.Fatal("the network was used")
	}
	p.Invite()
	if !p.Net.Listening() {
		t.Fatal("it does not listen")
	}
	p.TapWhenReady("Cancel invitation")
	p.Until("the host to stop", func() bool { return !p.Net.Listening() })
	p.Restart()
	p.ExpectNot("Invitation")
}

func TestLeavingTellsTheOtherPlayer(t *testing.T) {
	one, two, _ := seat(t)
	play(one, two, smallGame...)
	one.Await("You win")
	two.TapWhenReady("Leave")
	one.Await("Player 2 has left")
	if one.Has("Rematch") || len(two.App.Library().Cards()) != 1 {
		t.Error("a rematch is offered, or the game is gone")
	}
}

func TestAGameThatIsGivenUpKeepsItsMoves(t *testing.T) {
	one, two, _ := seat(t)
	play(one, two, smallGame[:3]...)
	two.Await("Your move")
	two.Net.Cut(true)
	two.Await("Reconnecting")
	two.TapWhenReady("Room", "Give up the room", "Give it up", "Your games")
	two.Await("after 3 lines")
}

func TestJoiningByATypedCode(t *testing.T) {
	one := propose(t)
	invitation, _ := room.ParseInvitation(one.Invite())
	address := strings.TrimPrefix(invitation.Host, "http://")
	wrong := strings.Repeat("2", room.CodeLength)
	for typed, want := range map[string]string{
		"nonsense":            "is not a room's code",
		invitation.Code:       "needs its host's address",
		address + "/" + wrong: "no room",
	} {
		p := one.OtherDevice()
		p.TapWhenReady("Friends", "Link or code")
		p.Type(typed + "\n")
		p.Await(want)
	}
	two := one.OtherDevice()
	two.Net.Site = invitation.Host
	two.TapWhenReady("Friends", "Your name")
	two.Type("<b>Two</b>\n")
	two.TapWhenReady("Link or code")
	two.Type(strings.ToLower(room.Spaced(invitation.Code)) + "\n")
	one.Await("<b>Two</b> is here")
	two.TapWhenReady("Room", "Your name")
	two.Type("Second\n")
	one.Await("Second is here")
}

func TestAStaticSiteSaysWhyItCannotInviteAndTakesAHostsAddress(t *testing.T) {
	site := httptest.NewServer(http.NotFoundHandler())
	defer site.Close()
	p := propose(t).Online()
	p.Net.Site = site.URL
	p.TapWhenReady("Invite")
	p.Await("only serves the game's files")

	typist := p.OtherDevice()
	typist.Net.Site = site.URL
	typist.TapWhenReady("Friends", "Link or code")
	typist.Type("ABCDEF\n")
	typist.Await("has no rooms")

	serving, err := p.OtherDevice().Net.Serve()
	if err != nil {
		t.Fatal(err)
	}
	p.TapWhenReady("Host of rooms")
	p.Type(serving.Local + "\n")
	if link := p.Invite(); !strings.HasPrefix(link, serving.Local) || p.Net.Listening() {
		t.Errorf("the link is %s", link)
	}
}

func TestNoBackupHoldsASeatsKey(t *testing.T) {
	one, _, _ := seat(t)
	one.TapWhenReady("Room", "Move to another device", "Copy link")
	private, _ := room.ParseInvitation(one.Clipboard)
	everything, err := one.App.Library().Everything(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(one.Saved(), private.Key) || strings.Contains(string(backup.Encode(everything)), private.Key) {
		t.Error("the key is not in the save, or is in the backup")
	}
}

func TestAClockThatRunsOutLosesTheGame(t *testing.T) {
	one := scenetest.Start(t, triangles.Game())
	one.App.Invite(contract.Proposal{Kind: "triangles", Clocks: []room.Clock{{Seconds: 1}}})
	one.TapWhenReady("1 s")
	link := one.Invite()
	two := one.OtherDevice().Join(link)
	one.Await("You ran out of time")
	one.Expect("0:00", "0:01")
	two.Await("You win")
}

func TestAClockClaimsNoTimeWhileTheHostCannotBeHeard(t *testing.T) {
	one := propose(t)
	one.TapWhenReady("10 min")
	two, _ := one.InviteFriend()
	two.Net.Cut(true)
	two.Await("?:??")
	two.Net.Cut(false)
	two.Until("the clocks", func() bool { return !two.Sees("?:??") })
}

func TestAPhoneShowsTheSeriesAndWhoIsThereWhateverTheirNames(t *testing.T) {
	one := propose(t)
	one.TapWhenReady("10 min", "Your name")
	one.Type("WWWWWWWWWWWW\n")
	two, _ := one.InviteFriend()
	two.App.Resize(graph.P(390, 844), 1)
	one.TapWhenReady("Resign", "Yes, resign", "Rematch")
	two.TapWhenReady("Accept rematch")
	two.Await("Here, 0 wins")
	two.Expect("You, 1 win")
}
