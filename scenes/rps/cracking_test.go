package rps

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"quartet/engine/challenge"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// openNotebook faces a machine that plays rock until it loses, and then scissors until it meets rock.
func openNotebook(p *scenetest.Player) {
	p.App.Follow("#scene=rps&learn=puzzle-3")
	p.Wait(0.5)
	if p.Has("Notebook") {
		p.Tap("Notebook")
	}
}

// heard fails unless a screen reader is told some words.
func heard(p *scenetest.Player, words string) {
	p.T.Helper()
	p.App.Stage().Mirrored = true
	p.App.Stage().Invalidate()
	var news []string
	for _, item := range p.App.Stage().Mirror() {
		if item.Role == graph.NewsRole {
			news = append(news, item.Name)
		}
	}
	if !strings.Contains(strings.Join(news, "\n"), words) {
		p.T.Errorf("%q is not among the news, which is %q", words, news)
	}
}

func TestTheNotebookLeadsFromABlankSketchToAPrediction(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		openNotebook(p)
		heard(p, "It starts in state 0")
		p.ExpectTidy()
		p.Type("pp")
		p.Wait(1)
		heard(p, "It started in state 0 and played rock")
		p.Tap("Hand of state 0")
		heard(p, "Hand of state 0: rock")
		heard(p, "explains 1 of 2 rounds. Where did your paper in round 1 send it from state 0?")
		p.Tap("After paper in state 0")
		heard(p, "Round 2 contradicts your sketch: it played scissors, but state 0 plays rock.")
		p.Expect("Round 2: you paper, it scissors, contradiction.", "It is contradicted.")
		p.Tap("After paper in state 0")
		heard(p, "What did state 1 play in round 2?")
		if p.Has("Next state") {
			p.Tap("Next state")
		}
		p.Tap("Hand of state 1", "Hand of state 1", "Hand of state 1", "After paper in state 1", "After paper in state 1")
		heard(p, "explains 2 of 2 rounds. By it, the machine is now in state 1, and will play scissors.")
		p.ExpectTidy()
	})
}

func TestTheNotebookWaitsForTheHands(t *testing.T) {
	p := scenetest.Start(t, Game())
	openNotebook(p)
	p.Tap("Hand of state 0", "Hand of state 0")
	p.Type("r")
	p.Wait(0.5)
	p.ExpectNot("contradicts")
	p.Await("Round 1 contradicts")
}

func TestASketchIsMadeByKeysAlone(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("#scene=rps&learn=puzzle-12")
		p.Type("d")
		p.App.Stage().Mirrored = true
		onFirstCell := func(item graph.Item) bool { return item.Focused && strings.HasPrefix(item.Name, "Hand of state 0") }
		for tabs := 0; tabs < 40 && !slices.ContainsFunc(p.App.Stage().Mirror(), onFirstCell); tabs++ {
			p.Press("Tab")
		}
		p.Press("Enter", "Right", "5", "9", "Right", "2", "Backspace", "Down", "Down", "Down", "Down", "Down", "Down", "3", "Up", "0")
		p.Expect("State 0 plays rock. Rock leads to 5, paper to unknown",
			"State 5 plays unknown. Rock leads to unknown, paper to 3", "State 4 plays unknown. Rock leads to unknown, paper to 0")
	})
}

func TestASketchOutlivesRestartsAndReachesASecondWindow(t *testing.T) {
	const sketched = "State 0 plays paper. Rock leads to 0"
	p := scenetest.Start(t, Game())
	openNotebook(p)
	p.Tap("Rock", "Hand of state 0", "Hand of state 0", "After rock in state 0", "Restart", "Clear the sketch")
	p.ExpectNot(sketched)
	p.Tap("Undo", "Undo", "Undo")
	heard(p, "Undone. State 0 plays unknown")
	p.Tap("Redo", "Redo")
	p.Wait(0.1)
	p.Restart()
	p.Tap("Rock paper scissors")
	p.Await(sketched)
	p.Expect("Still 1 round", "Round 1 contradicts")

	other := p.SecondWindow()
	other.Tap("Rock paper scissors")
	other.Await(sketched)
	other.Tap("After paper in state 0")
	other.Wait(0.1)
	other.App.SaveNow()
	p.Await(sketched + ", paper to 0")
}

