package rps

import (
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// mixing asks for a mix, and tries it for many rounds. It is judged by what it can expect, and not by its luck.
type mixing struct {
	challenge
	trial
	table  nash.Table
	set    twelfths
	hinted bool
}

// firstMix is the answer to no question.
var firstMix = twelfths{7, 2, 3}

func newMixing(env contract.Env, c challenge, work string) *mixing {
	lab, _ := duel.ParseLab(timeline.Terms{duel.HumanTerm: c.Human, duel.CPUTerm: c.CPU}) // a test has played it
	e := &mixing{challenge: c, trial: trial{env: env}, table: lab.Table, set: firstMix}
	if i := slices.IndexFunc(everyMix(), func(mix twelfths) bool { return fmt.Sprint(mix) == work }); i >= 0 {
		e.set = everyMix()[i]
	}
	return e
}

// expects returns what each of a side's moves can expect against the other's mix.
func (e *mixing) expects(side int, other twelfths) []*big.Rat {
	return ui.Either(side == 0, e.table.HumanExpects, e.table.CPUExpects)(other.mix())
}

// bestMoves are those of a side that can expect the most.
func (e *mixing) bestMoves(side int, other twelfths) []rps.Move {
	return bestReplies(e.expects(side, other))
}

func (e *mixing) isRight(mix twelfths) bool {
	if e.Against == nil {
		return len(e.bestMoves(1-e.Side, mix)) == len(mix)
	}
	onBest := 0
	for _, move := range e.bestMoves(e.Side, *e.Against) {
		onBest += mix[move]
	}
	return onBest == whole
}

// reply is the other side's mix. With no best reply to choose, it keeps to its equilibrium.
func (e *mixing) reply() nash.Mix {
	if e.Against != nil {
		return e.Against.mix()
	}
	if equilibrium := e.table.Equilibria()[0]; e.isRight(e.set) {
		return ui.Either(e.Side == 0, equilibrium.CPU, equilibrium.Human)
	}
	return evenly(e.bestMoves(1-e.Side, e.set)[:1]).mix()
}

func (e *mixing) start() {
	chance := timeline.Chance(e.env.Seed())
	var players [2]rps.Opponent
	players[e.Side], players[1-e.Side] = opponents.Blind{Mix: e.set.mix(), Chance: chance}, opponents.Blind{Mix: e.reply(), Chance: chance}
	e.run(players[0], players[1], e.table.Human)
}

func (e *mixing) Work() string { return ui.Either(e.set == firstMix, "", fmt.Sprint(e.set)) }
func (e *mixing) Tick(float64) {}
func (e *mixing) Retry()       { e.clear() }
func (e *mixing) Hint()        { e.hinted = true }

func (e *mixing) Verdict() learn.Verdict {
	switch {
	case !e.begun() && e.hinted:
		right := everyMix()[slices.IndexFunc(everyMix(), e.isRight)]
		return learn.Verdict{Hinted: true, Text: fmt.Sprintf("Try rock %d, paper %d and scissors %d, in twelfths.", right[0], right[1], right[2])}
	case !e.begun():
		return learn.Verdict{}
	case !e.settled():
		return learn.Verdict{Standing: learn.Busy}
	}
	averaged := fmt.Sprintf("You averaged %s.", twoPlaces(e.average()))
	switch {
	case e.isRight(e.set):
		return learn.Verdict{Standing: learn.Right, Text: averaged}
	case e.Against != nil:
		return learn.Verdict{Standing: learn.Wrong, Text: averaged + " Some of your rounds went on hands that expect less than the best one."}
	}
	other := ui.Either(e.Side == 0, "the CPU", "you")
	return learn.Verdict{Standing: learn.Wrong, Text: fmt.Sprintf("Against that mix, %v pays %s best, and so was played every round. %s", e.bestMoves(1-e.Side, e.set)[0], other, averaged)}
}

func (e *mixing) Screen(*graph.Node) layout.Screen {
	picker := mixPicker{e.set, e.Side, func(mix twelfths) { e.set = mix; e.clear() }}
	choosing := layout.Column(layout.Text(ui.Either(e.Side == 0, "Your mix", "The CPU's mix")+": drag the ball", ui.Caption.In(ui.Ink).Centred()), layout.Fill(0, picker.build))
	run := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { e.button(e.start).Build(n, r) })
	outcome := layout.Column(layout.Sized(0, 70, e.drawExpected), layout.Fill(88, e.build), run)
	return layout.Screen{Stage: func(n *graph.Node, r graph.Rect) { buildLab(n, r, choosing, outcome) }}
}

// drawExpected shows what each hand can expect, for whichever side has a choice to make.
func (e *mixing) drawExpected(n *graph.Node, panel graph.Rect) {
	side, other := 1-e.Side, e.set
	if e.Against != nil {
		side, other = e.Side, *e.Against
	}
	r := ui.Panel(n.Pen, panel, ui.Either(side == 0, "What each hand pays you", "What each hand pays the CPU"))
	expected, best := e.expects(side, other), e.bestMoves(side, other)
	for move, cell := range r.Columns(3, 4) {
		value, _ := expected[move].Float64()
		isBest := slices.Contains(best, rps.Move(move))
		n.Fill(cell, 8, ui.Either(isBest, ui.SideColour(side), ui.Background))
		n.Label(initial(rps.Move(move))+" "+twoPlaces(value), cell.Inset(2, 0), ui.Strong.In(ui.Either(isBest, ui.Background, ui.Ink)).Centred())
	}
}
