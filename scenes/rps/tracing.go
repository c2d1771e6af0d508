package rps

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// tracing asks what one hand does to a machine, and then plays that hand to show it. The answer is a
// state's number, or a hand's.
type tracing struct {
	lessonBout
	machine machine.Machine
	// guess is -1 until there is one.
	guess  int
	hinted bool
}

func newTracing(env contract.Env, c challenge, work string) *tracing {
	e := &tracing{lessonBout: newLessonBout(env, c), guess: -1}
	e.machine, _ = machine.Parse(c.Machine) // a test has played it
	e.restart(nil)
	if work == fmt.Sprint(e.answer()) {
		e.guess = e.answer()
		e.restart(slices.Repeat([]rps.Move{e.hand()}, e.rounds()))
	}
	return e
}

func (e *tracing) hand() rps.Move {
	if e.Ask == askRepeat {
		return rps.Move(e.guess)
	}
	return handsOf(e.Hand)[0]
}

func (e *tracing) answer() int {
	switch e.Ask {
	case askNext:
		return e.machine.States[e.machine.Start].Next[e.hand()]
	case askAgain:
		return e.machine.LoopAgainst(e.hand()).States[0]
	}
	moves := rps.Moves()
	return slices.IndexFunc(moves[:], func(move rps.Move) bool {
		lap := e.machine.LoopAgainst(move).Lap
		return lap.Wins > lap.Losses
	})
}

// rounds is how many it takes to show the answer: one, or enough to go once round the loop.
func (e *tracing) rounds() int {
	loop := e.machine.LoopAgainst(e.hand())
	return ui.Either(e.Ask == askNext, 1, loop.After+len(loop.States))
}

func (e *tracing) Work() string { return ui.Either(e.guess == e.answer(), fmt.Sprint(e.guess), "") }
func (e *tracing) Hint()        { e.hinted = true }

func (e *tracing) Retry() {
	e.guess = -1
	e.restart(nil)
}

func (e *tracing) Tick(seconds float64) {
	e.bout.Tick(seconds)
	if e.guess >= 0 && e.game.Len() < e.rounds() && !e.pumping && e.env.Stage().Now() > e.revealedAt+impactTime {
		e.play(e.hand())
	}
}

func (e *tracing) Verdict() learn.Verdict {
	switch {
	case e.guess < 0 && e.hinted && e.Ask == askRepeat:
		return learn.Verdict{Hinted: true, Text: "For each hand, follow its arrows until they go round. See what the states on that loop play."}
	case e.guess < 0 && e.hinted:
		return learn.Verdict{Hinted: true, Text: fmt.Sprintf("Start at the lit state, and follow the arrows that have the letter %s.", initial(e.hand()))}
	case e.guess < 0:
		return learn.Verdict{}
	case e.seen().Rounds < e.rounds():
		return learn.Verdict{Standing: learn.Busy, Text: fmt.Sprintf("Playing %v…", e.hand())}
	case e.guess == e.answer():
		return learn.Verdict{Standing: learn.Right}
	}
	path := make([]string, e.rounds()+1)
	for round := range path {
		path[round] = fmt.Sprint(e.game.After(round).MachineState)
	}
	text := fmt.Sprintf("The arrows marked %s took it through states %s.", initial(e.hand()), strings.Join(path, " → "))
	if lap := e.machine.LoopAgainst(e.hand()).Lap; e.Ask == askRepeat {
		text += fmt.Sprintf(" On each lap of that loop you win %d, tie %d and lose %d.", lap.Wins, lap.Ties, lap.Losses)
	}
	return learn.Verdict{Standing: learn.Wrong, Text: text}
}

func (e *tracing) Screen(n *graph.Node) layout.Screen {
	d := e.diagram()
	if e.Ask == askRepeat {
		chosen := func(move rps.Move) bool { return int(move) == e.guess }
		return e.stage(n, d, &cards{keys: "rps", disabled: e.guess >= 0, chosen: chosen, choose: func(move rps.Move) { e.guess = int(move) }})
	}
	if e.guess < 0 {
		d.onTap = func(state int) { e.guess = state }
	}
	return e.stage(n, d, nil)
}
