package mines

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/kind"
	"quartet/engine/mines/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

// racers returns two players at the start of a race on one mine, and the room's link.
func racers(t *testing.T) (ann, bo *scenetest.Player, link string) {
	ann = scenetest.Open(t, Game())
	ann.App.Follow("#field=.../..e/...&script=alpha")
	ann.Tap("Race", contract.InviteLabel, "My field", "Next")
	bo, link = ann.InviteFriend()
	return ann, bo, link
}

func TestARaceHidesTheScriptsUntilBothAreIn(t *testing.T) {
	ann, bo, link := racers(t)
	watcher := ann.OtherDevice().Join(link)
	ann.ExpectNot("Hint", "Best script", "Par")
	ann.Tap("north", "east", "delta", "Hand in")
	ann.Await("Handed in.")
	ann.Expect("Your script", "pass (2)")
	watcher.Await("has handed in.")
	watcher.Expect("is writing.")
	watcher.ExpectNot("delta", "pass (2)")
	bo.ExpectNot("pass (2)")

	bo.Expect("Clear every mine")
	bo.Tap("gamma", "Hand in")
	for p, verdict := range map[*scenetest.Player]string{ann: "wins", bo: "You win", watcher: "wins"} {
		p.Await(verdict)
		p.Expect("pass (2)", "pass (5)") // the verdict waits for the longer run
		p.Await("5 points to 2")
		p.ExpectTidy()
	}
	ann.ExpectSound(sounds.Defeat)
	bo.ExpectSound(sounds.Victory)
	ann.ExpectNot("To Sandbox")
	ann.Tap("Review game")
	ann.Await("Par 5")
	ann.Expect("pass (2)", "pass (5)")
}

func TestARacersScriptOutlastsAReloadButNotTheRace(t *testing.T) {
	ann, bo, _ := racers(t)
	bo.Tap("east", "delta")
	bo.Restart()
	bo.Await("east delta")
	bo.Tap("Hand in")
	ann.Await("Your move")
	ann.Tap("Hand in")
	ann.Expect("Your script scores fail (0)")
	ann.Tap("Hand in anyway")
	ann.Await("3 points to 0")
	bo.Await("3 points to 0")
	bo.Restart()
	bo.Await("You win")
	bo.Expect("pass (3)", "fail (0)")

	bo.Tap("Rematch")
	ann.Await("Accept rematch")
	ann.Tap("Accept rematch")
	bo.Await("3 mines × 10")
	bo.ExpectNot("east delta")
}

func TestAScriptThatNeverRacedIsKeptForTheSandbox(t *testing.T) {
	ann, bo, _ := racers(t)
	ann.Tap("gamma", "Hand in")
	bo.Tap("Script")
	bo.Type("# my idea\nwest gama")
	bo.Tap("Hand in")
	bo.Expect("Line 2 has a mistake")
	ann.Tap("Resign", "Yes, resign")
	bo.Await("Your script is kept")
	bo.Tap("Hand in anyway") // too late, and harmless
	for p, script := range map[*scenetest.Player]string{ann: "gamma", bo: "my+idea%0Awest+gama"} {
		p.Await("Your script is kept")
		p.Tap("To Sandbox")
		if link := p.Link(); !strings.Contains(link, "game=sandbox") || !strings.HasSuffix(link, script) {
			t.Errorf("it opens %s", link)
		}
	}
}

func TestLeavingARaceKeepsTheScript(t *testing.T) {
	_, bo, _ := racers(t)
	bo.Tap("east", "delta")
	bo.Net.Cut(true)
	bo.Await("Reconnecting")
	bo.Tap("Room", "Give up the room", "Give it up")
	bo.OpenListed("Script from a race", "Continue")
	bo.Expect("east delta")
}

func TestARaceThatEndsOffTheScreenKeepsTheScript(t *testing.T) {
	ann, bo, _ := racers(t)
	bo.Tap("east", "delta", "Menu")
	ann.Tap("Resign", "Yes, resign")
	bo.Await("is over")
	bo.OpenListed("Script from a race", "Continue")
	bo.Expect("east delta")
}

func TestAScriptThatIsTakenBackCanBeChanged(t *testing.T) {
	ann, bo, _ := racers(t)
	ann.Tap("east", "delta", "Hand in")
	ann.Await("Handed in.")
	ann.Wait(0.4)
	ann.Tap("Take back")
	bo.Await("asks to take")
	bo.Tap("Allow")
	ann.Until("the desk", func() bool { return ann.Has("Erase") })
	ann.Tap("Erase")
	ann.ExpectNot("east delta")
	ann.Expect("1 east")
}

func TestARacersSecondWindowFollowsTheScript(t *testing.T) {
	_, bo, link := racers(t)
	second := bo.SecondWindow().Join(link)
	bo.Tap("east", "delta")
	bo.Wait(1)
	second.Await("east delta")
}

// hurriedTable is a seat whose clock is ending. It takes the one part that it is given.
type hurriedTable struct {
	contract.Table
	game  kind.Contest
	parts []string
}

func (h *hurriedTable) Game() kind.Contest { return h.game }
func (*hurriedTable) Side() int            { return 0 }
func (*hurriedTable) Draft() string        { return "east # first\nDelta\ngama\nwest" }
func (*hurriedTable) MayMove() bool        { return true }
func (h *hurriedTable) Mine() string       { return strings.Join(h.parts, "") }
func (h *hurriedTable) Move(part string)   { h.parts = append(h.parts, part) }

func TestTheLastMomentHandsInAsFarAsTheFirstMistake(t *testing.T) {
	game, err := kinds.Race.Load(t.Context(), kinds.Race.First(t.Context(), 0), nil)
	table := &hurriedTable{game: game}
	board := newRaceBoard(scenetest.Open(t, Game()).App, table)
	board.Show(0)
	board.(contract.Hurried).LastMoment()
	board.(contract.Hurried).LastMoment()
	if err != nil || !slices.Equal(table.parts, []string{"east;delta"}) {
		t.Errorf("it hands in %q, %v", table.parts, err)
	}
}
