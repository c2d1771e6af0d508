package arena

import (
	"quartet/engine/kind"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Lesson is a plainer stage than a tab's: the hands and the rounds so far, with any diagram and cards.
type Lesson struct {
	*Arena
	Players kind.Players
	Diagram *Diagram
	Cards   *Cards
	// Case is set while the machine is covered, and Notebook while that is open as well.
	Case     *Case
	Notebook *Notebook
	// Invitation, if set, goes above the hands.
	Invitation *ui.Button
}

// Screen lays it out.
func (l Lesson) Screen(n *graph.Node) layout.Screen {
	strip := layout.Enlarged(ui.Either(ui.Roomy(n), 1.3, 1), layout.Sized(0, l.stripHeight(), l.buildStrip))
	parts := []layout.Part{layout.Fill(0, l.buildStage), strip}
	if l.Cards != nil {
		height := map[ui.Form]float64{ui.Wide: 104, ui.Upright: 80, ui.Short: 60}[ui.FormOf(n)]
		if l.Notebook != nil && ui.FormOf(n) == ui.Upright { // the table needs the room
			height = 60
		}
		parts = append(parts, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
			l.Cards.Build(n, graph.Around(r.Centre(), min(r.W, 520), r.H))
		}))
	}
	screen := layout.Screen{Stage: layout.Column(parts...).Build}
	switch {
	case l.Notebook != nil && ui.FormOf(n) == ui.Upright:
		// The table is on the page. Having an aside at all makes the lesson's words give up some room for it.
		screen.Aside = layout.Sized(0, 0, func(*graph.Node, graph.Rect) {})
	case l.Notebook != nil:
		screen.Aside = l.Notebook.table(n)
	}
	return screen
}

func (l Lesson) buildStage(n *graph.Node, r graph.Rect) {
	view := View{Arena: l.Arena, Players: l.Players}
	view.announce(n, "")
	switch {
	case l.Notebook != nil && ui.FormOf(n) != ui.Wide: // a phone has no room for the hands as well
		l.Notebook.buildPage(n, r)
		return
	case l.Notebook != nil && !ui.Roomy(n):
		l.Notebook.buildPage(n, r.CutTop(r.H*0.76, 0))
	case l.Notebook != nil:
		l.Notebook.buildPage(n, cutPanel(n, &r))
	case l.Invitation != nil && r.H > 3*ui.Target:
		l.Invitation.Build(n, graph.Around(r.CutTop(ui.Target, 0).Centre(), min(r.W, 320), ui.Target))
	case l.Diagram != nil:
		l.Diagram.Build(n, ui.Panel(n.Pen, cutPanel(n, &r), "").Inset(-8, 6))
	}
	headline, _, colour := view.commentary()
	size := graph.Clamp(r.H/7, 18, 40)
	line := r.CutBottom(1.2*size, 0)
	l.drawHands(n, r, r, nil)
	n.Label(ui.Either(l.shown > 0, headline, ""), line, ui.Shout.Sized(size).In(colour).Centred())
}

// cutPanel takes the room for a diagram from the hands'.
func cutPanel(n *graph.Node, r *graph.Rect) graph.Rect {
	if r.W > 1.3*r.H {
		return r.CutRight(r.W*0.62, ui.Gutter(n))
	}
	return r.CutTop(r.H*0.7, 0)
}
