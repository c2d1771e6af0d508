package triangles

import (
	"math"
	"slices"

	"quartet/engine/triangles"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// boardView shows a game. Whatever differs from the last game that it showed is animated.
type boardView struct {
	game triangles.Game
	seating
	// movedAt is when the last line was drawn, if that was on this screen.
	movedAt float64
	// numbered shows the rows' and columns' numbers, for a tab that names lines.
	numbered bool
	// chains draws them over the empty triangles.
	chains bool
	// picker, if set, lets a person choose lines, which go to onLine if they are legal.
	picker *picker
	onLine func(triangles.Line)
	// typist, if set, takes the digits that are typed while no line may be chosen.
	typist *picker
	// notes, if set, add to what a screen reader says of some lines.
	notes map[triangles.Line]string
	// overlay, if set, draws between the lines and the points.
	overlay func(graph.Pen, grid)
}

// owners remembers whose each line and triangle was, so that it can fade in that colour when undone.
type owners struct {
	lines     map[triangles.Line]int
	triangles map[triangles.Triangle]int
}

// even undoes the easing of a Switch, for motion that has an easing of its own.
func even(eased float64) float64 { return 1 - math.Cbrt(1-eased) }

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

	n.Pen = n.Muted()
	n.Child("grid", g.bounds()).Behaviour = graph.Behaviour{
		Name: "Grid", Description: "Lines drawn: " + v.game.String(),
		Access: graph.Access{Spoken: v.summary(), News: v.news(), Parts: func() []graph.Spot { return v.spots(g) }},
	}
	g.drawFrame(n.Pen, ui.SideColour(v.side(board.Turn())).Alpha(ui.Either(board.Over(), 0.0, 1)))
	if v.numbered || v.picker != nil && v.picker.typed != "" {
		g.drawNumbers(n.Pen)
	}
	lines := g.size.Lines()
	for _, line := range slices.DeleteFunc(slices.Clone(lines), func(line triangles.Line) bool { return !line.Diagonal() }) {
		for _, t := range g.size.TrianglesOn(line) {
			g.drawPane(n.Pen, t, was.triangles[t], even(n.Switch(t, closed[t], 0.5)))
		}
	}
	if v.chains {
		g.buildChains(n, board)
	}
	last, moved := lastMove(v.game)
	if moved {
		n.Additive().SoftLine(g.at(last.Line.From), g.at(last.Line.To), 2.6*g.stroke(), 1.4*g.stroke(), art.Side(v.side(last.Player)).Light.Alpha(0.55))
	}
	for _, line := range lines {
		g.drawRod(n.Pen, line, art.Side(was.lines[line]), even(n.Switch(line, board.Has(line), ui.Smooth)))
	}
	if v.overlay != nil {
		v.overlay(n.Pen, g)
	}
	if v.picker != nil {
		v.picker.build(n, g, board, art.Side(v.side(board.Turn())).Light, v.onLine)
	} else if v.typist != nil {
		n.OnShortcut = v.typist.spellEarly
	}
	if g.drawPoints(n.Pen); moved {
		g.drawCapture(n.Pen, last, art.Side(v.side(last.Player)), runOfCaptures(v.game), n.Stage.Progress(v.movedAt, 0.9))
	}
}

// banner announces the state of the game. The picker's news comes before the given text.
func (v boardView) banner(text string, colour graph.Colour) layout.Part {
	if v.picker != nil && v.picker.typed != "" {
		text = "Line " + v.picker.typed + "…"
	} else if v.picker != nil && v.picker.refusal != "" {
		text, colour = v.picker.refusal, ui.Danger
	}
	return layout.Sized(0, bannerHeight, func(parent *graph.Node, r graph.Rect) {
		type bannerKey string
		n := parent.Child(bannerKey(text), r)
		if v.picker != nil && v.picker.refusal != "" {
			n.News = text
		}
		drop := 1 - graph.Overshoot(n.Entering(ui.Smooth))
		n.Label(text, r.Moved(graph.P(0, -10*drop)), ui.Shout.Sized(26).In(colour).Centred())
	})
}

const bannerHeight = 36
