package arena

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// History lists the rounds, with a remark on each if remark is set.
func (a *Arena) History(remark func(round int) string) ui.List {
	rounds := a.Seen().Rounds
	numberWidth := ui.Body.Width(strconv.Itoa(max(10, rounds)))
	return ui.List{ID: "history", Count: rounds, RowHeight: 30, Follow: rounds - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		hands := a.rounds.Move(i)
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth+2, ui.Gap), ui.Body.In(ui.Muted).Right())
		drawResult(n.Pen, r.CutLeft(16, ui.Gap).Centre(), 7, hands.Result())
		n.Label(hands[0].String(), r.CutLeft(66, 4), ui.Strong.In(ui.Amber))
		n.Label(hands[1].String(), r.CutLeft(66, 0), ui.Strong.In(ui.Blue))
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

// drawTape lists the latest rounds, each with the winner's hand lit. A tap lists them all.
func (a *Arena) drawTape(parent *graph.Node, panel graph.Rect) {
	const pitch = 21
	n, all := parent.Child("tape", panel), a.HistoryButton(nil)
	n.Behaviour = graph.Behaviour{Name: all.Label, Focusable: true, Disabled: all.Disabled, OnTap: all.OnTap}
	ui.Glass(n.Pen, panel)
	p, r := ui.Face(n, ui.Corner, graph.Colour{}).Muted(), panel.Inset(10, 5)
	var spoken []string
	for side, row := range r.CutLeft(28, 2).Grid(1, 2, 0) {
		p.Label([]string{"You", "It"}[side], row, ui.Caption.In(ui.SideColour(side)))
	}
	rounds := a.Seen().Rounds
	if rounds == 0 {
		p.Label("The rounds will be listed here.", r, ui.Note.Centred())
	}
	for round := max(0, rounds-int(r.W/pitch)); round < rounds; round++ {
		hands := a.rounds.Move(round)
		spoken = append(spoken, fmt.Sprintf("Round %d: you %v, it %v.", round+1, hands[0], hands[1]))
		for side, cell := range r.CutLeft(pitch, 0).Grid(1, 2, 0) {
			won := rps.Judge(hands[side], hands[1-side]) == rps.Win
			p.Fill(cell.Inset(1, 1), 6, ui.SideColour(side).Alpha(ui.Either(won, 1.0, 0)))
			p.Label(hands[side].Initial(), cell, ui.Strong.Sized(15).In(ui.Either(won, ui.Background, ui.Ink)).Centred())
		}
	}
	n.Description = strings.Join(spoken, " ")
}
