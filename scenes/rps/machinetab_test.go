package rps

import (
	"slices"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

func setUp(p *scenetest.Player, rounds, states string) {
	p.Tap("New match")
	p.Wait(0.3)
	p.Tap("Rounds")
	p.Type(rounds)
	p.Tap("States")
	p.Type(states)
	p.Press("Enter")
}

func TestAMatchToItsEnd(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		setUp(p, "3", "1")
		p.Expect("Round 1 of 3", "covered until the match ends")
		p.Tap("Rock", "Paper", "Scissors") // faster than hands pump
		p.ExpectTidy()
		p.Expect("The match is a tie", "Won 1, tied 1, lost 1")
		if p.Sees("is covered") || p.Has("Rock") {
			p.T.Error("the match goes on")
		}
		p.Tap("History")
		p.Expect("state 0 → 0")
	})
}

func TestHandsPumpBeforeTheReveal(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Heard = nil
	p.Type("r")
	p.Wait(0.7)
	p.Expect("Rock… paper… scissors…", "Round 1 of 10")
	p.Wait(0.2)
	p.Expect("Round 2 of 10")
	if len(p.Heard) != 4 || !slices.Contains([]sounds.Effect{sounds.Stone, sounds.Page, sounds.Snip, sounds.Bump}, p.Heard[3]) {
		t.Errorf("heard %v", p.Heard)
	}
}

func TestALargeMachineShowsANeighbourhood(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		setUp(p, "10", "5000")
		p.Type("dr")
		p.ExpectTidy()
		p.Expect("Around state", "of 1000")
	})
}
