package rps

import (
	"fmt"
	"testing"

	"quartet/scenes/dev/scenetest"
)

// turnTo shows a page of the lab, which in a narrow window is a dialog.
func turnTo(p *scenetest.Player, page string) {
	leavePage(p)
	p.Tap(page)
}

func leavePage(p *scenetest.Player) {
	if p.Has("Close") {
		p.Tap("Close")
	}
}

func TestEditingTheTable(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Strategies", "Table", "You: rock against scissors")
		p.Type("4/2\n")
		p.Expect("5/12", "41.7%", "−2")
		p.Tap("You: rock against scissors")
		p.Type("x\n")
		p.Expect(`"x" is not a number`, "5/12")
		p.Press("Escape")
		p.Wait(5)
		p.ExpectTidy()
		for _, name := range []string{"Reset", "Zero-sum", "You: rock against rock", "Raise the cell", "Raise the cell", "CPU: rock against rock"} {
			p.Reach(name)
		}
		p.Type("1.5\n")
		p.Expect("Equilibrium 1 of 3")
		p.Reach("Next equilibrium")
		p.Tap("Next equilibrium")
		p.Expect("Equilibrium 3 of 3")
		leavePage(p)
		p.Tap("Rock")
		p.Await("Random played")
		for _, page := range []string{"Opponent", "Mixes", "Rounds"} {
			turnTo(p, page)
			p.ExpectTidy()
		}
	})
}

func TestGuessingTheOneStrategy(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Opponent", "Habit", "Only one, for the whole match", "Rock")
	p.Wait(1)
	if p.Sees("played rock") || p.Sees("played paper") || p.Sees("played scissors") {
		t.Error("the strategy is given away")
	}
	drawn := p.App.Open("rps").(*scene).strategies.seen().Drawn().String()
	p.Tap("Guess it", drawn)
	p.Expect("Right! It is "+drawn, drawn+" played")
}

func TestBuildingAMachineThatPlaysTheChampion(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		for _, name := range []string{"Build", "Add state", "State 0", "On paper, go to", "State 1"} {
			p.Reach(name)
		}
		p.ExpectTidy()
		p.Tap("Let it play…", "Champion", "Rounds")
		p.Type("60\n")
		p.Await("Round 3 of 60")
		p.Tap("Skip to the end")
		p.Expect("Champion wins the match", "The best possible was 60 wins")
		p.Tap("Back")
		p.Expect("Round 59: scissors against its paper sent it to state 1")
		p.ExpectTidy()
		p.Tap("Answers")
		p.Expect("P S S S", "Always paper: after 1 round it loops through state 1")
	})
}

func TestTheChampionExplainsItselfAfterTheReveal(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Champion", "Locked")
		p.Expect("SHA-256")
		p.Tap("OK")
		p.Type("r")
		p.ExpectNot("expected")
		p.Type("rrrrrrrrr")
		p.ExpectTidy()
		p.Expect("so it expected rock")
	})
}

func TestAFriendsChoiceIsHidden(t *testing.T) {
	screenAfter := func(card string) string {
		p := scenetest.Open(t, Game())
		p.Tap("Friend", card)
		shapes, _ := p.App.Stage().Frame()
		for i := range shapes {
			shapes[i].Layer = nil // each window has its own
		}
		return fmt.Sprint(shapes, p.Heard)
	}
	if screenAfter("Rock") != screenAfter("Paper") {
		t.Error("the screen tells what was chosen")
	}
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Friend")
		p.Type("la")
		p.ExpectTidy()
		p.Expect("Rock blunts scissors")
	})
}

func TestEnterLeavesACellAndEditsAreNotLostUnasked(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Zero-sum", "CPU: rock against rock")
	p.Type("77\nr")
	p.Await("Random played")
	p.Tap("Zero-sum", "Cancel")
	p.Expect("77")
	p.Tap("Zero-sum", "Replace them")
	if p.Expect("a new match begins"); p.Sees("77") {
		t.Error("the table is not zero-sum")
	}
}

func TestTheWorkshopKeepsItsEdits(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Peek", "Edit", "Add state", "Close", "Edit", "State 3", "Copy the match's")
	if p.Has("State 3") || !p.Has("State 2") {
		t.Error("the match's three states were not copied")
	}
}

func TestALongEquilibriumIsGivenInFull(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("human=0,-1.41,2.37;1.13,0,-1;-1,0.89,0")
		p.Tap("Table")
		p.Expect("20.0%")
		p.Tap("Exact equilibrium")
		p.Expect("rock 28957/144664")
	})
}
