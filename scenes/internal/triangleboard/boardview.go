package triangleboard

import (
	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// boardView shows a game. Whatever differs from the last game that it showed is animated.
type boardView struct {
	game triangles.Game
	seating
	// picker, if set, lets a person choose lines, which go to onLine if they are legal.
	picker *picker
	onLine func(triangles.Line)
	// overlay, if set, draws between the lines and the points.
	overlay func(graph.Pen, grid)
}

// owners remembers whose each line and triangle was, so that it can fade in that colour when undone.
type owners struct {
	lines     map[triangles.Line]int
	triangles map[triangles.Triangle]int
}

func (v boardView) build(parent *graph.Node, r graph.Rect) {
	board := v.game.Board()
	g := fitGrid(r, board.Size())
	n := parent.Child(board.Size(), r)
	was := graph.State[owners](n)
	if was.lines == nil {
		*was = owners{map[triangles.Line]int{}, map[triangles.Triangle]int{}}
	}
	closed := map[triangles.Triangle]bool{}
	for _, move := range v.game.Moves() {
		was.lines[move.Line] = v.side(move.Player)
		for _, t := range move.Closed {
			was.triangles[t], closed[t] = v.side(move.Player), true
		}
	}

	n.Child("grid", graph.R(g.origin.X, g.origin.Y, g.cell*float64(g.size.Cols-1), g.cell*float64(g.size.Rows-1))).Name = "Grid"
	g.drawGuides(n.Pen)
	g.drawNumbers(n.Pen)
	lines := g.size.Lines()
	for _, line := range lines {
		if line.Diagonal() {
			for _, t := range g.size.TrianglesOn(line) {
				g.drawTriangle(n.Pen, t, was.triangles[t], n.Switch(t, closed[t], ui.Slow))
			}
		}
	}
	var last triangles.Line
	if moves := v.game.Moves(); len(moves) > 0 {
		last = moves[len(moves)-1].Line
		n.SoftLine(g.at(last.From), g.at(last.To), 3.6*g.stroke(), 8, ui.SideColour(was.lines[last]).Alpha(0.4))
	}
	for _, line := range lines {
		grown := n.Switch(line, board.Has(line), ui.Smooth)
		g.drawLine(n.Pen, line, ui.SideColour(was.lines[line]), grown)
		if line == last {
			n.Line(g.at(line.From), g.at(line.From).Lerp(g.at(line.To), grown), g.stroke()*0.36, ui.Ink)
		}
	}
	if v.overlay != nil {
		v.overlay(n.Pen, g)
	}
	if v.picker != nil {
		v.picker.build(n, g, board, ui.SideColour(v.side(board.Turn())), v.onLine)
	}
	g.drawPoints(n.Pen)
}

// buildPanel shows the board in a panel, under a banner. The picker's news comes before the given text.
func (v boardView) buildPanel(n *graph.Node, panel graph.Rect, text string, colour graph.Colour) {
	r := ui.Panel(n.Pen, panel, "")
	if v.picker != nil && v.picker.typed != "" {
		text = "Line " + v.picker.typed + "…"
	} else if v.picker != nil && v.picker.refusal != "" {
		text, colour = v.picker.refusal, ui.Danger
	}
	banner(n, r.CutTop(40, 0), text, colour)
	v.build(n, r)
}

// banner announces the state of the game above the board.
func banner(parent *graph.Node, r graph.Rect, text string, colour graph.Colour) {
	type bannerKey string
	n := parent.Child(bannerKey(text), r)
	entered := graph.EaseOut(n.Entering(ui.Smooth))
	style := ui.Heading.In(colour).Centred()
	pill := graph.Around(r.Centre(), min(r.W, style.Width(text)+40), r.H)
	n.Fill(pill.Inset(16*(1-entered), 0), r.H/2, colour.Alpha(0.14+0.3*(1-entered)))
	n.Label(text, pill.Inset(12, 0), style)
}
