package arena

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// buildSeal shows that the opponent's next move is locked, and offers the proof.
func (a *Arena) buildSeal(parent *graph.Node, r graph.Rect) {
	n := parent.Child("seal", r)
	n.Behaviour = graph.Behaviour{Name: "Locked", Focusable: true, OnTap: a.showSeal}
	p := ui.Face(n, r.H/2, art.Night.Alpha(0.55)).Faded(n.Entering(ui.Smooth))
	drawLock(p.At(r.At(0.5, 0.34), 0.55), ui.Blue)
	p.Text("locked", r.At(0.5, 0.75), ui.Note.Sized(11).Centred())
}

func (a *Arena) showSeal() {
	state := a.Seen()
	seal, last := state.Seal(), state.Note(state.Rounds-1)
	check := "printf " + last.Secret + " | sha256sum"
	dialog := ui.Message(a.window, "Its move is locked", "")
	dialog.Body = func(n *graph.Node) float64 {
		r := n.Bounds
		say := func(text string, style graph.Style) { r.CutTop(n.Paragraph(text, r, style), ui.Gap) }
		code := ui.Code.Sized(13).In(ui.Blue)
		halves := func(seal string) string { return seal[:len(seal)/2] + "\n" + seal[len(seal)/2:] }
		say("The computer has written its next move down, with some random text. This is the SHA-256 of that note. "+
			"Nobody can find another note with the same one, so it cannot change its mind.", ui.Body)
		say(halves(seal), code)
		if state.Rounds > 0 {
			say("Last round's seal was:", ui.Body)
			say(halves(last.Seal()), code)
			say("Check it in a terminal:", ui.Body)
			say(check, code)
		}
		return r.Y - n.Bounds.Y
	}
	a.window.Show(dialog)
}

func drawLock(p graph.Pen, colour graph.Colour) {
	p.Outline(graph.R(-8, -16, 16, 24), 8, 3, colour)
	p.Fill(graph.R(-13, -4, 26, 20), 4, colour)
	p.Disc(graph.P(0, 6), 3, ui.Background)
}
