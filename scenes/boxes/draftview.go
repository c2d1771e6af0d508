package boxes

import (
	"strings"

	"quartet/engine/timeline"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func (s *draftTab) view() table.Draft {
	view := table.Draft{
		Picker: s.picker, Game: s.game.State(), Players: s.game.Players(), Seats: s.game.Setup().Seats,
		Hint: s.hint, Arrows: !s.game.Watching(),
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
	screen.Actions = s.actions()
	if seen := view.Seen(); seen.Over() {
		card := s.picker.Result(screen.Seats, seen.Table())
		card.Detail = strings.TrimSpace(card.Detail + " " + s.game.NoAward())
		card.Next = ui.Button{Label: "Deal again", OnTap: s.dealAgain}
		card.Other = ui.Button{Label: "Review game", OnTap: s.openReview}
		s.offerRivals(&card)
		s.lead(&card)
		screen.Result = &card
	}
	screen.Build(n)
}

func (s *draftTab) actions() layout.Part {
	help := ui.Button{Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: s.askHint}
	if s.game.After(s.game.Len()).Over() {
		help = ui.Button{Label: "Review", Keys: ui.Keys("v"), OnTap: s.openReview}
	}
	turns := layout.Drawer(s.env, "Turns", "How each turn scored", 520, func() layout.Part {
		view := s.view()
		totals := layout.Sized(0, 96, func(n *graph.Node, r graph.Rect) { table.DrawTotals(n.Pen, r, view.Seen()) })
		return layout.Column(layout.Text("Totals, turn by turn", ui.Caption), totals, view.Turns().Part(s.env))
	}, "l")
	return layout.Flow(
		layout.Button(ui.UndoButton(s.game).As(ui.UndoIcon)),
		layout.Button(ui.RedoButton(s.game, "r").As(ui.RedoIcon)),
		layout.Button(help),
		layout.Button(turns),
		layout.Button(ui.Button{Label: "New draft", Keys: ui.Keys("n"), OnTap: s.setUp}),
		s.game.Replay(),
	)
}
