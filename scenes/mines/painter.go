package mines

import (
	"fmt"
	"math"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// brush is the state of the canvas.
type brush struct {
	cursor mines.Point
	pan    graph.Pt // the cell in the middle of the view
	// stroke is what the present drag paints: the depth, or 0 if it began on such a mine.
	stroke int
	// last is where the drag was a moment ago.
	last graph.Pt
	// marked is set once the drag has changed a cell.
	marked bool
}

func (s *sandbox) field() *mines.Field { return s.Now().Field }

// paint reports whether it changed the cell.
func (s *sandbox) paint(at mines.Point, depth int, joins bool) bool {
	if !s.field().Contains(at) || s.field().Depth(at) == depth {
		return false
	}
	field, _ := s.field().With(mines.Mine{At: at, Depth: depth}) // the cell and the depth are in range
	s.change(field, joins)
	s.env.Sound(sounds.Cue{Effect: ui.Either(depth == 0, sounds.Rewind, sounds.Pump), Pan: 2 * float64(at.X) / float64(field.Width())})
	return true
}

// clear starts another sheet, so that the field stays in Your games.
func (s *sandbox) clear() {
	next := s.Now()
	next.Field, _ = mines.NewField(next.Field.Width(), next.Field.Height(), nil)
	next.title, next.untouched = "", true
	s.Replace(next)
}

// dab returns what a press on a cell paints.
func (s *sandbox) dab(at mines.Point) int {
	return ui.Either(s.field().Depth(at) == s.depth, 0, s.depth)
}

func (s *sandbox) buildPainter(n *graph.Node, bar topBar) {
	const toolRows = 5
	canvas := func(n *graph.Node, r graph.Rect) { s.buildCanvas(n, ui.Panel(n.Pen, r, "")) }
	preview := layout.Fill(0, func(n *graph.Node, r graph.Rect) { s.lookout.build(n, r, s.transport.at(0)) })
	tools := layout.Panel(layout.Sized(280, toolRows*(ui.Target+4)-4, s.buildTools))
	screen := layout.Screen{Stage: canvas, Heading: bar.part(n), Aside: layout.Column(layout.If(ui.FormOf(n) == ui.Wide, preview), tools)}
	if ui.FormOf(n) == ui.Short {
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, canvas)).Build, layout.Part{}
	}
	screen.Build(n)
}

func (s *sandbox) buildTools(n *graph.Node, r graph.Rect) {
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	setDepth := func(depth int) { s.depth = depth }
	ui.Stepper{ID: "Depth", Label: fmt.Sprintf("Depth, km (%c)", mines.Letter(s.depth)), Value: s.depth, Min: 1, Max: mines.MaxDepth, Fine: true, OnChange: setDepth}.Build(n, row())
	ui.Slider{Name: "Depth slider", Value: float64(s.depth - 1), Max: mines.MaxDepth - 1, Step: 1, OnChange: func(v float64) { setDepth(1 + int(v+0.5)) }}.Build(n, row())
	size := [2]int{s.field().Width(), s.field().Height()}
	for i, label := range [2]string{"Width", "Height"} {
		ui.Stepper{Label: label, Value: size[i], Min: 1, Max: mines.MaxSide, Fine: true, OnChange: func(length int) {
			odd := length + (1-length%2)*ui.Either(length < size[i], -1, 1) // on to the next odd number
			if odd != size[i] {
				size[i] = odd
				field, _ := s.field().Resized(size[0], size[1])
				s.change(field, false)
			}
		}}.Build(n, row())
	}
	ui.Row(n, row(),
		ui.UndoButton(s), ui.RedoButton(s),
		ui.Button{Label: "Clear", Disabled: s.field().Count() == 0, OnTap: s.clear},
	)
}

