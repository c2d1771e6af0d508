package minefield

import (
	"fmt"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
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

func (t topBar) build(n *graph.Node, area *graph.Rect) {
	narrow := ui.Narrow(n)
	r := area.CutTop(ui.Either(narrow, 108.0, 60), ui.Gutter(n))
	n.Fill(r, ui.Corner, ui.Surface)
	r = r.Inset(ui.Gap, ui.Gap)
	if narrow {
		ui.Row(n, r.CutBottom(ui.Target, 4), t.buttons...)
	} else {
		ui.Row(n, r.CutRight(graph.Clamp(r.W*0.36, 328, 400), ui.Gap), t.buttons...)
	}
	r = r.Inset(ui.Gap, 0)
	row := r.CutTop(22, 0)
	title := ui.Heading.Sized(16)
	n.Label(t.title, row.CutLeft(min(title.Width(t.title), row.W*0.5), 12), title)
	if t.stars >= 0 {
		drawStars(n, row.CutLeft(56, 12), t.stars)
	}
	n.Label(t.par, row, ui.Caption.In(ui.Either(t.parless, ui.Amber, ui.Good)))
	n.Label(t.note, r, ui.Note)
}

func drawStars(n *graph.Node, r graph.Rect, earned int) {
	for i, cell := range r.Columns(3, 0) {
		lit := n.Switch(i, i < earned, ui.Slow)
		ui.StarIcon(n.At(cell.Centre(), cell.W/21*(1+0.6*graph.Pulse(lit))), ui.Rule.Mix(ui.Muted, 0.15).Mix(ui.Amber, lit))
	}
}

func (b *bench) build(parent *graph.Node, area graph.Rect) {
	n, gutter := parent.Child("bench", area), ui.Gutter(parent)
	controls := area.CutBottom(ui.Target+2*ui.Gap, gutter)
	var large, small, score, editor, palette graph.Rect
	if ui.Narrow(n) {
		palette = area.CutBottom(2*ui.Target+4, gutter)
		editor = area.CutBottom(max(144, area.H*0.38), gutter)
		score = editor.CutRight(editor.W*0.47, gutter)
		small = area.CutRight(area.W*0.42, gutter)
	} else {
		editor = area.CutRight(graph.Clamp(area.W*0.23, 232, 320), gutter)
		palette = editor.CutBottom(4*ui.Target-32, ui.Gap)
		small = area.CutRight(graph.Clamp(area.W*0.3, 184, 320), gutter)
		score = small.CutBottom(graph.Clamp(small.H*0.36, 144, 184), gutter)
	}
	large = area

	m := b.moment()
	b.buildViews(n, large, small, m)
	drawScore(n.Pen, ui.Panel(n.Pen, score, "Score"), m)
	b.buildEditor(n, editor, m)
	b.transport.build(n, controls, b.drafting, b.play)
	b.buildPalette(n, palette)
}

func (b *bench) buildViews(n *graph.Node, large, small graph.Rect, m moment) {
	reach := m.after(m.done).reach
	slice := fmt.Sprintf("Slice, %d×%d", 2*reach.X+1, 2*reach.Y+1)
	whole := large.Union(small)
	switch narrow := ui.Narrow(n); {
	case narrow: // one panel, with the headline across it
		r := ui.Panel(n.Pen, whole, "").Inset(-ui.Gap, 0)
		b.drawHeadline(n, r.CutBottom(36, 0), m)
		n.Label(slice, graph.R(small.X, whole.Y+12, small.W-ui.Target, 20), ui.Caption)
		if !b.sliceLarge {
			drawCuboid(n.Pen, r.CutLeft(large.W-ui.Gap, ui.Gap), m)
		}
		r.CutTop(26, 0)
		buildSlice(n, r, m)
	case b.sliceLarge:
		r := ui.Panel(n.Pen, large, slice)
		b.drawHeadline(n, r.CutBottom(36, 0), m)
		buildSlice(n, r, m)
		drawCuboid(n.Pen, ui.Panel(n.Pen, small, "In depth"), m)
	default:
		r := ui.Panel(n.Pen, large, "")
		b.drawHeadline(n, r.CutBottom(36, 0), m)
		drawCuboid(n.Pen, r, m)
		buildSlice(n, ui.Panel(n.Pen, small, slice), m)
	}
	ui.Button{Label: "Enlarge the slice", Icon: ui.SwapIcon, Look: ui.Quiet, Keys: ui.Keys("v"), OnTap: func() { b.sliceLarge = !b.sliceLarge }}.
		Build(n, graph.R(small.Right()-ui.Target, small.Y, ui.Target, ui.Target))
}

// drawHeadline says the most pressing thing: a mistake, a hint, the result or a warning.
func (b *bench) drawHeadline(n *graph.Node, r graph.Rect, m moment) {
	text, colour := m.headline()
	switch {
	case b.fault != nil:
		text, colour = fmt.Sprintf("Line %d: %s", b.fault.Line, b.fault.Problem), ui.Danger
	case b.hint != "":
		text, colour = b.hint, ui.Blue
	case text == "" && b.flying:
		text, colour = "Arrows move, A B G D fire, Enter ends the step", ui.Muted
	case text == "" && len(m.Script) == 0:
		text, colour = "No script yet", ui.Muted
	}
	r = r.Moved(graph.P(0, 4))
	n.Fill(r, ui.Gap, colour.Alpha(0.14))
	n.Block(text, r.Inset(ui.Gap, 1), ui.Strong.Sized(14).In(colour).Centred())
}
