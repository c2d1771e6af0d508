package boxtable

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
)

// classic plays a list of tokens in its order.
type classic struct {
	env  contract.Env
	game *session.Match[boxes.Played, boxes.Number]
	toss
}

func newClassic(env contract.Env) *classic {
	s := &classic{env: env, toss: newToss(env), game: session.NewMatch(env, "boxes/classic", classicBook)}
	s.game.OnChange = s.follow
	s.game.Restore()
	return s
}

// turn returns a turn, counted from 0.
func (s *classic) turn(i int) boxes.Turn { return s.game.After(i + 1).Last }

func (s *classic) Tick(float64) {
	if s.due() {
		s.land(s.game.AtEnd(), s.game.State().Last.After)
	}
}

func (s *classic) Build(n *graph.Node) {
	landed := s.landed(s.game.Shown())
	table, over := s.game.After(landed).Last.After, landed == s.game.Len()
	area, side := ui.MainAndSide(n, scoreCards(table, over, s.game.Names()), 248)
	s.buildTable(n, area, table, landed)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, ui.Gutter(n)).Grid(1, 2, ui.Gap)
	buildTurns(s.env, n, ui.Panel(n.Pen, side, "How each turn scored"), landed, s.turn)
	autoplay := s.game.ReplayButton(" ").As(nil)
	autoplay.Label = ui.Either(s.game.Replaying(), "Pause", "Autoplay")
	ui.Row(n, buttons[0], s.game.BackButton("Left", "u").As(nil), autoplay, ui.Button{Label: "Edit tokens", Keys: ui.Keys("e"), OnTap: s.editTokens})
	next := s.game.ForwardButton("Right", "Enter").As(nil)
	if next.Label, next.Look = "Next turn", ui.Primary; over {
		next = ui.Button{Label: "Start again", Look: ui.Primary, Keys: ui.Keys("n"), OnTap: func() { s.game.Seek(0) }}
	}
	next.Build(n, buttons[1])
	s.game.BuildEnds(n)
}

func (s *classic) buildTable(n *graph.Node, panel graph.Rect, table boxes.Table, landed int) {
	r := ui.Panel(n.Pen, panel, "")
	s.buildQueue(n, r.CutTop(36, 0))
	sky := r.CutTop(graph.Clamp(r.H*0.22, 64, 112), 0)
	view := tableView{table: table, next: landed < s.game.Len(), landedAt: s.landedAt}
	if landed > 0 {
		view.landed = new(s.turn(landed - 1))
	}
	places := view.build(n, r)

	perch := sky.At(0.5, 0.42)
	switch {
	case s.flying:
		turn := s.turn(landed)
		drawFlight(n.Pen, perch, places[turn.Box], turn, n.Stage.Progress(s.thrownAt, flightTime))
	case view.next:
		text := show(s.game.Move(landed))
		p := n.Faded(n.Stage.Progress(s.landedAt, ui.Smooth))
		drawToken(p, perch, 20, text, ui.SideColour(int(table.Mover)))
		room := tokenWidth(20, text)/2 + 12
		p.Label(s.game.Names()[table.Mover]+" drops", graph.R(sky.X, perch.Y-10, sky.W/2-room, 20), ui.Note.Sized(14).Right())
		p.Label("into the lightest box", graph.R(perch.X+room, perch.Y-10, sky.W/2-room, 20), ui.Note.Sized(14))
	default:
		s.drawVerdict(n.Pen, graph.Around(perch, sky.W, 32), panel, table, s.game.Names())
	}
}

// buildQueue shows as many of the tokens after the next one as fit.
func (s *classic) buildQueue(parent *graph.Node, r graph.Rect) {
	n := parent.Child("queue", r)
	progress := fmt.Sprintf("Turn %d of %d", s.game.Shown(), s.game.Len())
	n.Label(progress, r.CutRight(ui.Note.Width(progress), ui.Gap), ui.Note.Right())
	first := s.game.Shown() + ui.Either(s.flying, 0, 1)
	if first >= s.game.Len() {
		return
	}
	n.Label("To come", r.CutLeft(56, ui.Gap), ui.Caption)
	for i := first; i < s.game.Len(); i++ {
		text := show(s.game.Move(i))
		width := tokenWidth(16, text)
		if width+ui.Pad > r.W {
			n.Text("…", r.At(0, 0.5), ui.Note)
			break
		}
		at := r.CutLeft(width, 6).Centre()
		at.X = n.Child(i, r).Tween("x", at.X, ui.Smooth)
		drawToken(n.Pen, at, 16, text, ui.Rule)
	}
}
