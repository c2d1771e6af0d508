package boxtable

import (
	"fmt"

	"quartet/engine/boxes"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

func playerNames(env ui.Env) [2]string {
	return [2]string{env.PlayerName(0, "Player A"), env.PlayerName(1, "Player B")}
}

// classic plays a list of tokens in its order.
type classic struct {
	env    ui.Env
	tokens []boxes.Number
	text   string       // the tokens, as they are saved
	turns  []boxes.Turn // worked out as far as has been looked
	played int

	toss
	autoplay bool
}

func newClassic(env ui.Env) *classic {
	s := &classic{env: env}
	s.use(boxes.Fibonacci(8))
	return s
}

func (s *classic) use(tokens []boxes.Number) {
	*s = classic{env: s.env, tokens: tokens, text: boxes.FormatTokens(tokens), toss: newToss(s.env)}
}

func (s *classic) tableAfter(turns int) boxes.Table {
	if turns == 0 {
		return boxes.NewTable()
	}
	for len(s.turns) < turns {
		s.turns = append(s.turns, s.tableAfter(len(s.turns)).Drop(s.tokens[len(s.turns)]))
	}
	return s.turns[turns-1].After
}

func (s *classic) step() {
	if s.flying {
		s.land(false, s.tableAfter(s.played))
	}
	s.played++
	s.tableAfter(s.played)
	s.autoplay = s.autoplay && s.played < len(s.tokens)
	s.throw()
}

func (s *classic) seek(turns int) {
	s.env.Play(ui.Either(turns < s.played, sounds.Rewind, sounds.Land))
	s.played, s.autoplay, s.toss = turns, false, newToss(s.env)
}

func (s *classic) Tick(float64) {
	if s.due() {
		s.land(s.played == len(s.tokens), s.tableAfter(s.played))
	} else if s.autoplay && s.rested() {
		s.step()
	}
}

func (s *classic) Build(n *graph.Node) {
	landed := s.played - ui.Either(s.flying, 1, 0)
	table, over := s.tableAfter(landed), landed == len(s.tokens)
	area, side := ui.MainAndSide(n, scoreCards(table, over, playerNames(s.env)), 248)
	s.buildTable(n, area, table, landed)

	buttons := side.CutBottom(2*ui.Target+ui.Gap, ui.Gutter(n)).Grid(1, 2, ui.Gap)
	buildTurns(s.env, n, ui.Panel(n.Pen, side, "How each turn scored"), s.turns[:landed])
	last := s.played == len(s.tokens)
	ui.Row(n, buttons[0],
		ui.Button{Label: "Back", Keys: ui.Keys("Left", "u"), Disabled: s.played == 0, OnTap: func() { s.seek(s.played - 1) }},
		ui.Button{ID: "auto", Label: ui.Either(s.autoplay, "Pause", "Autoplay"), Keys: ui.Keys(" "), Disabled: last, OnTap: func() { s.autoplay = !s.autoplay }},
		ui.Button{Label: "Edit tokens", Keys: ui.Keys("e"), OnTap: s.editTokens},
	)
	next := ui.Button{ID: "next", Label: "Next turn", Look: ui.Primary, Keys: ui.Keys("Right", "Enter"), Disabled: last, OnTap: s.step}
	if over {
		next.Label, next.Keys, next.Disabled, next.OnTap = "Start again", ui.Keys("n"), false, func() { s.seek(0) }
	}
	next.Build(n, buttons[1])
	n.OnShortcut = func(key graph.Key) bool {
		turns, used := map[graph.Key]int{"Home": 0, "End": len(s.tokens)}[key]
		if used {
			s.seek(turns)
		}
		return used
	}
}

func (s *classic) buildTable(n *graph.Node, panel graph.Rect, table boxes.Table, landed int) {
	r := ui.Panel(n.Pen, panel, "")
	s.buildQueue(n, r.CutTop(36, 0))
	sky := r.CutTop(graph.Clamp(r.H*0.22, 64, 112), 0)
	view := tableView{table: table, next: landed < len(s.tokens), landedAt: s.landedAt}
	if landed > 0 {
		view.landed = &s.turns[landed-1]
	}
	places := view.build(n, r)

	perch := sky.At(0.5, 0.42)
	switch {
	case s.flying:
		turn := s.turns[landed]
		drawFlight(n.Pen, perch, places[turn.Box], turn, n.Stage.Progress(s.thrownAt, flightTime))
	case view.next:
		text := show(s.tokens[landed])
		p := n.Faded(n.Stage.Progress(s.landedAt, ui.Smooth))
		drawToken(p, perch, 20, text, ui.SideColour(int(table.Mover)))
		room := tokenWidth(20, text)/2 + 12
		p.Label(playerNames(s.env)[table.Mover]+" drops", graph.R(sky.X, perch.Y-10, sky.W/2-room, 20), ui.Note.Sized(14).Right())
		p.Label("into the lightest box", graph.R(perch.X+room, perch.Y-10, sky.W/2-room, 20), ui.Note.Sized(14))
	default:
		s.drawVerdict(n.Pen, graph.Around(perch, sky.W, 32), panel, table, playerNames(s.env))
	}
}

// buildQueue shows as many of the tokens after the next one as fit.
func (s *classic) buildQueue(parent *graph.Node, r graph.Rect) {
	n := parent.Child("queue", r)
	progress := fmt.Sprintf("Turn %d of %d", s.played, len(s.tokens))
	n.Label(progress, r.CutRight(ui.Note.Width(progress), ui.Gap), ui.Note.Right())
	first := s.played + ui.Either(s.flying, 0, 1)
	if first >= len(s.tokens) {
		return
	}
	n.Label("To come", r.CutLeft(56, ui.Gap), ui.Caption)
	for i := first; i < len(s.tokens); i++ {
		text := show(s.tokens[i])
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
