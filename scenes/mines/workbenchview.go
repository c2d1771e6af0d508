package mines

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// Immersed implements contract.Immersive.
func (b *workbench) Immersed() bool { return b.watching }

// Emerge implements contract.Immersive.
func (b *workbench) Emerge() { b.watching = false }

// Tint implements contract.Tinted.
func (b *workbench) Tint() graph.Colour { return b.moment().Tint() }

func (b *workbench) build(n *graph.Node, bar topBar, result *ui.Result) {
	b.screen(n, bar, result).Build(n)
}

// screen lays the workbench out. result, if set, is the card that ends a run.
func (b *workbench) screen(n *graph.Node, bar topBar, result *ui.Result) layout.Screen {
	m, form := b.moment(), ui.FormOf(n)
	transport := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { b.viewed().Build(n, r, b.boardPlace(), b.play) })
	pointed := &pointer{} // the palette is built before the stage
	stageOver := func(n *graph.Node, r graph.Rect, lines []headline) {
		b.buildFoot(n, &r, lines)
		if b.onBoard() && !b.watching {
			b.buildBoard(n, r, m, pointed.words)
		} else {
			b.buildViews(n, r, m, form != ui.Wide || b.watching || b.best != nil)
		}
	}
	stage := func(n *graph.Node, r graph.Rect) { stageOver(n, r, b.headlines(m)) }
	withCard := func(n *graph.Node, r graph.Rect) { stageOver(n, r, b.headlinesBesideCard(m)) }
	if b.viewingBest() {
		result = nil
	}
	if b.watching {
		return layout.Screen{Stage: stage, StageWithResult: withCard, Heading: b.watchHeading(bar.title, m), Actions: transport, Result: result}
	}

	scored := m
	if b.onBoard() {
		scored = m.Written(b.draft)
	}
	score := layout.Sized(170, 124, func(n *graph.Node, r graph.Rect) { sea.DrawScore(n.Pen, r, scored) })
	editor := layout.Fill(96, func(n *graph.Node, r graph.Rect) { b.buildEditor(n, r, m) })
	beside := score
	if b.best != nil {
		editor, beside = b.sideBySide(editor)
	}
	screen := layout.Screen{Stage: stage, StageWithResult: withCard, Heading: bar.part(n), Actions: transport, Result: result}
	switch form {
	case ui.Wide:
		width := ui.Either(ui.Roomy(n), 244.0, 180)
		facts, script := b.secondViewOver(score, width, m), layout.Column(editor, b.palette(4, pointed))
		if b.best != nil {
			whose := ui.Either(b.viewingBest(), "The solver's score", "Your score")
			facts = layout.Column(beside, layout.Text(whose, ui.Caption.In(ui.Ink)), score)
			facts.Width = width
		}
		script.Width = ui.Either(ui.Roomy(n), 220.0, 200)
		screen.Aside = layout.Row(facts, script)
	case ui.Short:
		screen.Stage, screen.Heading = bar.around(layout.Fill(0, stage)).Build, layout.Part{}
		screen.StageWithResult = bar.around(layout.Fill(0, withCard)).Build
		fallthrough
	default:
		screen.Aside = layout.Column(layout.Row(editor, beside), b.palette(6, pointed))
	}
	return screen
}

// secondViewOver puts the small view above the score. It is about square, and gives way to a result card.
func (b *workbench) secondViewOver(score layout.Part, width float64, m sea.Moment) layout.Part {
	const leastHeight = 130
	below := score.Height(width) + ui.Gap
	return layout.Sized(width, leastHeight+below, func(n *graph.Node, r graph.Rect) {
		panel := r.CutTop(min(r.H-below, width+ui.Pad), ui.Gap)
		if b.onBoard() {
			b.views.BuildBesideBoard(n, panel, m)
		} else {
			b.views.BuildSmall(n, panel, m)
		}
		layout.Column(score).Build(n, r)
	})
}

// watchHeading is all that goes above a run that has the whole window.
func (b *workbench) watchHeading(title string, m sea.Moment) layout.Part {
	score := m.Standing()
	words := layout.Fill(ui.Target, func(n *graph.Node, r graph.Rect) {
		style := ui.Title.In(ui.Amber).Right()
		n.Label(score, r.CutRight(style.Width(score), ui.Gap), style)
		n.Title().Label(title, r, ui.Title)
	})
	leave := ui.Button{Label: "Leave Watch", Icon: ui.BackIcon, Look: ui.Round, Keys: ui.Keys("Escape", "w"), OnTap: b.Emerge}
	return layout.Row(layout.Button(leave), words).Growing(0)
}

func (b *workbench) watch() {
	b.watching = true
	if !b.viewed().Playing() {
		b.play()
	}
}

func (b *workbench) watchButton() ui.Button {
	return ui.Button{Label: "Watch", Icon: ui.SwapIcon, Look: ui.Round, Keys: ui.Keys("w"), OnTap: b.watch}
}

// buildViews shows the large view, and with inset the small view too.
func (b *workbench) buildViews(n *graph.Node, r graph.Rect, m sea.Moment, inset bool) {
	var second graph.Rect
	side := graph.Clamp(min(r.W*0.42, r.H*0.6), 112, 240)
	switch {
	case inset && r.H > 1.3*r.W:
		side = min(1.2*side, 240)
		second = graph.Around(r.CutBottom(side, 0).Centre(), side, side)
	case inset:
		second = r.CutRight(side, 0)
		second.H = min(second.H-ui.Target-4, 1.4*side)
	}
	tools := graph.R(r.Right()-ui.Target, r.Bottom()-ui.Target, ui.Target, ui.Target)
	if inset && second.X >= r.Right() {
		tools.X = second.Right() - ui.Target
	}
	if inset { // first, so that the cuboid's labels pass over it
		b.views.BuildSmall(n, second, m)
	}
	b.views.BuildLarge(n, r, m)
	if !b.watching {
		b.watchButton().Build(n, tools)
		tools.X -= ui.Target + 6
	}
	b.views.CameraButton().Build(n, tools)
	n.Child("views", graph.Rect{}).News = b.views.News()
}
