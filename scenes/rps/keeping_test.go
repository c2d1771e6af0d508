package rps

import (
	"regexp"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
)

const rockOnScissors = "You: rock against scissors"

func TestHalfTypedUtilitiesAreNeverApplied(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Rock")
	for typed, leave := range map[string]func(){
		"7/0": func() { p.Press("Enter", "Escape") },
		"2,5": func() { p.Press("Tab") },
		"7":   func() { p.Press("Escape") },
		"1.0": func() { p.Press("Enter") },
	} {
		p.Tap(rockOnScissors)
		p.Type(typed)
		leave()
		p.Wait(1)
		p.Expect("Round 2", "33.3%")
	}
	p.Tap(rockOnScissors)
	p.Type("2")
	p.Tap("Rock") // leaving the cell applies it, and the tap still counts
	p.Wait(1)
	p.Expect("5/12", "Round 2")
}

func TestAUtilityOfFiftyPlacesOutlivesARestart(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("human=0,-1,0." + strings.Repeat("7", 50) + ";1,0,-1;-1,1,0")
	p.Tap("You: rock against rock")
	p.App.Stage().Paste("." + strings.Repeat("3", 99))
	p.Tap("Raise the cell")
	p.Restart()
	p.App.Open("rps")
	p.Expect("≈0.7778", "≈1.333")
}

func TestResetAndEveryEditOfTheTableCanBeUndone(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", rockOnScissors)
	p.Type("2\nrr")
	p.Tap("Reset")
	p.Expect("Round 1", "33.3%")
	p.Tap("Undo")
	p.Expect("5/12", "Round 3")
	p.Tap("Undo")
	p.ExpectNot("5/12")
	p.Tap("Redo", "Raise the cell", "Undo")
	p.Expect("5/12", "Round 3")
}

func TestStartingAfreshCanBeUndoneAndKeepsTheMachine(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Build", "Add state", "Add state", "Start afresh", "Undo", "State 2", "Undo", "Redo", "Redo")
	if p.Has("State 1") {
		t.Error("it did not start afresh again")
	}
	p.Restart()
	p.OpenListed("A machine of 3 states", "Continue")
	p.Tap("State 2")
}

func TestTheSealIsWholeAndOutlivesARestart(t *testing.T) {
	p := scenetest.Open(t, Game())
	seal := func() string {
		p.Wait(1)
		p.Tap("Locked")
		p.ExpectTidy()
		defer p.Tap("OK")
		return regexp.MustCompile(`[0-9a-f]{32} [0-9a-f]{32}`).FindString(strings.Join(p.App.Stage().Outline().Text, " "))
	}
	for _, tab := range []string{"Champion", "Strategies", "Machine"} {
		for p.Tap(tab); !p.Sees("Round 2"); p.Wait(1) {
			before := seal()
			p.Restart()
			if p.App.Open("rps"); before == "" || seal() != before {
				t.Fatalf("%s: %q became %q", tab, before, seal())
			}
			p.Tap("Rock")
		}
	}
}

func TestARoundAgainstTheComputerIsReplayedButNotTakenBack(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Champion", "Rock", "Paper", "Look back")
		p.Type("su")
		p.ExpectTidy()
		p.Expect("Replay: 1 of 2 rounds")
		p.Tap("Resume", "Rock")
		p.Await("Round 4 of 50")
	})
}

func TestOnlyAMatchPlayedHereEarnsARecord(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.App.Follow("game=champion&seats=person,champion&rounds=3&moves=pr,pr")
	p.Tap("Rock")
	p.Await("does not count for your record: it came from a link")
	p.Tap("Menu")
	p.ExpectNot("Best:")
	p.Tap("Rock paper scissors", "New match", "Start")
	p.Type("rrr")
	p.Tap("Menu")
	p.Expect("against the champion")
}

func TestFriendsInputActsOnce(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Friend")
		p.Type("all")
		for range 20 { // the key stays down through the pumps and after them
			p.App.Stage().Repeat("l")
			p.Wait(0.1)
		}
		p.Expect("Round 2 of 5")
		p.ExpectNot("Ready")

		for _, card := range []string{"Scissors", "Paper"} {
			at := p.Find(card).Centre()
			p.Drag(at, at)
			p.Wait(0.1)
			p.Drag(at, at)
			if p.ExpectTidy(); card == "Scissors" {
				p.Expect("Pass the screen to Player 2")
				p.Tap("I have it")
				p.Wait(0.5)
			}
		}
		p.Expect("Scissors cut paper", "Round 3 of 5")
		p.ExpectNot("Ready")
		p.Tap("Undo")
		p.Expect("Round 2 of 5")
	})
}
