package rps

import (
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// screen is what a tab adds to the arena.
type screen struct {
	// remark, if set, replaces the usual line under the headline.
	remark string
	// news, if set, tells a screen reader of what the tab shows only as a picture.
	news string
	// byUtility shows the sums of the utilities in place of the rounds won.
	byUtility bool
	// choices places the cards, or what stands in for them.
	choices func(*graph.Node, graph.Rect)
	aside   layout.Part
	buttons []ui.Button
	// again starts a match like the one that has ended.
	again func()
}

func (b *bout) build(n *graph.Node, s screen) {
	choices := centred(ui.Either(ui.Roomy(n), 560.0, 270), b.choicesHeight(n), s.choices)
	view := arena.View{
		Arena: b.arena, Players: b.game.Players(), Seats: b.game.Setup().Seats, ByUtility: s.byUtility, Remark: s.remark,
		Watching: b.game.Watching(), Choosing: b.game.PersonToMove(), Locked: b.game.AtEnd() && b.game.State().Seal() != "",
		Standing: b.game.Result(),
	}
	announce(n, "match", s.news)
	hands := layout.Fill(0, func(n *graph.Node, r graph.Rect) { b.buildLookBack(n, view.Build(n, r)) })
	frame := layout.Screen{Stage: layout.Column(hands, choices).Build, Aside: s.aside, Actions: layout.Buttons(s.buttons...)}
	row := flanked(choices, s.buttons, n.Bounds.W)
	manyCards := len(b.seen().Lab.Moves[0]) > 3
	besideResult := b.over() && ui.FormOf(n) == ui.Short // where the actions have only a column
	if s.aside.Build == nil && row.Width <= n.Bounds.W && !besideResult && !manyCards {
		frame.Stage, frame.Actions = hands.Build, row
	}
	if b.over() {
		frame.Result = b.result(view, s.again)
	}
	frame.Build(n)
}

// choicesHeight allows for a second row of cards.
func (b *bout) choicesHeight(n *graph.Node) float64 {
	if count := len(b.seen().Lab.Moves[0]); arena.CardsAcross(n, count) < count {
		return 132
	}
	return cardsHeight(n)
}

func cardsHeight(n *graph.Node) float64 {
	return map[ui.Form]float64{ui.Wide: 120, ui.Upright: 104, ui.Short: 68}[ui.FormOf(n)]
}

// centred is a part that grows no wider than three cards should be.
func centred(width, height float64, build func(*graph.Node, graph.Rect)) layout.Part {
	return layout.Sized(width, height, func(n *graph.Node, r graph.Rect) {
		build(n, graph.Around(r.Centre(), min(r.W, 580), r.H))
	})
}

// flanked puts the cards in the middle of a row, with half of the buttons at each end.
func flanked(choices layout.Part, buttons []ui.Button, room float64) layout.Part {
	var ends [2][]layout.Part
	for i, button := range buttons {
		end := 2 * i / len(buttons)
		ends[end] = append(ends[end], layout.Button(button))
	}
	left, right := layout.Row(ends[0]...), layout.Row(ends[1]...)
	if even := max(left.Width, right.Width); 2*(even+ui.Gap)+choices.Width <= room {
		left.Width, right.Width = even, even
	}
	return layout.Row(left, choices.Growing(1), right)
}

func (b *bout) result(view arena.View, again func()) *ui.Result {
	card := view.Result()
	card.Detail = strings.TrimSpace(card.Detail + " " + b.game.NoAward())
	card.Next = ui.Button{Label: "Play again", OnTap: again}
	if b.game.Len() > 0 {
		card.Other = ui.Button{Label: "Watch it", OnTap: b.game.ToggleReplay}
	}
	if b.onResult != nil {
		b.onResult(&card)
	}
	return &card
}

// buildChoices places a card for each move, or the controls of a replay.
func (b *bout) buildChoices(n *graph.Node, r graph.Rect) {
	if b.replays() {
		b.buildReplay(n, r, "")
		return
	}
	if game := b.seen().Lab.Game; !game.HasHands() {
		arena.NamedCards{
			Game: game, Disabled: !b.game.PersonToMove(), OnChoose: func(move int) { b.play(rps.Move(move)) },
			Chosen: func(move int) bool { return b.arena.PumpingFor(rps.Move(move)) },
		}.Build(n, r)
		return
	}
	arena.Cards{Keyed: true, Disabled: !b.game.PersonToMove(), OnChoose: b.play, Chosen: b.arena.PumpingFor}.Build(n, r)
}

// announce has a screen reader say the news on some topic, when it appears and whenever it changes.
func announce(n *graph.Node, topic, news string) { n.Child(topic+" news", graph.Rect{}).News = news }
