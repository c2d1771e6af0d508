package triangles

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// greeting reports whether the player has yet to say who plays. Drawing a line by its keys says "two players".
func (s *play) greeting() bool { return !s.greeted && s.game.Touched().IsZero() && s.game.Len() == 0 }

// buildPortrait places a button with faces over its name.
func buildPortrait(parent *graph.Node, r graph.Rect, button ui.Button, faces ...art.Face) {
	n := parent.Child(button.Label, r)
	n.Behaviour = graph.Behaviour{Name: button.Label, Focusable: true, OnTap: button.OnTap}
	p := ui.Raised(n, art.Slate, 0)
	r = r.Inset(10, 10)
	picture := r.CutTop(r.H-28, 0)
	radius := min(picture.H, picture.W/float64(len(faces))) * 0.44
	for i, slot := range graph.Around(picture.Centre(), 2.1*radius*float64(len(faces)), picture.H).Columns(len(faces), 0) {
		faces[i].Mood = ui.Either(n.Hovered() || n.Focused(), art.Glad, art.Calm)
		faces[i].Draw(p, slot.At(0.5, 0.5), radius)
	}
	p.Label(button.Label, r, ui.Heading.Centred())
}

func (s *play) buildGreeting(parent *graph.Node, stage graph.Rect) {
	r := graph.Around(stage.Centre(), min(stage.W, stage.H, 400)-ui.Pad, min(stage.H, 252))
	n := parent.Child("greeting", stage)
	n.OnPointer = func(graph.Pointer) {} // the board waits
	ui.Pane(n.Pen, r, graph.Hex(0x6C5FB0))
	r = r.Inset(14, 14)
	n.Heading().Label("Who is playing?", r.CutTop(30, ui.Gap), ui.Title.Centred())
	ui.Button{Label: "New to it? Take lesson 1", Look: ui.Quiet, Tint: ui.Good, OnTap: func() { s.onLearn("") }}.Build(n, r.CutBottom(ui.Target-6, 6).Inset(0, -3).Moved(graph.P(0, 5)))
	halves := r.Columns(2, 12)
	buildPortrait(n, halves[0], ui.Button{Label: "Two players", OnTap: func() { s.greeted = true }}, art.Face{}, art.Face{Side: 1})
	buildPortrait(n, halves[1], ui.Button{Label: "Computer", OnTap: s.showLadder}, art.Face{Who: art.Owl, Side: 1})
}