// buildCanvas shows the grid. One that fits is painted by dragging; a larger one is moved by it.
func (s *sandbox) buildCanvas(parent *graph.Node, r graph.Rect) {
	caption := r.CutTop(20, ui.Gap)
	n := parent.Child("canvas", r)
	b := graph.State[brush](n)
	size := graph.P(float64(s.field().Width()), float64(s.field().Height()))
	cell := graph.Clamp(math.Floor(min(r.W/size.X, r.H/size.Y)), ui.Either(ui.Roomy(n), 16.0, 22), 64)
	view := graph.P(r.W/cell, r.H/cell)
	slack := graph.P(max(0, size.X-view.X), max(0, size.Y-view.Y)).Mul(0.5)
	b.pan = graph.P(graph.Clamp(b.pan.X, -slack.X, slack.X), graph.Clamp(b.pan.Y, -slack.Y, slack.Y))
	if !s.field().Contains(b.cursor) {
		b.cursor = mines.Point{}
	}
	screen := func(at mines.Point) graph.Pt { return r.Centre().Add(place(at).Sub(b.pan).Mul(cell)) }
	under := func(at graph.Pt) mines.Point { return cellAt(at.Sub(r.Centre()).Mul(1 / cell).Add(b.pan)) }

	n.Behaviour = graph.Behaviour{Name: "Field", Focusable: true, OnKey: func(key graph.Key) bool { return s.paintByKey(b, key, view) }}
	fits := slack == graph.Pt{}
	n.Label(ui.Either(fits, "Tap a cell to lay a mine, and again to lift it", "Tap to lay or lift a mine; drag to see the rest"), caption, ui.Caption)
	drawScrollBars(n.Pen, r, size, view, b.pan)
	if fits {
		n.OnPointer = func(p graph.Pointer) {
			if p.Phase == graph.Down {
				b.stroke, b.marked, b.last = s.dab(under(p.At)), false, p.At
			}
			// A quick drag passes over cells between one frame and the next.
			steps := math.Ceil(2 * b.last.Dist(p.At) / cell)
			for i := range int(steps) + 1 {
				b.marked = s.paint(under(b.last.Lerp(p.At, float64(i)/max(1, steps))), b.stroke, b.marked) || b.marked
			}
			b.last = p.At
		}
	} else {
		n.OnScroll = func(by graph.Pt) { b.pan = b.pan.Add(by.Mul(1 / cell)) }
		n.OnTap = func() { at, _ := n.Pointer(); s.paint(under(at), s.dab(under(at)), false) }
	}

	n.News = ui.Either(n.Focused(), s.cellName(b.cursor), "")
	n.Parts = func() []graph.Spot { return s.cellsAround(b, screen, cell) }

	p := n.Clipped(r).Muted()
	pointer, pointing := n.Pointer()
	var laid []mines.Point
	low, high := under(r.At(0, 0)), under(r.At(1, 1))
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			if at := (mines.Point{X: x, Y: y}); s.field().Contains(at) {
				p.Fill(graph.Around(screen(at), cell-3, cell-3), cell/7, ui.Either(pointing && n.OnPointer != nil && under(pointer) == at, beam.Alpha(0.35), beam.Alpha(0.12)))
				if s.field().Depth(at) > 0 {
					laid = append(laid, at)
				}
			}
		}
	}
	p.Outline(graph.Around(screen(mines.Point{}), cell-3, cell-3), cell/7, 1.5, ui.Amber)
	drawVessel(p, screen(mines.Point{}), cell*0.75, 1, 0)
	for _, at := range laid {
		drawMine(p, screen(at), cell*0.32, string(mines.Letter(s.field().Depth(at))), s.field().Depth(at) <= warningDistance)
	}
	p.Outline(graph.Around(screen(b.cursor), cell, cell), cell/6, 2, ui.Ink.Alpha(n.Switch("focus", n.Focused(), ui.Quick)))
}

// drawScrollBars shows which part of a field is in view. All but r is measured in cells.
func drawScrollBars(p graph.Pen, r graph.Rect, size, view, pan graph.Pt) {
	middle, colour := r.At(0.5+pan.X/size.X, 0.5+pan.Y/size.Y), ui.Rule.Mix(ui.Muted, 0.3)
	if view.X < size.X {
		p.Fill(graph.Around(graph.P(middle.X, r.Bottom()+6), r.W*view.X/size.X, 4), 2, colour)
	}
	if view.Y < size.Y {
		p.Fill(graph.Around(graph.P(r.Right()+6, middle.Y), 4, r.H*view.Y/size.Y), 2, colour)
	}
}

// paintByKey moves the cursor with the arrows. A letter lays that mine, and a dot or Backspace lifts it.
func (s *sandbox) paintByKey(b *brush, key graph.Key, view graph.Pt) bool {
	dx, dy, isArrow := key.Arrow()
	typed, err := mines.ParseField(textfile.New("", string(key)))
	_, isChar := key.Char()
	switch {
	case isArrow:
		if next := b.cursor.Add(mines.Point{X: dx, Y: dy}); s.field().Contains(next) {
			b.cursor = next
		}
		at, room := place(b.cursor), view.Mul(0.5).Plus(-1, -1)
		b.pan = graph.P(graph.Clamp(b.pan.X, at.X-room.X, at.X+room.X), graph.Clamp(b.pan.Y, at.Y-room.Y, at.Y+room.Y))
	case key == "Enter" || key == " ":
		s.paint(b.cursor, s.dab(b.cursor), false)
	case key == "Backspace" || key == "Delete":
		s.paint(b.cursor, 0, false)
	case isChar && err == nil:
		s.paint(b.cursor, typed.Depth(mines.Point{}), false)
	default:
		return false
	}
	return true
}
