package rpsduel

import (
	"fmt"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// buildSeal shows that the opponent's next move is locked, and offers the proof.
func (d *duel) buildSeal(parent *graph.Node, r graph.Rect) {
	n := parent.Child("seal", r)
	n.Behaviour = graph.Behaviour{Name: "Locked", Focusable: true, OnTap: func() {
		text := fmt.Sprintf("The computer has written its next move down, with some random text. The SHA-256 of that note starts %s. "+
			"No other note has that fingerprint, so it cannot change its mind.", d.match.Seal())
		if notes := d.match.Notes(); len(notes) > 0 {
			last := notes[len(notes)-1]
			text += fmt.Sprintf("\n\nLast round's seal was %s. Check it:\nprintf %s | sha256sum", last.Seal(), last.Secret)
		}
		d.env.Show(ui.Message(d.env, "Its move is locked", text))
	}}
	p := ui.Face(n, 10, ui.Rule.Alpha(0)).Faded(n.Entering(ui.Smooth))
	drawLock(p.At(r.At(0.5, 0.34), 0.55), ui.Blue)
	p.Text("locked", r.At(0.5, 0.78), ui.Note.Sized(11).Centred())
}

func drawLock(p graph.Pen, colour graph.Colour) {
	p.Outline(graph.R(-8, -16, 16, 24), 8, 3, colour)
	p.Fill(graph.R(-13, -4, 26, 20), 4, colour)
	p.Disc(graph.P(0, 6), 3, ui.Background)
}
