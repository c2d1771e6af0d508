package art

import "quartet/scenes/kit/graph"

// Who is a person, a robot or a character.
type Who int

const (
	Person Who = iota
	// Dice plays by chance, Glutton takes all that it can, Owl thinks, and Sage never errs.
	Dice
	Glutton
	Owl
	Sage
	Robot
	Mole
	Hare
	Bear
	Fox
	Mouse
	Badger
	Raven
	Otter
)

// Mood is how a face takes what has happened.
type Mood int

const (
	Calm Mood = iota
	Thinking
	Glad
	Sad
)

// Face is a player's portrait. A person or a robot is in the tones of their side.
// A character has colours of its own, and wears its side's as a bow tie.
type Face struct {
	Who  Who
	Mood Mood
	Side int
}

// Draw puts the face in a circle. Ears and crowns stand a little above it.
func (f Face) Draw(p graph.Pen, at graph.Pt, radius float64) {
	if f.Who != Person && f.Who != Robot {
		at.Y -= 0.1 * radius // to make room for the bow tie
	}
	p.Figure(portrait(f), at, radius/48, 0, graph.White)
}

var portrait = Each(func(f Face) *graph.Art {
	side := Side(f.Side)
	switch f.Who {
	case Person:
		return graph.NewArt(outlined(graph.Oval(0, 0, 40, 40), side.Rounded()), stroked(smileys[f.Mood], Ink, 4.5))
	case Robot:
		return graph.NewArt(
			stroked("M0,-34 L5,-48", Steel.Body, 4),
			graph.Part{Path: graph.Oval(6, -51, 7, 7), Fill: Danger.Rounded()},
			filled(graph.Slab(graph.R(-50, -12, 100, 28), 8), Steel.Shade),
			outlined(graph.Slab(graph.R(-42, -36, 84, 75), 22), graph.Downwards(Steel.Light, Steel.Body)),
			filled(graph.Slab(graph.R(-31, -24, 62, 50), 14), Ink),
			stroked(smileys[f.Mood], side.Body, 4.5),
		)
	}
	character := characterOf(f.Who)
	parts := append(character.head, character.eyes(f.Mood)...)
	parts = append(parts, character.mouth(f.Mood)...)
	return graph.NewArt(append(parts, bowTie(side)...)...)
})

// smileys are the eyes and mouth of a person or a robot.
var smileys = [...]string{
	Calm:     "M-14,-9 L-14,-3 M14,-9 L14,-3 M-10,13 Q0,19 10,13",
	Thinking: "M-11,-12 L-11,-6 M17,-12 L17,-6 M-3,16 Q6,19 13,12",
	Glad:     "M-19,-5 Q-14,-15 -9,-5 M9,-5 Q14,-15 19,-5 M-16,9 Q0,28 16,9",
	Sad:      "M-21,-12 L-10,-5 L-21,2 M21,-12 L10,-5 L21,2 M-12,18 Q-6,11 0,16 Q6,21 12,14",
}

func bowTie(side Tones) []graph.Part {
	return []graph.Part{
		{Path: "M0,43 L-21,33 Q-28,43 -21,53Z M0,43 L21,53 Q28,43 21,33Z", Fill: graph.Downwards(side.Light, side.Body, side.Body), Stroke: Ink, Width: 3},
		{Path: graph.Oval(0, 43, 5.5, 5.5), Fill: side.Rounded(), Stroke: Ink, Width: 2.5},
	}
}

func outlined(path string, fill graph.Paint) graph.Part {
	return graph.Part{Path: path, Fill: fill, Stroke: Ink, Width: 4}
}

func filled(path string, colour graph.Colour) graph.Part {
	return graph.Part{Path: path, Fill: graph.Flat(colour)}
}

func stroked(path string, colour graph.Colour, width float64) graph.Part {
	return graph.Part{Path: path, Stroke: colour, Width: width}
}
