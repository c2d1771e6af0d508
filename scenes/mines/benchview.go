package mines

import (
	"fmt"
	"math"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// topBar is what a tab puts above the bench.
type topBar struct {
	title, note string
	// stars is -1 where there are none to earn.
	stars int
	par   string
	// parless is set when par says why there is none.
	parless bool
	buttons []ui.Button
}

func (t topBar) part(n *graph.Node) layout.Part {
	words := layout.Sized(280, ui.Target, t.drawWords)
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

// leastWidth is what the words need when they are shrunk. It leaves par a fixed room, so that finding it moves nothing.
func (t topBar) leastWidth() float64 {
	const parWidth = 100
	return max(ui.Title.Sized(14).Width(t.title)+parWidth, ui.Note.Sized(11).Width(t.note))
}

func (t topBar) drawWords(n *graph.Node, r graph.Rect) {
	row, title, par := r.CutTop(24, 0), ui.Title.Sized(21), ui.Caption.In(ui.Either(t.parless, art.Amber.Light, art.Good.Light))
	beside := par.Width(t.par) + ui.Either(t.stars < 0, 12.0, 84)
	n.Label(t.title, row.CutLeft(min(title.Width(t.title), max(row.W-beside, row.W*0.4)), 10), title)
	if t.stars >= 0 {
		art.Stars(n.Pen, row.CutLeft(62, 10), t.stars)
	}
	n.Label(t.par, row, par)
	n.Label(t.note, r, ui.Note.In(ui.Ink))
}

// Immersed implements contract.Immersive.
func (b *bench) Immersed() bool { return b.watching }

// Tint implements contract.Tinted: the water darkens as the vessel falls, in steps too small to see.
func (b *bench) Tint() graph.Colour {
	const steps = 24
	m := b.moment()
	fallen := math.Round(steps*m.depth()/float64(max(8, m.Steps(), m.Field.Deepest()))) / steps
	return graph.White.Mix(graph.Hex(0x404C78), fallen)
}

// build lays the bench out. over, if set, is built over the cuboid.
func (b *bench) build(n *graph.Node, bar topBar, over func(*graph.Node, graph.Rect)) {
	m, form := b.moment(), ui.FormOf(n)
	transport := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { b.transport.build(n, r, b.drafting, b.play) })
	stage := func(n *graph.Node, r graph.Rect) {
		if b.buildViews(n, r, m, form != ui.Wide || b.watching); over != nil {
			over(n, r)
		}
	}
	if b.watching {
		b.buildWatch(n, bar.title, m, stage, transport)
		return
	}

	score := layout.Sized(170, 124, func(n *graph.Node, r graph.Rect) { drawScore(n.Pen, ui.Panel(n.Pen, r, ""), m) })
	editor := layout.Fill(96, func(n *graph.Node, r graph.Rect) { b.buildEditor(n, r, m) })
	screen := layout.Screen{Stage: stage, Heading: bar.part(n), Actions: transport}
	switch form {
	case ui.Wide:
		width := ui.Either(ui.Roomy(n), 244.0, 180)
		second := layout.Sized(width, 1.3*width, func(n *graph.Node, r graph.Rect) { b.buildSecondView(n, r, m) })
		facts, script := layout.Column(second, score, layout.Space), layout.Column(editor, b.palette(4))
		script.Width = ui.Either(ui.Roomy(n), 220.0, 200)
		screen.Aside = layout.Row(facts, script)
	case ui.Short:
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, stage)).Build, layout.Part{}
		fallthrough
	default:
		screen.Aside = layout.Column(layout.Row(editor, score), b.palette(6))
	}
	screen.Build(n)
}

