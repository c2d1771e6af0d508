package rps

import (
	"fmt"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// lessonBout is a challenge's match, on a plainer stage than a tab's.
type lessonBout struct {
	challenge
	*bout
	// given counts the rounds that were played before the question.
	given int
}

func newLessonBout(env contract.Env, c challenge) lessonBout {
	book := map[string]*rulebook{"": machineBook, "habit": strategiesBook, "champion": championBook}[c.Opponent]
	return lessonBout{challenge: c, bout: newBout(env, book, nil), given: len(strings.Fields(c.Played))}
}

// restart plays the given rounds unseen, and then some more hands.
func (b lessonBout) restart(hands []rps.Move) {
	second := map[string]timeline.Seat{"": duel.Machine, "habit": duel.Strategies, "champion": duel.Champion}[b.Opponent]
	terms := timeline.Terms{duel.MachineTerm: b.Machine, duel.StrategiesTerm: "habit"}
	b.game.Begin(newMatch(second, terms, 1))
	b.skipping = true
	for word := range strings.FieldsSeq(b.Played) {
		if round, err := (duel.Rules{}).Parse(word); err == nil {
			_ = b.game.Play(round) // the match has no end
		} else {
			b.play(handsOf(word)[0])
		}
	}
	for _, hand := range hands {
		b.play(hand)
	}
	b.skipping = false
}

// handsOf reads initials, as far as they are those of hands.
func handsOf(initials string) (hands []rps.Move) {
	for _, char := range initials {
		hand, err := rps.ParseMove(string(char))
		if err != nil {
			break
		}
		hands = append(hands, hand)
	}
	return hands
}

// stage shows the hands and the rounds so far, with any diagram and cards.
func (b lessonBout) stage(n *graph.Node, d *diagram, choices *cards) layout.Screen {
	parts := []layout.Part{layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		switch {
		case d != nil && r.W > 1.3*r.H:
			d.build(n, ui.Panel(n.Pen, r.CutRight(r.W*0.62, ui.Gutter(n)), "").Inset(-8, 6))
		case d != nil:
			d.build(n, ui.Panel(n.Pen, r.CutTop(r.H*0.7, 0), "").Inset(-8, 6))
		}
		headline, _, colour := b.commentary()
		size := graph.Clamp(r.H/7, 18, 40)
		line := r.CutBottom(1.2*size, 0)
		b.announce(n, "")
		b.drawHands(n, r, r)
		n.Label(ui.Either(b.seen().Rounds > 0 || b.pumping, headline, ""), line, ui.Shout.Sized(size).In(colour).Centred())
	}), layout.Enlarged(ui.Either(ui.Roomy(n), 1.3, 1), layout.Sized(0, 54, b.drawTape))}
	if choices != nil {
		height := map[ui.Form]float64{ui.Wide: 104, ui.Upright: 80, ui.Short: 60}[ui.FormOf(n)]
		parts = append(parts, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) { choices.build(n, graph.Around(r.Centre(), min(r.W, 520), r.H)) }))
	}
	return layout.Screen{Stage: layout.Column(parts...).Build}
}

// diagram returns the machine as it stands on the screen.
func (b lessonBout) diagram() *diagram {
	seen := b.seen()
	d := &diagram{Machine: seen.Machine, current: seen.MachineState, previous: -1, most: len(seen.Machine.States)}
	if seen.Rounds > 0 {
		d.previous = b.game.After(seen.Rounds - 1).MachineState
	}
	return d
}

// drawTape lists the latest rounds, each with the winner's hand lit. A tap lists them all.
func (b lessonBout) drawTape(parent *graph.Node, panel graph.Rect) {
	const pitch = 21
	n, all := parent.Child("tape", panel), b.historyButton(nil)
	n.Behaviour = graph.Behaviour{Name: all.Label, Focusable: true, Disabled: all.Disabled, OnTap: all.OnTap}
	ui.Glass(n.Pen, panel)
	p, r := ui.Face(n, ui.Corner, graph.Colour{}).Muted(), panel.Inset(10, 5)
	var spoken []string
	for side, row := range r.CutLeft(28, 2).Grid(1, 2, 0) {
		p.Label([]string{"You", "It"}[side], row, ui.Caption.In(ui.SideColour(side)))
	}
	rounds := b.seen().Rounds
	if rounds == 0 {
		p.Label("The rounds will be listed here.", r, ui.Note.Centred())
	}
	for round := max(0, rounds-int(r.W/pitch)); round < rounds; round++ {
		hands := b.game.Move(round)
		spoken = append(spoken, fmt.Sprintf("Round %d: you %v, it %v.", round+1, hands[0], hands[1]))
		for side, cell := range r.CutLeft(pitch, 0).Grid(1, 2, 0) {
			won := rps.Judge(hands[side], hands[1-side]) == rps.Win
			p.Fill(cell.Inset(1, 1), 6, ui.SideColour(side).Alpha(ui.Either(won, 1.0, 0)))
			p.Label(initial(hands[side]), cell, ui.Strong.Sized(15).In(ui.Either(won, ui.Background, ui.Ink)).Centred())
		}
	}
	n.Description = strings.Join(spoken, " ")
}
