package mines

import (
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// topBar is what a tab puts above the workbench. One with no title takes no room.
type topBar struct {
	title, note string
	// stars is noStars where there are none to earn.
	stars int
	par   string
	// parless is set when par says why there is none.
	parless bool
	buttons []ui.Button
}

const noStars = -1

func (t topBar) part(n *graph.Node) layout.Part {
	if t.title == "" {
		return layout.Part{}
	}
	words := t.words()
	words.Width = 280
	stacked := layout.Column(words, layout.Buttons(t.buttons...))
	if !ui.Roomy(n) {
		return stacked
	}
	words.Width = t.leastWidth()
	parts := []layout.Part{words.Growing(1)}
	for _, button := range t.buttons {
		parts = append(parts, layout.Button(button))
	}
	row := layout.Row(parts...)
	fitting := func(width float64) layout.Part { return ui.Either(row.Width <= width, row, stacked) }
	return layout.Part{
		Height: func(width float64) float64 { return fitting(width).Height(width) },
		Build:  func(n *graph.Node, r graph.Rect) { fitting(r.W).Build(n, r) },
	}
}

// around puts the words above a stage and the buttons beside it, for a window that has no height to spare.
func (t topBar) around(stage layout.Part) layout.Part {
	var buttons []layout.Part
	for _, button := range t.buttons {
		buttons = append(buttons, layout.Button(button))
	}
	return layout.Column(layout.If(t.title != "", t.words()), layout.Row(layout.Column(buttons...), stage))
}

// titleHeight is that of the row above the note.
const titleHeight = 24

// words are as tall as the note needs, since a briefing is to be read whole.
func (t topBar) words() layout.Part {
	height := func(width float64) float64 { return max(ui.Target, titleHeight+ui.Note.Height(t.note, width)) }
	return layout.Part{Height: height, Build: t.drawWords}
}

// leastWidth is what the words need with a shrunk title, and the note on two lines. It leaves par a fixed room, so that finding it moves nothing.
func (t topBar) leastWidth() float64 {
	const parWidth = 100
	return max(ui.Title.Sized(14).Width(t.title)+parWidth, 0.6*ui.Note.Width(t.note))
}

func (t topBar) drawWords(n *graph.Node, r graph.Rect) {
	n.Child("title", r).News = wording.Sentence(t.title) + " " + t.note // so another mission is heard, and each mine that is painted
	row := r.CutTop(titleHeight, 0)
	title := ui.Title.Sized(21)
	par := ui.Caption.In(ui.Either(t.parless, art.Amber.Light, art.Good.Light))
	beside := par.Width(t.par) + ui.Either(t.stars == noStars, 12.0, 84)
	n.Label(t.title, row.CutLeft(min(title.Width(t.title), max(row.W-beside, row.W*0.4)), 10), title)
	if t.stars != noStars {
		art.Stars(n.Pen, row.CutLeft(62, 10), t.stars)
	}
	n.Label(t.par, row, par)
	n.Paragraph(t.note, r, ui.Note.In(ui.Ink))
}