// buildWatch gives the whole window to the run.
func (b *bench) buildWatch(n *graph.Node, title string, m moment, stage func(*graph.Node, graph.Rect), transport layout.Part) {
	score := ui.Either(m.ended(), m.Result(), ui.Either(m.faulty, "", fmt.Sprint(m.tally.Score(), " so far")))
	words := layout.Fill(ui.Target, func(n *graph.Node, r graph.Rect) {
		style := ui.Title.In(ui.Amber).Right()
		n.Label(score, r.CutRight(style.Width(score), ui.Gap), style)
		n.Label(title, r, ui.Title)
	})
	leave := ui.Button{Label: "Leave Watch", Icon: ui.BackIcon, Look: ui.Round, Keys: ui.Keys("Escape", "w"), OnTap: func() { b.watching = false }}
	layout.Column(layout.Row(layout.Button(leave), words).Growing(0), layout.Fill(0, stage), transport).Build(n, n.Bounds)
}

func (b *bench) watch() {
	if b.watching = true; !b.transport.playing {
		b.play()
	}
}

// buildViews shows the cuboid and the headline, and with inset the second view too.
func (b *bench) buildViews(n *graph.Node, r graph.Rect, m moment, inset bool) {
	b.drawHeadline(n, r.CutBottom(38, 2), m)
	var second graph.Rect
	switch side := graph.Clamp(min(r.W*0.3, r.H*0.5), 112, 240); {
	case inset && r.H > 1.3*r.W:
		side = min(1.6*side, 240)
		second = graph.Around(r.CutBottom(side, 0).Centre(), side, side)
	case inset:
		second = r.CutRight(side, 0)
		second.H = min(second.H-ui.Target-4, side+ui.Pad)
	}
	tools := graph.R(r.Right()-ui.Target, r.Bottom()-ui.Target, ui.Target, ui.Target)
	if inset && second.X >= r.Right() {
		tools.X = second.Right() - ui.Target
	}
	if inset { // first, so that the cuboid's labels pass over it
		b.buildSecondView(n, second, m)
	}
	if b.sliceLarge {
		buildSlice(n, ui.Panel(n.Pen, r, sliceCaption(m)), m)
	} else {
		b.lookout.build(n, r, m)
	}
	if !b.watching {
		ui.Button{Label: "Watch", Icon: ui.SwapIcon, Look: ui.Round, Keys: ui.Keys("w"), OnTap: b.watch}.Build(n, tools)
		tools.X -= ui.Target + 6
	}
	b.lookout.button().Build(n, tools)
}

func sliceCaption(m moment) string {
	reach := m.after(m.done).reach
	return fmt.Sprintf("Slice, %d×%d", 2*reach.X+1, 2*reach.Y+1)
}

// buildSecondView shows the slice small, or while that is enlarged, the cuboid. A tap swaps them.
func (b *bench) buildSecondView(parent *graph.Node, panel graph.Rect, m moment) {
	n := parent.Child("second view", panel)
	if b.sliceLarge {
		b.lookout.build(n, ui.Panel(n.Pen, panel, ""), m)
	} else {
		buildSlice(n, ui.Panel(n.Pen, panel, sliceCaption(m)).Inset(-6, -2), m)
	}
	swap := n.Child("swap", panel)
	swap.Behaviour = graph.Behaviour{Name: "Enlarge the slice", Focusable: true, Keys: ui.Keys("v"), OnTap: func() { b.sliceLarge = !b.sliceLarge }}
	ui.Face(swap, ui.Corner, graph.Colour{})
}

// drawHeadline says the most pressing thing: a mistake, a hint, the result or a warning.
func (b *bench) drawHeadline(n *graph.Node, r graph.Rect, m moment) {
	text, colour := m.headline()
	switch {
	case b.fault != nil:
		text, colour = fmt.Sprintf("Line %d: %s", b.fault.Line, b.fault.Problem), ui.Danger
	case b.hint != "":
		text, colour = b.hint, art.Blue.Light
	case text == "" && b.flying:
		text, colour = "Arrows move, A B G D fire, Enter ends the step", ui.Muted
	case text == "" && len(m.Script) == 0:
		text, colour = "No script yet", ui.Muted
	case text == "":
		return
	}
	n.Child("headline", r).News = text
	style := ui.Strong.Sized(16).In(colour).Centred()
	r = graph.Around(r.Centre(), min(r.W, style.Width(text)+2*ui.Pad), r.H)
	ui.Glass(n.Pen, r)
	n.Block(text, r.Inset(ui.Gap, 1), style)
}
