package boxes

import (
	"strings"

	"quartet/engine/boxes/draft"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func (s *draftTab) view() table.Draft {
	view := table.Draft{
		Picker: s.picker, Game: s.game.State(), Players: s.game.Players(), Seats: s.game.Setup().Seats,
		Standing: s.game.Result(), Hint: s.hint, Arrows: !s.game.Watching(),
	}
	if s.game.PersonToMove() {
		view.OnPick = func(index int) { _ = s.game.Play(index) } // only tokens on the table are offered
	}
	mover := view.Players.Names[view.Game.Table().Mover]
	switch seat, _ := s.game.Mover(); {
	case s.review != nil:
		view.Note = "Under each token: " + mover + "'s final margin with best play."
		view.Label = func(p graph.Pen, at graph.Pt, index int) { s.review.drawValue(p, at, s.game.Shown(), index) }
	case seat != timeline.Person && !s.game.ComputerToMove() && !s.game.Replaying():
		view.Note = "Paused, with " + mover + " to pick."
	}
	return view
}

func (s *draftTab) Build(n *graph.Node) {
	view := s.view()
	screen := view.Screen()
	if s.review != nil {
		s.buildReview(n, screen)
		return
	}
	screen.Actions = s.actions(n)
	if view.Standing.Over && !s.picker.Flying() {
		screen.Result = s.result(view, screen.Seats)
	}
	screen.Build(n)
}

func (s *draftTab) result(view table.Draft, seats *[2]ui.ScoreCard) *ui.Result {
	card := s.picker.Result(seats, view.Game.Table())
	if concession := s.game.Concession(); concession != "" {
		card = card.ConcededTo(*seats, view.Standing.Leader, concession)
	}
	card.Detail = strings.TrimSpace(card.Detail + " " + s.game.NoAward())
	card.Next = ui.Button{Label: "Deal again", OnTap: s.dealAgain}
	if s.game.Len() > 0 {
		card.Other = ui.Button{Label: "Review game", OnTap: s.openReview}
	}
	s.offerRivals(&card)
	s.lead(&card)
	return &card
}

func scoresOf(game draft.Game, names [2]string) string {
	scores := game.Table().Scores
	return table.Scores(names, [2]string{scores[0].Brief(), scores[1].Brief()})
}

func turnsButton(window ui.Window, current func() table.Draft) ui.Button {
	return layout.Drawer(window, "Turns", "How each turn scored", 520, func() layout.Part {
		view := current()
		totals := layout.Sized(0, 96, func(n *graph.Node, r graph.Rect) { table.DrawTotals(n.Pen, r, view.Seen()) })
		return layout.Column(layout.Text("Totals, turn by turn", ui.Caption), totals, view.Turns().Part(window))
	}, "l")
}

func (s *draftTab) actions(n *graph.Node) layout.Part {
	help := ui.Button{Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: s.askHint}
	if s.game.Loaded().ResultOf(s.game.Place().Line).Over {
		help = ui.Button{Label: "Review", Keys: ui.Keys("v"), Disabled: s.game.Len() == 0, OnTap: s.openReview}
	}
	// A small window has room for one of these two, and there is nothing to replay before the first pick.
	invite := ui.Button{Label: contract.InviteLabel, OnTap: func() { s.invite(dealSizes[s.size()]) }}
	roomForBoth, begun := n.Bounds.W >= 900, s.game.Len() > 0
	return layout.Flow(
		layout.Button(ui.UndoButton(s.game).As(ui.UndoIcon)),
		layout.Button(ui.RedoButton(s.game, "r").As(ui.RedoIcon)),
		layout.Button(help),
		layout.Button(turnsButton(s.env, s.view)),
		layout.Button(ui.Button{Label: "New draft", Keys: ui.Keys("n"), OnTap: s.setUp}),
		layout.If(roomForBoth || !begun, layout.Button(invite)),
		layout.If(roomForBoth || begun, s.game.Replay()),
	)
}
