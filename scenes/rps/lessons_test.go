package rps

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"quartet/assets"
	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/ui"
)

func card(move rps.Move) string { return wording.Capital(move.String()) }

// winningHands works them out from the machine, or from what the lesson says of its opponent.
func winningHands(task challenge) (hands []rps.Move) {
	if m, err := machine.Parse(task.Machine); err == nil {
		return m.Answer(task.Wins)
	}
	if task.Opponent == "champion" {
		return []rps.Move{rps.Rock.Counter().Counter()}
	}
	last := handsOf(task.Played)
	its := ui.Either(rps.Judge(last[1], last[0]) == rps.Win, last[1], last[1].Counter())
	for range task.Wins {
		hands, its = append(hands, its.Counter()), its.Counter()
	}
	return hands
}

func playWins(p *scenetest.Player, task challenge) {
	for _, hand := range winningHands(task) {
		for _, other := range []rps.Move{hand.Counter(), hand.Counter().Counter()} {
			p.Tap(card(other))
			p.ExpectWrong()
		}
		p.Tap(card(hand))
		p.Wait(1)
	}
}

func playTrace(p *scenetest.Player, task challenge) {
	m, _ := machine.Parse(task.Machine)
	follow := func(hand rps.Move) (path []int, net int) {
		player := machine.NewPlayer(m)
		for range 100 {
			net += int(rps.Judge(hand, player.Choose()))
			player.Observe(player.Choose(), hand)
		}
		return player.Path(), net
	}
	right := map[string]bool{}
	if task.Ask == askRepeat {
		for _, hand := range rps.Moves() {
			_, net := follow(hand)
			right[card(hand)] = net > 10
		}
	} else {
		path, _ := follow(handsOf(task.Hand)[0])
		at := 1
		for task.Ask == askAgain && !slices.Contains(path[:at], path[at]) {
			at++
		}
		for state := range m.States {
			right[fmt.Sprint("State ", state)] = state == path[at]
		}
	}
	choose(p, right)
}

func choose(p *scenetest.Player, right map[string]bool) {
	var answer string
	for name, isRight := range right {
		if isRight {
			answer += name
			continue
		}
		p.Tap(name)
		p.ExpectWrong()
	}
	p.Tap(answer)
}

func playMix(p *scenetest.Player, task challenge) {
	e := newMixing(p.App, task, "")
	equilibrium := e.table.Equilibria()[0]
	want := [3]float64(ui.Either(task.Side == 0, equilibrium.Human, equilibrium.CPU).Floats())
	if task.Against != nil {
		expected := e.table.HumanExpects(task.Against.mix())
		want = [3]float64{}
		want[slices.Index(expected, slices.MaxFunc(expected, (*big.Rat).Cmp))] = 1
	}
	for _, mix := range everyMix() {
		if e.isRight(mix) != (mix.shares() == want) {
			p.T.Errorf("%+v: %v is judged %v, and the solver has %v", task, mix, e.isRight(mix), want)
		}
	}
	p.Tap("Run 1,000 rounds")
	p.ExpectWrong("You averaged")
	at := fitMixTriangle(p.Find("Mix").Inset(22, 16)).at(want).Plus(0, 6)
	p.Drag(at, at)
	p.Tap("Run 1,000 rounds")
}

func TestEveryLessonIsPlayedThroughAndTheSolversAgreeWithEachVerdict(t *testing.T) {
	scenetest.PlayOldLessons(t, Game(), assets.RPSLessons, 6, func(p *scenetest.Player, _ string, task challenge) {
		switch task.Ask {
		case askWin:
			playWins(p, task)
		case askMix:
			playMix(p, task)
		case askStyle:
			right := map[string]bool{}
			for _, style := range task.Styles {
				right[style.Title] = style.Plays == "random"
			}
			choose(p, right)
		default:
			playTrace(p, task)
		}
	})
}

func TestTwelveMachinesCanBeCrackedUnseenForThreeStars(t *testing.T) {
	p, sizes := scenetest.Open(t, Game()), []int{}
	p.Tap("Learn", "Machines", "Start machine 1")
	for _, puzzle := range learn.Decode[[]machinePuzzle](assets.MachinePuzzles) {
		m, _ := machine.Parse(puzzle.Machine)
		sizes = append(sizes, len(m.States))
		p.ExpectNot("State 0 plays")
		for _, hand := range m.Probe(rps.Scissors) {
			p.Type(hand.String()[:1])
		}
		p.Await("Solved")
		p.Expect("3 stars", "State 0 plays")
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
