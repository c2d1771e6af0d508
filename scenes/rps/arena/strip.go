package arena

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// drawRound writes a round's two hands one over the other, with the winner's lit. On a table of other moves, best replies are lit.
func drawRound(p graph.Pen, r graph.Rect, game nash.Game, hands duel.Hands) {
	for side, cell := range r.Grid(1, 2, 0) {
		back, ink := art.Night.Alpha(0.45), ui.Ink
		lit := rps.Judge(hands[side], hands[1-side]) == rps.Win
		if !game.HasHands() {
			lit = game.IsBestReply(side, int(hands[0]), int(hands[1]))
		}
		if lit {
			back, ink = ui.SideColour(side), ui.Background
		}
		p.Fill(cell.Inset(1, 1), 5, back)
		p.Text(Initials(game.Moves[side])[hands[side]], cell.Centre(), ui.Strong.Sized(math.Floor(0.7*cell.H)).In(ink).Centred())
	}
}

// drawLatest is the strip between a match's scores: the latest rounds, and dots for those to come.
func (a *Arena) drawLatest(p graph.Pen, r graph.Rect) {
	seen, pitch := a.Seen(), r.H/2
	count := min(seen.Length, int(r.W/pitch), 15)
	first := graph.Clamp(seen.Rounds+1-count, 0, seen.Length-count)
	r = graph.Around(r.Centre(), pitch*float64(count), r.H)
	for round := first; round < first+count; round++ {
		if cell := r.CutLeft(pitch, 0); round < seen.Rounds {
			drawRound(p.Muted(), cell, seen.Lab.Game, a.rounds.Move(round))
		} else {
			p.Disc(cell.Centre(), 0.24*pitch, ui.Ink.Alpha(0.2))
		}
	}
}

// Case is what is known of a covered machine: the rounds, and how the player's sketch fits them.
type Case struct {
	Sketch machine.Sketch
	Rounds []machine.Round
	machine.Findings
}

// marked returns the round that the sketch gets wrong, or else the first that it cannot follow, or machine.Blank.
func (c *Case) marked() int {
	switch {
	case c == nil || !c.Sketch.Begun():
		return machine.Blank
	case c.Contradiction != nil:
		return c.Contradiction.Round
	case c.Gap != nil:
		return c.Gap.Round
	}
	return machine.Blank
}

func (c *Case) contradicts(round int) bool {
	return c.Contradiction != nil && c.Contradiction.Round == round
}

// remark says what the sketch makes of a round, and whether a restart followed.
func (c *Case) remark(round int) string {
	if c == nil {
		return ""
	}
	var words []string
	if c.contradicts(round) {
		words = append(words, "contradiction")
	} else if c.Sketch.Begun() && c.States[round] != machine.Blank {
		words = append(words, fmt.Sprint("state ", c.States[round]))
	}
	if c.Rounds[round].ThenRestarted {
		words = append(words, "restart")
	}
	return strings.Join(words, ", ")
}

// skipped stands on the strip for rounds that are left out.
const skipped = -1

// onStrip returns the rounds for some places: the latest, and before them a few around one that must be seen.
func onStrip(rounds, places, marked int) (shown []int) {
	const before, after = 3, 1
	first := max(0, rounds-places)
	if marked != machine.Blank && max(0, marked-before) < first {
		for round := max(0, marked-before); round <= min(marked+after, rounds-1); round++ {
			shown = append(shown, round)
		}
		shown = append(shown, skipped)
		first = rounds - places + len(shown)
	}
	for round := first; round < rounds; round++ {
		shown = append(shown, round)
	}
	return shown
}

// marginHeight is that of the strip's rows of round numbers and of the sketch's states.
const marginHeight = 14

func (l Lesson) stripHeight() float64 { return ui.Either(l.Case == nil, 54, 46+2.0*marginHeight) }

// buildStrip lists the latest rounds, with any sketch's state in each. A tap lists them all.
func (l Lesson) buildStrip(parent *graph.Node, panel graph.Rect) {
	const pitch = 21
	n, all := parent.Child("strip", panel), l.HistoryButton(l.Case.remark)
	n.Behaviour = graph.Behaviour{Name: all.Label, Focusable: true, Disabled: all.Disabled, OnTap: all.OnTap}
	ui.Glass(n.Pen, panel)
	p, r := ui.Face(n, ui.Corner, graph.Colour{}).Muted(), panel.Inset(10, 4)
	names := r.CutLeft(34, 2)
	if l.Case != nil {
		p.Label("Round", names.CutTop(marginHeight, 0), marginal)
		p.Label("State", names.CutBottom(marginHeight, 0), marginal)
	}
	for side, row := range names.Grid(1, 2, 0) {
		p.Label([]string{"You", "It"}[side], row, ui.Caption.In(ui.SideColour(side)))
	}
	rounds := l.Seen().Rounds
	if rounds == 0 {
		p.Label("The rounds will be listed here.", r, ui.Note.Centred())
	}
	var spoken []string
	for _, round := range onStrip(rounds, int(r.W/pitch), l.Case.marked()) {
		cell := r.CutLeft(pitch, 0)
		if round == skipped {
			p.Label("…", cell, ui.Strong.Centred())
			continue
		}
		hands := l.rounds.Move(round)
		words := fmt.Sprintf("Round %d: you %v, it %v, %s", round+1, hands[0], hands[1], l.Case.remark(round))
		spoken = append(spoken, strings.TrimSuffix(words, ", ")+".")
		if l.Case != nil {
			l.Case.annotate(p, cell, round)
			cell = cell.Inset(0, marginHeight)
		}
		drawRound(p, cell, l.Seen().Lab.Game, hands)
	}
	n.Description = strings.Join(spoken, " ")
}

var marginal = graph.Style{Font: graph.Bold, Size: 11, Colour: ui.Muted}

// annotate draws a round's number above its hands, the sketch's state below them, and any mark around them.
func (c *Case) annotate(p graph.Pen, r graph.Rect, round int) {
	switch {
	case c.contradicts(round):
		p.Fill(r.Inset(-1, -1), 6, art.Danger.Shade)
		p.Outline(r.Inset(-1, -1), 6, 1.5, ui.Danger)
	case round == c.marked():
		p.Outline(r.Inset(-1, -1), 6, 1.5, ui.Muted)
	}
	if c.Rounds[round].ThenRestarted {
		p.Line(r.At(1, 0), r.At(1, 1), 3, ui.Good)
	}
	number, state := r.CutTop(marginHeight, 0), r.CutBottom(marginHeight, 0)
	style := marginal.In(ui.Ink).Centred()
	if round < 99 || round%2 == 1 { // longer numbers would touch
		p.Text(strconv.Itoa(round+1), number.Centre(), style)
	}
	if c.contradicts(round) {
		ui.CloseIcon(p.At(state.Centre(), 0.6), ui.Ink)
	} else {
		p.Text(stateName(c.States[round]), state.Centre(), style)
	}
}
