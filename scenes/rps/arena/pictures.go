package arena

import (
	"math"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Sky colours the window around the backdrop.
var Sky = [2]graph.Colour{graph.Hex(0x7A2858), graph.Hex(0x1F3488)}

// DrawStage is the backdrop: two spotlights that meet, in a burst of rays.
func DrawStage(p graph.Pen, window graph.Rect) {
	middle, reach := window.At(0.5, 0.46), max(window.W, window.H)
	right := window
	left := right.CutLeft(window.W/2+1, -1)
	p.Graded(left.At(0, 0), left.At(1, 0), graph.Hex(0x2C1650)).Fill(left, 0, graph.Hex(0x4A1836))
	p.Graded(right.At(0, 0), right.At(1, 0), graph.Hex(0x0E1E54)).Fill(right, 0, graph.Hex(0x2C1650))
	p.Glow(window.At(0.2, 0.45), 0.45*reach, graph.Hex(0x8A2B52).Alpha(0.75))
	p.Glow(window.At(0.8, 0.5), 0.45*reach, graph.Hex(0x1B45A8).Alpha(0.7))
	const rays = 18
	for i := range rays {
		angle := 2 * math.Pi * float64(i) / rays
		from := middle.Add(graph.Polar(0.7*reach, angle))
		to := middle.Add(graph.Polar(0.7*reach, angle+math.Pi/rays))
		p.Graded(middle, from, graph.White.Alpha(0)).Triangle(middle, from, to, graph.White.Alpha(0.07))
	}
}

// Picture is the menu's: two pumps and a reveal, as t goes from 0 to 1.
func Picture(p graph.Pen, t float64) {
	pumping, shown := graph.Span(t, 0, 0.65), graph.Span(t, 0.65, 1)
	for side, move := range []rps.Move{rps.Scissors, rps.Paper} {
		h := hand{move: ui.Either(shown > 0, move, rps.Rock), side: side, sleeve: 700, at: graph.P(-70, 190*float64(side)-85)}
		h.swing = 0.12 * math.Abs(math.Sin(2*math.Pi*pumping))
		h.swell = 0.1 * graph.Wobble(shown)
		h.draw(p.At(graph.P(120, 92), 0.44))
	}
}

// DrawTally pictures a match by each side's favourite move, over a bar of the results.
func DrawTally(p graph.Pen, game duel.State) {
	favourite := func(side int) int {
		counts := game.Played(side)
		return slices.Index(counts, slices.Max(counts))
	}
	drawEmblem(p, graph.R(2, 10, 118, 124), game.Lab.Game, 0, favourite(0))
	drawEmblem(p, graph.R(120, 10, 118, 124), game.Lab.Game, 1, favourite(1))
	bar := graph.R(16, 140, 208, 18)
	p.Fill(bar, 4, ui.Rule)
	each := bar.W / float64(max(1, game.Rounds))
	p.Fill(bar.CutLeft(each*float64(game.Tally.Wins), 0), 4, ui.Amber)
	p.Fill(bar.CutRight(each*float64(game.Tally.Losses), 0), 4, ui.Blue)
}

// DrawStates pictures a machine as a ring of its first few states.
func DrawStates(p graph.Pen, m machine.Machine) {
	count := min(len(m.States), 6)
	at := func(state int) graph.Pt {
		return graph.P(120, 90).Add(graph.Polar(min(60, 60*float64(count-1)), 2*math.Pi*float64(state)/float64(count)))
	}
	for from, state := range m.States[:count] {
		for _, to := range state.Next {
			if to < count {
				p.Line(at(from), at(to), 4, ui.Muted)
			}
		}
	}
	for state := range count {
		art.Ball(p, at(state), 22, ui.Either(state == m.Start, art.Amber, art.Blue))
	}
}

// DrawMix pictures a question about a side's mix.
func DrawMix(p graph.Pen, side int) {
	triangle := FitMixTriangle(graph.Around(pictureMiddle, 150, 130))
	triangle.draw(p, ui.SideColour(side))
	art.Ball(p, triangle.middle(), 14, art.Side(side))
}

// DrawOpponent pictures the computer that has a seat.
func DrawOpponent(p graph.Pen, seat timeline.Seat, mood art.Mood) {
	face := faceOf(seat, 1)
	face.Mood = mood
	face.Draw(p, pictureMiddle, 66)
}

var pictureMiddle = graph.P(art.PictureWidth/2, art.PictureHeight/2+6)
