package art

import "quartet/scenes/kit/graph"

// Who is a kind of player.
type Who int

const (
	Person Who = iota
	// Dice plays by chance, Glutton takes all that it can, Owl thinks, and Sage never errs.
	Dice
	Glutton
	Owl
	Sage
	Robot
)

// Mood is how a face takes what has happened.
type Mood int

const (
	Calm Mood = iota
	Thinking
	Glad
	Sad
)

// Face is a player's portrait, in the tones of their side.
type Face struct {
	Who  Who
	Mood Mood
	Side int
}

// Draw puts the face in a circle.
func (f Face) Draw(p graph.Pen, at graph.Pt, radius float64) {
	p.Figure(portrait(f), at, radius/48, 0, graph.White)
}

var features = [...]string{
	Calm:     "M-14,-9 L-14,-3 M14,-9 L14,-3 M-10,13 Q0,19 10,13",
	Thinking: "M-11,-12 L-11,-6 M17,-12 L17,-6 M-3,16 Q6,19 13,12",
	Glad:     "M-19,-5 Q-14,-15 -9,-5 M9,-5 Q14,-15 19,-5 M-16,9 Q0,28 16,9",
	Sad:      "M-21,-12 L-10,-5 L-21,2 M21,-12 L10,-5 L21,2 M-12,18 Q-6,11 0,16 Q6,21 12,14",
}

func outlined(path string, fill graph.Paint) graph.Part {
	return graph.Part{Path: path, Fill: fill, Stroke: Ink, Width: 4}
}

var portrait = Each(func(f Face) *graph.Art {
	side, expression := Side(f.Side), graph.Part{Path: features[f.Mood], Stroke: Ink, Width: 4.5}
	round := outlined(graph.Oval(0, 0, 40, 40), side.Rounded())
	screen := graph.Part{Path: graph.Slab(graph.R(-31, -24, 62, 50), 14), Fill: graph.Flat(Ink)}
	var head []graph.Part
	switch f.Who {
	case Person:
		head = []graph.Part{round}
	case Dice:
		pips := graph.Oval(-26, -26, 4, 4) + graph.Oval(26, -26, 4, 4) + graph.Oval(-26, 26, 4, 4) + graph.Oval(26, 26, 4, 4)
		head = []graph.Part{
			outlined(graph.Slab(graph.R(-39, -39, 78, 78), 18), graph.Downwards(graph.White, side.Light, side.Body)),
			{Path: pips, Fill: graph.Flat(side.Shade)},
		}
	case Glutton:
		head = []graph.Part{
			outlined("M-34,-18 L-38,-44 L-14,-32Z M34,-18 L38,-44 L14,-32Z", graph.Flat(Steel.Light)),
			outlined(graph.Oval(0, 3, 46, 37), side.Rounded()),
			{Path: graph.Oval(-30, 12, 8, 6) + graph.Oval(30, 12, 8, 6), Fill: graph.Flat(Danger.Body.Alpha(0.75))},
		}
	case Owl:
		head = []graph.Part{
			outlined("M-38,-44 Q-20,-32 0,-36 Q20,-32 38,-44 C46,-10 46,40 0,40 C-46,40 -46,-10 -38,-44Z", side.Downwards()),
			{Path: graph.Oval(-15, -6, 14, 14) + graph.Oval(15, -6, 14, 14), Fill: graph.Flat(graph.White), Stroke: Ink, Width: 2.5},
		}
	case Sage:
		expression.Stroke = side.Body
		head = []graph.Part{
			outlined("M-26,-32 L-30,-54 L-13,-44 L0,-58 L13,-44 L30,-54 L26,-32Z", Brass.Downwards()),
			outlined(graph.Slab(graph.R(-41, -35, 82, 74), 26), Brass.Downwards()), screen,
		}
	case Robot:
		expression.Stroke = side.Body
		head = []graph.Part{
			{Path: "M0,-34 L5,-48", Stroke: Steel.Body, Width: 4}, {Path: graph.Oval(6, -51, 7, 7), Fill: Danger.Rounded()},
			{Path: graph.Slab(graph.R(-50, -12, 100, 28), 8), Fill: graph.Flat(Steel.Shade)},
			outlined(graph.Slab(graph.R(-42, -36, 84, 75), 22), graph.Downwards(Steel.Light, Steel.Body)), screen,
		}
	}
	return graph.NewArt(append(head, expression)...)
})