func TestARestartKeepsTheCountAndTheCostOfAHint(t *testing.T) {
	for before, stars := range map[string]string{"s": "3 stars", "ppp": "2 stars", "sh": "2 stars"} {
		p := scenetest.Start(t, Game())
		p.App.Follow("#scene=rps&learn=puzzle-1")
		p.Type(before)
		if strings.HasSuffix(before, "h") {
			p.Await("It is about to play")
		}
		p.Type("nn")
		p.Await("Back at its start")
		p.Type("ppppppppp")
		p.Await("9 of 10 wins in a row")
		p.Tap("Restart", "Undo restart", "Paper")
		p.Await("Solved")
		p.Expect(stars)
		if p.Has("Restart") {
			t.Error("a cracked machine can be restarted")
		}
	}
}

func TestAnEarlyContradictionStaysOnTheStrip(t *testing.T) {
	p := scenetest.Start(t, Game())
	openNotebook(p)
	p.Tap("Hand of state 0", "Hand of state 0")
	p.Type(strings.Repeat("s", 40))
	p.Await("Round 40: you scissors, it rock.")
	p.Expect("Round 1: you scissors, it rock, contradiction.")
	p.ExpectNot("Round 5: you")
}

// Simulated time makes every answer come at the same input.
func TestTheNotebookTakesAnyInputAtAnySize(t *testing.T) { synctest.Test(t, fidgetWithTheNotebook) }

func fidgetWithTheNotebook(t *testing.T) {
	p, chance := scenetest.Start(t, Game()), timeline.Chance(1)
	for range 40 {
		p.App.Follow("#scene=rps&learn=" + challenge.PuzzleID(chance.IntN(3)*5))
		p.App.Resize(graph.P(float64(1+chance.IntN(1400)), float64(1+chance.IntN(900))), 1)
		for range 25 {
			p.Type([]string{"r", "p", "s", "d", "n", "z", "u"}[chance.IntN(7)])
			scenetest.Fidget(p.App, chance)
			synctest.Wait()
			p.App.Advance(0.4)
			p.App.Stage().Frame()
			synctest.Wait()
		}
	}
	p.Restart()
	p.App.Follow("#scene=rps&learn=puzzle-11")
	p.Await("The maze")
	p.ExpectNot("About your save")
}

func TestTodaysMachineHasTheNotebookAndTheRestart(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.App.Open("rps").(contract.Teacher).Challenge("2026-01-01")
	p.Await("Sketch the machine here")
	p.Tap("Rock", "Hand of state 0", "Restart")
	p.Wait(0.1)
	p.Restart()
	p.App.Open("rps")
	p.Await("Still 1 round")
	p.Expect("State 0 plays rock")
}

func TestActionsAreAnnounced(t *testing.T) {
	for _, c := range []struct{ taps, keys, want string }{
		{"Peek", "", "Its diagram is shown."},
		{"Peek|Cover", "", "Its diagram is covered."},
		{"Build|Add state", "", "State 1 plays"},
		{"Build|On rock, go to", "", "Tap the state that rock should lead to."},
		{"Build|Let it play…|Champion", "", "Its opponent: Champion."},
		{"Champion", "", "You against Champion. Choose your hand."},
		{"Strategies|Opponent|Habit", "", "Your opponent is Random or Habit, drawn each round."},
		{"Strategies|Raise the cell", "", "The cell holds 1."},
		{"Strategies|Try a mix|Its best reply", "", "Its opponent: Its best reply."},
		{"Strategies|Try a mix", "r", "In twelfths: rock 7"},
		{"Friend", "j", "Player 2 has chosen for round 1."},
	} {
		p := scenetest.Open(t, Game())
		p.Tap(strings.Split(c.taps, "|")...)
		p.Type(c.keys)
		heard(p, c.want)
	}
}

func TestAPhoneShowsTheRowThatIsAskedAboutAndKeepsTheOneBeingEdited(t *testing.T) {
	for _, puzzle := range []string{"3", "12"} {
		p := scenetest.Start(t, Game())
		p.App.Resize(graph.P(390, 844), 1)
		p.App.Follow("#scene=rps&learn=puzzle-" + puzzle)
		p.Type("rr")
		p.Wait(1)
		p.Tap("Work it out in the Notebook")
		sketched := func() bool { return p.Sees("Tap the yellow cell to draw that arrow") }
		for taps := 0; taps < 3 && !sketched(); taps++ {
			p.Tap("Hand of state 0")
		}
		place := p.Find("After rock in state 0")
		p.Tap("After rock in state 0")
		for state := 1; state < map[string]int{"3": 2, "12": 6}[puzzle]; state++ {
			p.Tap("After rock in state 0")
			p.Expect(fmt.Sprintf("What did state %d play in round 2?", state))
			p.Find(fmt.Sprint("Hand of state ", state))
			if now := p.Find("After rock in state 0"); now != place {
				t.Errorf("the cell being tapped moved from %v to %v", place, now)
			}
		}
		p.ExpectTidy()
	}
}
