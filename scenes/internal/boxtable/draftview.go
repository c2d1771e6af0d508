package boxtable

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/timeline"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func (s *draftTab) Build(n *graph.Node) {
	seen := s.game.After(s.landed(s.game.Shown()))
	over, gutter := seen.Over(), ui.Gutter(n)
	panel, side := ui.MainAndSide(n, scoreCards(seen.Table(), over, s.game.Names()), 200)

	buttons, replay := side.CutBottom(ui.Target, ui.Gap), side.CutBottom(ui.Target, gutter)
	if turns := seen.Turns(); !ui.Narrow(n) {
		list := ui.Panel(n.Pen, side.CutBottom(side.H*0.55, gutter), "How each turn scored")
		buildTurns(s.env, n, list, len(turns), func(i int) boxes.Turn { return turns[i] })
	}
	drawTotals(n.Pen, ui.Panel(n.Pen, side, "Totals, turn by turn"), seen)
	s.game.BuildReplay(n, replay)
	s.buildTable(n, panel, seen, over) // after the replay, so that the arrows pick tokens when they can
	ui.Row(n, buttons,
		ui.UndoButton(s.game).As(ui.UndoIcon), ui.RedoButton(s.game, "r").As(ui.RedoIcon),
		ui.Button{Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: s.askHint},
		ui.Button{Label: "New draft", Look: ui.Either(over, ui.Primary, ui.Plain), Keys: ui.Keys("n"), OnTap: s.setUp},
	)
}

func (s *draftTab) buildTable(n *graph.Node, panel graph.Rect, seen draft.Game, over bool) {
	r, game := ui.Panel(n.Pen, panel, ""), s.game.State()
	places, aimed := s.buildTokens(n, &r)
	strip := r.CutTop(52, 12)
	view := tableView{table: seen.Table(), next: !over, landedAt: s.landedAt}
	if turns := seen.Turns(); len(turns) > 0 {
		view.landed = &turns[len(turns)-1]
	}
	text, style := s.game.Names()[seen.Table().Mover]+" picks a token for the lightest box.", ui.Note.Sized(14).Centred()
	switch seat, _ := s.game.Mover(); {
	case seat != timeline.Person && !s.game.ComputerToMove() && !s.game.Replaying():
		text = "Paused, with " + s.game.Names()[seen.Table().Mover] + " to pick."
	case aimed >= 0:
		next, _ := game.Pick(aimed)
		turn := next.Turns()[len(next.Turns())-1]
		text, style.Colour = fmt.Sprintf("%v would score %s = %s.", turn.Token, turn.Formula(), show(turn.Score)), ui.Ink
		if !next.Over() {
			view.following = new(turn.After.Lightest())
			text += fmt.Sprintf(" Box %d (%v) would be next.", *view.following+1, turn.After.Boxes[*view.following].Colour)
		}
		text += ui.Either(aimed == s.aimed, " Tap again to pick it.", "")
	case s.hint != nil:
		text, style.Colour = fmt.Sprintf("Hint: pick %d. With best play you end %g %s.",
			game.Deal()[s.hint.Index], math.Round(100*math.Abs(s.hint.Margin))/100, ui.Either(s.hint.Margin < 0, "behind", "ahead")), ui.Good
	}
	boxPlaces := view.build(n, r)
	if note := s.game.NoAward(); over && note != "" {
		n.Block(note, graph.R(strip.X, strip.Bottom()-20, strip.W, 32), ui.Note.Centred())
		strip.H -= 24
	}
	if over {
		s.drawVerdict(n.Pen, strip, panel, seen.Table(), s.game.Names())
	} else if !s.flying || aimed >= 0 {
		n.Block(text, strip, style)
	}
	if last := len(seen.Picks()); s.flying {
		turn := game.Turns()[last]
		drawFlight(n.Pen, places[game.Picks()[last]], boxPlaces[turn.Box], turn, n.Stage.Progress(s.thrownAt, flightTime))
	}
}

// buildTokens lays the deal out, and returns where each token is and which is aimed at, or -1.
func (s *draftTab) buildTokens(parent *graph.Node, area *graph.Rect) (places []graph.Pt, aimed int) {
	const pitch = 56
	game := s.game.State()
	deal, aimed := game.Deal(), s.aimed
	rows := ui.Either(float64(len(deal))*pitch > area.W, 2, 1)
	columns := max(1, (len(deal)+rows-1)/rows)
	strip := area.CutTop(float64(rows)*48, 0)
	cells := graph.Around(strip.Centre(), float64(columns)*pitch, strip.H).Grid(columns, rows, 0)
	var free []*graph.Node
	for i, token := range deal {
		if places = append(places, cells[i].Centre()); game.Taken(i) {
			parent.Ring(places[i], 20, 1.5, ui.Rule)
			continue
		}
		n := parent.Child(i, cells[i])
		n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Token ", i+1), Focusable: true, Disabled: !s.game.PersonToMove(), OnTap: func() {
			if n.Hovered() || n.Focused() || s.aimed == i {
				_ = s.game.Play(i) // only tokens on the table are offered
			} else {
				s.aimed = i
			}
		}}
		free = append(free, n)
		if !n.Disabled && (n.Hovered() || n.Focused()) {
			aimed = i
		}
		lit := n.Switch("lit", aimed == i, ui.Quick)
		if s.hint != nil && s.hint.Index == i {
			n.Ring(places[i], 26, 2.5, ui.Good)
		}
		colour := ui.Ink.Mix(ui.SideColour(len(game.Picks())%2), lit).Mix(ui.Surface, 0.45*n.Switch("off", n.Disabled, ui.Quick))
		n.Disc(places[i], (20+3*lit)*graph.Overshoot(n.Entering(ui.Smooth)), colour)
		n.Text(strconv.Itoa(token), places[i], tokenStyle(20))
	}
	parent.Child("arrows", strip).OnShortcut = func(key graph.Key) bool {
		dx, _, _ := key.Arrow()
		if dx == 0 || !s.game.PersonToMove() || s.game.Watching() {
			return false
		}
		at := slices.IndexFunc(free, (*graph.Node).Focused)
		free[ui.Either(at < 0, 0, (at+dx+len(free))%len(free))].Focus()
		return true
	}
	return places, aimed
}

func drawTotals(p graph.Pen, r graph.Rect, game draft.Game) {
	most := max(1, game.Table().Scores[0].Float(), game.Table().Scores[1].Float())
	axis := r.CutLeft(32, ui.Gap)
	r = r.Inset(4, 5)
	p.Text(fmt.Sprintf("%.0f", most), graph.P(axis.Right(), r.Y), ui.Note.Sized(11).Right())
	p.Text("0", graph.P(axis.Right(), r.Bottom()), ui.Note.Sized(11).Right())
	p.Fill(graph.R(r.X, r.Bottom(), r.W, 1), 0, ui.Rule)
	for side := range 2 {
		points := []graph.Pt{r.At(0, 1)}
		for i, turn := range game.Turns() {
			points = append(points, r.At(float64(i+1)/float64(len(game.Deal())), 1-turn.After.Scores[side].Float()/most))
		}
		p.Path(2, ui.SideColour(side), points...)
		p.Disc(points[len(points)-1], 5, ui.Surface)
		ui.Mark(p, points[len(points)-1], 5, side)
	}
}
