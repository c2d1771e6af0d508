// Package board draws a game of Triangles as stained glass, and reports which line is chosen. It knows no tab.
package board

import (
	"math"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// View shows a game. Whatever differs from the last game that it showed is animated.
type View struct {
	Game triangles.Game
	Seating
	// MovedAt is when the last line was drawn, if that was on this screen.
	MovedAt float64
	// Numbered shows the rows' and columns' numbers, for a tab that names lines.
	Numbered bool
	// Chains draws them over the empty triangles.
	Chains bool
	// Count, if it has turns, is drawn in place of the chains.
	Count Count
	// Picker, if set, lets a person choose lines, which go to OnLine if they are legal.
	Picker *Picker
	OnLine func(triangles.Line)
	// Typist, if set, takes the digits that are typed while no line may be chosen.
	Typist *Picker
	// Each of these marks a line, if it is set: with a cross, with a tick, and as one that a bot should not have sent.
	Blunder, Better, Foul *triangles.Line
	// Values, if set, labels each legal line.
	Values *solver.Analysis
}

// owners remembers whose each line and triangle was, so that it can fade in that colour when undone.
type owners struct {
	lines     map[triangles.Line]int
	triangles map[triangles.Triangle]int
}

// even undoes the easing of a Switch, for motion that has an easing of its own.
func even(eased float64) float64 { return 1 - math.Cbrt(1-eased) }

func (v View) Build(parent *graph.Node, r graph.Rect) {
	board := v.Game.Board()
	g := fitGrid(r, board.Size())
	n := parent.Child(board.Size(), r)
	was := graph.State[owners](n)
	if was.lines == nil {
		*was = owners{map[triangles.Line]int{}, map[triangles.Triangle]int{}}
	}
	closed := map[triangles.Triangle]bool{}
	for _, move := range v.Game.Moves() {
		was.lines[move.Line] = v.Side(move.Player)
		for _, t := range move.Closed {
			was.triangles[t], closed[t] = v.Side(move.Player), true
		}
	}

	n.Pen = n.Muted()
	n.Child("grid", g.bounds()).Behaviour = graph.Behaviour{
		Name: "Grid", Description: "Lines drawn: " + v.Game.String(),
		Access: graph.Access{Spoken: v.summary(), News: v.news(), Parts: func() []graph.Spot { return v.spots(g) }},
	}
	g.drawFrame(n.Pen, ui.SideColour(v.Side(board.Turn())).Alpha(ui.Either(board.Over(), 0.0, 1)))
	if v.Numbered || v.Picker != nil && v.Picker.typed != "" {
		g.drawNumbers(n.Pen)
	}
	lines := g.size.Lines()
	for _, line := range slices.DeleteFunc(slices.Clone(lines), func(line triangles.Line) bool { return !line.Diagonal() }) {
		for _, t := range g.size.TrianglesOn(line) {
			g.drawPane(n.Pen, t, was.triangles[t], even(n.Switch(t, closed[t], 0.5)))
		}
	}
	if v.Chains && len(v.Count.Turns) == 0 {
		g.buildChains(n, board)
	}
	last, moved := lastMove(v.Game)
	if moved {
		n.Additive().SoftLine(g.at(last.Line.From), g.at(last.Line.To), 2.6*g.stroke(), 1.4*g.stroke(), art.Side(v.Side(last.Player)).Light.Alpha(0.55))
	}
	for _, line := range lines {
		g.drawRod(n.Pen, line, art.Side(was.lines[line]), even(n.Switch(line, board.Has(line), ui.Smooth)))
	}
	badges := v.drawCount(n.Pen, g, closed)
	v.drawMarks(n.Pen, g, badges)
	for _, badge := range badges {
		g.drawTurn(n.Pen, badge)
	}
	if v.Picker != nil {
		v.Picker.build(n, g, board, art.Side(v.Side(board.Turn())).Light, v.OnLine)
	} else if v.Typist != nil {
		n.OnShortcut = v.Typist.spellEarly
	}
	g.drawPoints(n.Pen)
	if moved {
		g.drawCapture(n.Pen, last, art.Side(v.Side(last.Player)), runOfCaptures(v.Game), n.Stage.Progress(v.MovedAt, 0.9))
	}
	if v.Picker != nil {
		v.Picker.buildOffer(n, g, board, art.Side(v.Side(board.Turn())), v.OnLine)
	}
}

func (v View) drawMarks(p graph.Pen, g grid, badges []turnBadge) {
	if v.Blunder != nil {
		g.drawBlunder(p, *v.Blunder, g.clearOf(badges, *v.Blunder))
	}
	if v.Better != nil {
		g.drawBetter(p, *v.Better, g.clearOf(badges, *v.Better))
	}
	if v.Foul != nil {
		g.drawDashed(p, *v.Foul, ui.Danger)
	}
	if v.Values != nil {
		drawValues(p, g, v.Game.Board(), *v.Values)
	}
}

// Banner announces the state of the game. The picker's news comes before the given text.
func (v View) Banner(text string, colour graph.Colour) layout.Part {
	if v.Picker != nil && v.Picker.typed != "" {
		text = "Line " + v.Picker.typed + "…"
	} else if v.Picker != nil && v.Picker.refusal != "" {
		text, colour = v.Picker.refusal, ui.Danger
	}
	return layout.Sized(0, BannerHeight, func(parent *graph.Node, r graph.Rect) {
		type bannerKey string
		n := parent.Child(bannerKey(text), r)
		if v.Picker != nil && v.Picker.refusal != "" {
			n.News = text
		}
		drop := 1 - graph.Overshoot(n.Entering(ui.Smooth))
		n.Label(text, r.Moved(graph.P(0, -10*drop)), ui.Shout.Sized(26).In(colour).Centred())
	})
}

// BannerHeight is the room that a Banner takes.
const BannerHeight = 36
