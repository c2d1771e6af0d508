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
}

// Screen lays it out.
func (l Lesson) Screen(n *graph.Node) layout.Screen {
	tape := layout.Enlarged(ui.Either(ui.Roomy(n), 1.3, 1), layout.Sized(0, 54, l.drawTape))
	parts := []layout.Part{layout.Fill(0, l.buildStage), tape}
	if l.Cards != nil {
		height := map[ui.Form]float64{ui.Wide: 104, ui.Upright: 80, ui.Short: 60}[ui.FormOf(n)]
		parts = append(parts, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
			l.Cards.Build(n, graph.Around(r.Centre(), min(r.W, 520), r.H))
		}))
	}
	return layout.Screen{Stage: layout.Column(parts...).Build}
}

func (l Lesson) buildStage(n *graph.Node, r graph.Rect) {
	if l.Diagram != nil {
		var panel graph.Rect
		if r.W > 1.3*r.H {
			panel = r.CutRight(r.W*0.62, ui.Gutter(n))
		} else {
			panel = r.CutTop(r.H*0.7, 0)
		}
		l.Diagram.Build(n, ui.Panel(n.Pen, panel, "").Inset(-8, 6))
	}
	view := View{Arena: l.Arena, Players: l.Players}
	headline, _, colour := view.commentary()
	size := graph.Clamp(r.H/7, 18, 40)
	line := r.CutBottom(1.2*size, 0)
	view.announce(n, "")
	l.drawHands(n, r, r)
	n.Label(ui.Either(l.shown > 0, headline, ""), line, ui.Shout.Sized(size).In(colour).Centred())
}
