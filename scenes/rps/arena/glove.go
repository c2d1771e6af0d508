package arena

import (
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

const cuff = "M-122,-50 C-122,-70 -86,-70 -86,-50 C-80,-16 -80,22 -86,54 C-86,74 -122,74 -122,54 C-116,20 -116,-16 -122,-50Z"

// glovePaths are each move's pieces, from the back to the front. A glove points right, from its palm at the origin.
var glovePaths = [3][]string{
	rps.Rock: {
		"M-92,-42 C-66,-50 -52,-84 -4,-84 L48,-84 L48,80 L-4,80 C-50,80 -64,52 -92,46Z",
		"M34,42 L62,42 C92,42 92,84 62,84 L34,84 C10,84 10,42 34,42Z", "M34,2 L76,2 C106,2 106,44 76,44 L34,44 C10,44 10,2 34,2Z",
		"M34,-40 L82,-40 C112,-40 112,2 82,2 L34,2 C10,2 10,-40 34,-40Z", "M34,-84 L76,-84 C106,-84 106,-42 76,-42 L34,-42 C10,-42 10,-84 34,-84Z",
		"M-38,-72 C-14,-98 30,-92 54,-62 C66,-46 72,-22 66,-10 C58,6 34,4 28,-12 C24,-26 16,-36 4,-40 C-8,-26 -28,-24 -42,-30", cuff,
	},
	rps.Paper: {
		"M-92,-42 C-76,-48 -66,-62 -58,-82 C-48,-108 -34,-136 -12,-140 C10,-143 18,-122 10,-104 C4,-90 0,-76 8,-66 C44,-76 96,-100 126,-104 " +
			"C156,-106 160,-72 134,-62 C108,-52 84,-42 62,-32 C94,-34 130,-42 156,-42 C186,-40 186,-4 156,0 C128,3 94,4 66,8 C92,14 122,16 146,24 " +
			"C172,34 164,66 136,63 C110,60 80,52 54,46 C70,58 92,68 104,80 C120,98 100,120 78,108 C52,94 30,82 0,78 C-44,74 -64,52 -92,46Z", cuff,
	},
	rps.Scissors: {
		"M-92,-42 C-66,-50 -52,-72 -10,-74 C30,-76 96,-116 134,-126 C166,-132 178,-98 150,-84 C118,-68 84,-50 58,-36 C92,-32 138,-30 164,-24 " +
			"C194,-16 188,20 158,20 C122,20 84,14 50,12 L44,80 L-4,80 C-50,80 -64,52 -92,46Z",
		"M30,46 L54,46 C82,46 82,84 54,84 L30,84 C6,84 6,46 30,46Z", "M30,10 L68,10 C96,10 96,48 68,48 L30,48 C6,48 6,10 30,10Z",
		"M-22,-42 C4,-44 40,-18 56,8 C68,30 42,48 24,32 C14,22 4,10 -10,6 C-22,12 -36,10 -46,2", cuff,
	},
}

var glove = art.Each(func(move rps.Move) *graph.Art {
	var parts []graph.Part
	for _, path := range glovePaths[move] {
		fill := graph.Downwards(graph.White, graph.Hex(0xF3F0FF), graph.Hex(0xBDB6E4))
		if !strings.HasSuffix(path, "Z") { // only a thumb is open: it grows out of the palm, so it has the palm's colour
			fill = graph.Flat(graph.Hex(0xF8F6FF))
		}
		parts = append(parts, graph.Part{Path: path, Fill: fill, Stroke: art.Ink, Width: 7})
	}
	return graph.NewArt(parts...)
})

// hand is a glove on a sleeve.
type hand struct {
	move rps.Move
	side int
	// sleeve is how far that reaches back from the palm.
	sleeve float64
	// at is where its palm is, in units of the glove, from the middle between the two hands. The second side's is mirrored.
	at graph.Pt
	// swing raises it about the elbow, and swell makes it larger.
	swing, swell float64
}

func (h hand) draw(p graph.Pen) {
	pose := graph.Scale(1 + h.swell).Then(graph.Turn(-h.swing).About(graph.P(-420, 0))).Then(graph.Shift(h.at))
	if h.side == 1 {
		pose = pose.Then(graph.Mirror())
	}
	arm, tones := p.With(pose), art.Side(h.side)
	flare := (h.sleeve - 110) / 32 // the sleeve widens towards the shoulder
	corners := [4]graph.Pt{{X: -h.sleeve, Y: -46 - flare}, {X: -110, Y: -46}, {X: -110, Y: 50}, {X: -h.sleeve, Y: 50 + flare}}
	axis := [2]graph.Pt{{X: -110}, {X: -h.sleeve}}
	arm.Graded(graph.P(0, -50), graph.Pt{}, tones.Body).Quad(corners[0], corners[1], axis[0].Plus(0, 3), axis[1].Plus(0, 3), tones.Light)
	arm.Graded(graph.Pt{}, graph.P(0, 56), tones.Shade).Quad(axis[1], axis[0], corners[2], corners[3], tones.Body)
	arm.Path(7, art.Ink, corners[1], corners[0], corners[3], corners[2])
	p.Posed(glove(h.move), pose, graph.White)
}

// drawMove draws a still hand in the middle of r.
func drawMove(p graph.Pen, r graph.Rect, move rps.Move, side int) {
	at := graph.P(ui.Either(move == rps.Rock, 20.0, -18), 14)
	hand{move: move, side: side, sleeve: 146, at: at}.draw(p.At(r.Centre(), min(r.W/340, r.H/250)))
}
