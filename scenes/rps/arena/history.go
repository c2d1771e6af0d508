package arena

import (
	"strconv"

	"quartet/engine/rps"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// History lists the rounds, with a remark on each if remark is set.
func (a *Arena) History(remark func(round int) string) ui.List {
	rounds, game := a.Seen().Rounds, a.Seen().Lab.Game
	numberWidth := ui.Body.Width(strconv.Itoa(max(10, rounds)))
	return ui.List{ID: "history", Count: rounds, RowHeight: ui.Either(game.HasHands(), 30.0, 42), Follow: rounds - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		hands := a.rounds.Move(i)
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth+2, ui.Gap), ui.Body.In(ui.Muted).Right())
		if game.HasHands() {
			drawResult(n.Pen, r.CutLeft(16, ui.Gap).Centre(), 7, hands.Result())
			n.Label(hands[0].String(), r.CutLeft(66, 4), ui.Strong.In(ui.Amber))
			n.Label(hands[1].String(), r.CutLeft(66, 0), ui.Strong.In(ui.Blue))
		} else {
			for side, line := range r.CutLeft(0.62*r.W, 0).Inset(0, 3).Grid(1, 2, 0) {
				n.Label(game.Moves[side][hands[side]], line, ui.Caption.In(ui.SideColour(side)))
			}
		}
		if remark != nil {
			n.Label(remark(i), r, ui.Body.Right())
		}
	}}
}

// HistoryButton shows that list in a dialog.
func (a *Arena) HistoryButton(remark func(round int) string) ui.Button {
	list := func() layout.Part { return layout.Rows(a.window.Stage(), a.History(remark)) }
	button := layout.Drawer(a.window, "History", "The rounds so far", 440, list, "h")
	button.Disabled = a.Seen().Rounds == 0
	return button
}

// drawResult draws the winner's bead, with a hole for the second player's, or a dash for a tie.
func drawResult(p graph.Pen, at graph.Pt, radius float64, result rps.Result) {
	switch result {
	case rps.Tie:
		p.Line(at.Plus(-0.6*radius, 0), at.Plus(0.6*radius, 0), 0.6*radius, ui.Muted)
	case rps.Win:
		art.Ball(p, at, radius, art.Amber)
	case rps.Loss:
		ui.Mark(p, at, radius, 1)
	}
}
