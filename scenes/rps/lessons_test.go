package rps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// give makes an answer on the screen.
func give(p *scenetest.Player, goal course.Goal, answer string) {
	switch goal.Ask {
	case course.AskWin, course.AskRepeat:
		hand, _ := rps.ParseMove(answer)
		p.Tap(wording.Capital(hand.String()))
	case course.AskMix:
		var rock, paper, scissors float64
		_, _ = fmt.Sscanf(answer, "[%g %g %g]", &rock, &paper, &scissors)
		room := p.Find("Mix").Inset(22, 16)
		width := min(room.W, room.H/0.866)
		at := graph.Around(room.Centre(), width, width*0.866).At((rock/2+scissors)/12, 1-rock/12).Plus(0, 6)
		p.Drag(at, at)
		p.Tap("Run 1,000 rounds")
	case course.AskStyle:
		p.Tap(goal.Styles[slices.IndexFunc(goal.Styles, func(style course.Style) bool { return style.ID == answer })].Title)
	default:
		p.Tap("State " + answer)
	}
}

// wrongAnswer returns one that is on offer, given the right one.
func wrongAnswer(goal course.Goal, right string) (answer, words string) {
	switch goal.Ask {
	case course.AskWin, course.AskRepeat:
		return ui.Either(right == "r", "p", "r"), ""
	case course.AskMix:
		return "[7 2 3]", "You averaged"
	case course.AskStyle:
		return goal.Styles[0].ID, "That averaged"
	}
	return ui.Either(right == "0", "1", "0"), "The arrows marked"
}

func TestEveryLessonIsPlayedThroughWithASlipAtEachAnswer(t *testing.T) {
	scenetest.PlayLessons(t, Game(), 6, func(p *scenetest.Player, step challenge.Challenge) {
		goal := step.Goal.(course.Goal)
		for attempt := step.Begin(""); attempt.Verdict().Standing == challenge.Open; {
			hint, _ := attempt.Hint(t.Context(), 0)
			wrong, words := wrongAnswer(goal, hint.Answer)
			give(p, goal, wrong)
			p.ExpectWrong(words)
			give(p, goal, hint.Answer)
			p.Wait(1)
			attempt, _ = attempt.Answer(t.Context(), hint.Answer)
		}
	})
}

func TestTwelveMachinesCanBeCrackedUnseenForThreeStars(t *testing.T) {
	p, sizes := scenetest.Open(t, Game()), []int{}
	p.Tap("Journey", "Machines to crack", "Start machine 1")
	for _, puzzle := range course.RPS.Puzzles() {
		m, _ := machine.Parse(puzzle.Steps[0].Start.Terms[duel.MachineTerm])
		sizes = append(sizes, len(m.States))
		p.ExpectNot("plays rock", "plays paper", "plays scissors") // the notebook is blank
		for _, hand := range m.Probe(rps.Scissors) {
			p.Type(hand.Letter())
		}
		p.Await("Solved")
		p.Expect("3 stars", "State 0 plays "+m.States[0].Move.String())
		p.Wait(0.1)
		p.Press("Enter")
	}
	if p.Expect("12 of 12 machines cracked"); !slices.IsSorted(sizes) || sizes[0] != 1 || sizes[11] != 6 {
		t.Errorf("the machines have %v states", sizes)
	}
}

func TestProbesStillCountAfterARestart(t *testing.T) {
	for probes, stars := range map[int]string{1: "3 stars", 2: "2 stars", 13: "1 star"} {
		p := scenetest.Start(t, Game())
		p.App.Follow("#scene=rps&learn=puzzle-1")
		p.Type(strings.Repeat("s", probes) + "ppppp")
		p.Wait(0.1)
		p.Restart()
		p.Tap("Rock paper scissors")
		p.Await("5 of 10 wins in a row")
		p.Type("pppppppp")
		p.Await(fmt.Sprintf("Cracked in %d rounds", probes+10))
		p.Expect(stars)
	}
}

func TestItsBestReplyPunishesALean(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Try a mix", "Its best reply")
	p.Type("ssssssssssss ")
	p.Await("Average −1.00 after 1,000 rounds")
}

func TestAMixSettlesOnWhatItCanExpectAndLeavesTheMatchAlone(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.App.Follow("#human=5,5,5;0,0,0;-3,-3,-3")
	p.Tap("Rock")
	saved := p.Saved()
	p.Tap("Try a mix")
	p.Type("rrrrrrr")
	p.Expect("12/12")
	p.Tap("Run 1,000 rounds")
	p.Await("Average +5.00 after 1,000 rounds")
	if p.Tap("More paper"); p.Sees("Average") || p.Saved() != saved {
		t.Error("the old mix's average is still shown, or the save has changed")
	}
}
