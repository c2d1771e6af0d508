package rps

import (
	"fmt"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// winning asks for some wins in a row. In a lesson any other round is wrong; against a covered machine it is a probe.
type winning struct {
	lessonBout
	// hintedAt is the round for which a hint was asked, or -1.
	hintedAt int
	// par is set for a machine that is to be cracked.
	par int
}

func newWinning(env contract.Env, c challenge, work string) *winning {
	e := &winning{lessonBout: newLessonBout(env, c), hintedAt: -1}
	e.restart(handsOf(work))
	if e.Ask == askCrack {
		e.par = e.seen().Machine.Par()
	}
	return e
}

// run counts the learner's wins at the end of some rounds.
func (e *winning) run(rounds int) (wins int) {
	for rounds-wins > e.given && e.game.Move(rounds-wins-1).Result() == rps.Win {
		wins++
	}
	return wins
}

func (e *winning) slipped(rounds int) bool { return e.Ask == askWin && e.run(rounds) < rounds-e.given }

func (e *winning) Work() string {
	var initials strings.Builder
	for round := e.given; round < e.game.Len() && !e.slipped(round+1); round++ {
		initials.WriteString(initial(e.game.Move(round)[0]))
	}
	return initials.String()
}

func (e *winning) Retry() { e.restart(handsOf(e.Work())) }
func (e *winning) Hint()  { e.hintedAt = e.game.Len() }

func (e *winning) Verdict() learn.Verdict {
	rounds := e.seen().Rounds
	switch run := e.run(rounds); {
	case e.slipped(rounds):
		hands := e.game.Move(rounds - 1)
		return learn.Verdict{Standing: learn.Wrong, Text: fmt.Sprintf("%s Your %v %s.", e.why(), hands[0], ui.Either(hands.Result() == rps.Tie, "only tied", "lost"))}
	case run >= e.Wins && e.Ask == askCrack:
		stars := ui.Either(rounds <= e.par, 3, ui.Either(rounds <= 2*e.par, 2, 1))
		return learn.Verdict{Standing: learn.Right, Stars: stars, Text: fmt.Sprintf("Cracked in %d rounds, and par is %d. This is what was inside.", rounds, e.par)}
	case run >= e.Wins:
		return learn.Verdict{Standing: learn.Right}
	case e.hintedAt == e.game.Len():
		return learn.Verdict{Hinted: true, Text: fmt.Sprintf("It is about to play %v.", e.game.State().RivalsRound()[1])}
	case rounds > e.given:
		return learn.Verdict{Text: e.progress(rounds)}
	}
	return learn.Verdict{}
}

func (e *winning) progress(rounds int) string {
	text := fmt.Sprintf("%d of %d wins in a row.", e.run(rounds), e.Wins)
	if e.Ask == askCrack {
		text += fmt.Sprintf(" %s played, and par is %d.", wording.Count(rounds, "round"), e.par)
	}
	return text
}

func (e *winning) Screen(n *graph.Node) layout.Screen {
	played := e.game.Len()
	choices := &cards{keys: "rps", choose: e.play, disabled: e.slipped(played) || e.run(played) >= e.Wins}
	choices.chosen = func(move rps.Move) bool { return e.pumping && e.game.Move(played - 1)[0] == move }
	if covered := e.Ask == askCrack && e.run(e.seen().Rounds) < e.Wins; covered || e.Machine == "" {
		return e.stage(n, nil, choices)
	}
	return e.stage(n, e.diagram(), choices)
}
