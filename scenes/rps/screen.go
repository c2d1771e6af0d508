package rps

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// screen is what a tab adds to the arena.
type screen struct {
	// remark, if set, replaces the usual line under the headline.
	remark string
	// choices places the cards, or what stands in for them.
	choices func(*graph.Node, graph.Rect)
	aside   layout.Part
	buttons []ui.Button
	// again starts a match like the one that has ended.
	again func()
}

func (b *bout) build(n *graph.Node, s screen) {
	height := map[ui.Form]float64{ui.Wide: 120, ui.Upright: 104, ui.Short: 68}[ui.FormOf(n)]
	choices := layout.Sized(ui.Either(ui.Roomy(n), 560.0, 270), height, func(n *graph.Node, r graph.Rect) {
		s.choices(n, graph.Around(r.Centre(), min(r.W, 580), r.H))
	})
	arena := layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		if b.buildArena(n, r, s.remark); b.seen().Over() {
			b.result(s.again).Build(n, r)
		}
	})
	frame := layout.Screen{Stage: layout.Column(arena, choices).Build, Aside: s.aside, Actions: layout.Buttons(s.buttons...)}
	if row := flanked(choices, s.buttons, n.Bounds.W); s.aside.Build == nil && row.Width <= n.Bounds.W {
		frame.Stage, frame.Actions = arena.Build, row
	}
	frame.Build(n)
}

// flanked puts the cards in the middle of a row, with half of the buttons at each end.
func flanked(choices layout.Part, buttons []ui.Button, room float64) layout.Part {
	var ends [2][]layout.Part
	for i, button := range buttons {
		ends[2*i/len(buttons)] = append(ends[2*i/len(buttons)], layout.Button(button))
	}
	left, right := layout.Row(ends[0]...), layout.Row(ends[1]...)
	if even := max(left.Width, right.Width); 2*(even+ui.Gap)+choices.Width <= room {
		left.Width, right.Width = even, even
	}
	return layout.Row(left, choices.Growing(1), right)
}

func (b *bout) result(again func()) ui.Result {
	tally := b.seen().Tally
	card := ui.Verdict([2]ui.ScoreCard{{Face: b.face(0)}, {Face: b.face(1)}}, [...]int{1, -1, 0}[tally.Result()+1])
	card.Title, card.Since = victory(tally.Result(), "match", b.game.Names()), b.revealedAt+ui.Smooth
	card.Detail = strings.TrimSpace(fmt.Sprintf("Won %d, tied %d, lost %d. %s", tally.Wins, tally.Ties, tally.Losses, b.game.NoAward()))
	card.Next, card.Other = ui.Button{Label: "Play again", OnTap: again}, ui.Button{Label: "Watch it", OnTap: b.game.ToggleReplay}
	return card
}

// buildChoices places a card for each move, which its initial presses too; or the controls of a replay.
func (b *bout) buildChoices(parent *graph.Node, r graph.Rect) {
	if b.replays() {
		b.buildReplay(parent, r, "")
		return
	}
	isChosen := func(move rps.Move) bool { return b.pumping && b.game.Move(b.game.Shown() - 1)[0] == move }
	cards{keys: "rps", disabled: !b.game.PersonToMove(), choose: b.play, chosen: isChosen}.build(parent, r)
}

// cards are the three moves, to choose from.
type cards struct {
	// keys, if set, has a key for each.
	keys     string
	side     int
	disabled bool
	choose   func(rps.Move)
	chosen   func(rps.Move) bool
}

func (c cards) build(parent *graph.Node, r graph.Rect) {
	for i, card := range r.Columns(3, ui.Gap) {
		move := rps.Move(i)
		n := parent.Child(move, card)
		n.Behaviour = graph.Behaviour{Name: wording.Capital(move.String()), Focusable: true, Disabled: c.disabled, OnTap: func() { c.choose(move) }}
		chosen, off := c.chosen != nil && c.chosen(move), n.Switch("disabled", c.disabled, ui.Smooth)
		p := ui.Raised(n, ui.Either(chosen, art.Amber, art.Slate), off).Faded(1 - 0.5*off)
		inside := card.Inset(ui.Gap, 6)
		p.Label(n.Name, inside.CutBottom(min(26, card.H/3.6), 0), ui.Heading.Sized(min(19, card.H/4.6)).In(ui.Either(chosen, ui.Background, ui.Ink)).Centred())
		drawMove(p, inside, move, c.side)
		if c.keys != "" {
			n.Keys = ui.Keys(graph.Key(c.keys[i : i+1]))
		}
		if c.keys != "" && card.W > 150 {
			ui.KeyCap(p.Muted(), graph.P(card.X+8, card.Y+22), initial(move))
		}
	}
}

// history lists the rounds, with a remark on each if remark is set.
func (b *bout) history(remark func(round int) string) ui.List {
	rounds := b.seen().Rounds
	numberWidth := ui.Body.Width(strconv.Itoa(max(10, rounds)))
	return ui.List{ID: "history", Count: rounds, RowHeight: 30, Follow: rounds - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		hands := b.game.Move(i)
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth+2, ui.Gap), ui.Body.In(ui.Muted).Right())
		drawResult(n.Pen, r.CutLeft(16, ui.Gap).Centre(), 7, hands.Result())
		n.Label(hands[0].String(), r.CutLeft(66, 4), ui.Strong.In(ui.Amber))
		n.Label(hands[1].String(), r.CutLeft(66, 0), ui.Strong.In(ui.Blue))
		if remark != nil {
			n.Label(remark(i), r, ui.Body.Right())
		}
	}}
}

func (b *bout) historyButton(remark func(round int) string) ui.Button {
	button := layout.Drawer(b.env, "History", "The rounds so far", 440, func() layout.Part { return layout.Rows(b.env.Stage(), b.history(remark)) }, "h")
	button.Disabled = b.seen().Rounds == 0
	return button
}
