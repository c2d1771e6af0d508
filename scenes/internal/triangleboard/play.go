package triangleboard

import (
	"fmt"
	"strconv"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// play is a match between two people.
type play struct {
	env ui.Env
	// record runs on past the shown lines with those that can be redone.
	record triangles.Game
	shown  int
	seating
	picker  picker
	refusal string
	wonAt   float64
}

func newPlay(env ui.Env) *play { return &play{env: env, wonAt: graph.Never} }

func (s *play) game() triangles.Game { return s.record.Until(s.shown) }

func (s *play) name(p triangles.Player) string { return triangles.Player(s.side(p)).String() }

func (s *play) draw(line triangles.Line) {
	game, err := s.game().Play(line)
	if err != nil {
		s.refusal = "That line " + s.game().Board().Check(line).Error()
		s.picker.refuse(line, s.env.Stage().Now())
		s.env.Play(sounds.Refuse)
		return
	}
	s.record = game
	s.show(game.Len())
}

func (s *play) show(lines int) {
	forwards := lines > s.shown
	s.shown, s.refusal, s.wonAt = lines, "", graph.Never
	s.picker.reset()
	if !forwards {
		s.env.Play(sounds.Rewind)
		return
	}
	move := s.record.Moves()[lines-1]
	effect := [...]sounds.Effect{sounds.Pen, sounds.Capture, sounds.Double}[len(move.Closed)]
	if _, won := move.After.Leader(); move.After.Over() && won {
		effect, s.wonAt = sounds.Victory, s.env.Stage().Now()
	} else if move.After.Over() {
		effect = sounds.Tie
	}
	s.env.Play(effect)
}

func (s *play) restart() {
	s.show(0)
	s.record = s.game()
}

func (s *play) status() (string, graph.Colour) {
	game := s.game()
	board := game.Board()
	leader, led := board.Leader()
	mover := ui.SideColour(s.side(board.Turn()))
	switch {
	case s.picker.typed != "":
		return "Line " + s.picker.typed + "…", mover
	case s.refusal != "":
		return s.refusal, ui.Danger
	case board.Over() && led:
		return fmt.Sprintf("%s wins %d–%d", s.name(leader), board.Score(leader), board.Score(leader.Other())), ui.SideColour(s.side(leader))
	case board.Over():
		return fmt.Sprintf("A tie, %d–%[1]d", board.Score(leader)), ui.Ink
	case s.shown == 0:
		return s.name(board.Turn()) + " starts", mover
	}
	opening := [...]string{"", "Triangle! ", "Two triangles! "}[len(game.Moves()[s.shown-1].Closed)]
	if opening != "" {
		return opening + s.name(board.Turn()) + " goes again", mover
	}
	return s.name(board.Turn()) + " to draw", mover
}

func (s *play) cards() (cards [2]ui.ScoreCard) {
	game := s.game()
	board := game.Board()
	leader, led := board.Leader()
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		card := ui.ScoreCard{Side: s.side(player), Name: s.name(player), Score: strconv.Itoa(board.Score(player))}
		switch {
		case board.Over() && led && player == leader:
			card.Note = "Winner"
		case board.Over() || player != board.Turn():
		case s.shown > 0 && game.Moves()[s.shown-1].Player == player:
			card.Note = "Extra turn"
		default:
			card.Note = "Your line"
		}
		card.Lit = card.Note != ""
		cards[card.Side] = card
	}
	return cards
}

func (s *play) Build(n *graph.Node) {
	area, side := ui.MainAndSide(n, s.cards(), max(212, n.Bounds.H-n.Bounds.W-128))
	s.buildBoard(n, area)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, ui.Gutter(n)).Grid(1, 2, ui.Gap)
	buildMoves(n, ui.Panel(n.Pen, side, "Lines"), s.record, s.shown, s.seating)
	ui.Row(n, buttons[0],
		ui.Button{Label: "Undo", Keys: ui.Keys("u", "Ctrl+Z"), Disabled: s.shown == 0, OnTap: func() { s.show(s.shown - 1) }},
		ui.Button{Label: "Redo", Keys: ui.Keys("r", "Ctrl+Y", "Ctrl+Shift+Z"), Disabled: s.shown == s.record.Len(), OnTap: func() { s.show(s.shown + 1) }},
	)
	again := ui.Button{ID: "again", Label: "New game", Keys: ui.Keys("n"), Disabled: s.record.Len() == 0, OnTap: func() {
		ui.Confirm(s.env, "Start again?", "The lines drawn so far will be lost.", "Start", s.restart)
	}}
	if s.game().Board().Over() {
		again.Label, again.Look = "Rematch, sides swapped", ui.Primary
		again.OnTap = func() { s.restart(); s.swapped = !s.swapped }
	}
	again.Build(n, buttons[1])
}

func (s *play) buildBoard(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "")
	text, colour := s.status()
	banner(n, r.CutTop(40, 0), text, colour)
	view := boardView{game: s.game(), seating: s.seating, onLine: s.draw}
	if !view.game.Board().Over() {
		view.picker = &s.picker
	}
	view.build(n, r)
	ui.Confetti(n.Pen, panel, s.wonAt, colour)
}
