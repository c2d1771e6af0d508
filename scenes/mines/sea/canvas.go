package sea

import (
	"fmt"
	"iter"
	"math"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Canvas shows a field from above, to be painted. One that fits is painted by dragging; a larger one is moved by it.
type Canvas struct {
	Field *mines.Field
	// Depth is that of the mines that it lays.
	Depth int
	// OnPaint is told what a cell should hold, where a depth of 0 is no mine, and reports whether that changed it.
	// joins is set if the same stroke has changed another.
	OnPaint func(mine mines.Mine, joins bool) bool
}

// brush is what a canvas keeps between frames.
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

// easel is a canvas in its place on the screen.
type easel struct {
	Canvas
	*brush
	area graph.Rect
	// cell is the side of one on the screen, and view how many there is room for.
	cell float64
	view graph.Pt
}

// Build places the canvas under its caption.
func (c Canvas) Build(parent *graph.Node, r graph.Rect) {
	caption := r.CutTop(20, ui.Gap)
	n := parent.Child("canvas", r)
	e := easel{Canvas: c, brush: graph.State[brush](n), area: r}
	size := graph.P(float64(c.Field.Width()), float64(c.Field.Height()))
	e.cell = graph.Clamp(math.Floor(min(r.W/size.X, r.H/size.Y)), ui.Either(ui.Roomy(n), 16.0, 22), 64)
	e.view = graph.P(r.W/e.cell, r.H/e.cell)
	slack := graph.P(max(0, size.X-e.view.X), max(0, size.Y-e.view.Y)).Mul(0.5)
	e.panWithin(graph.Pt{}, slack)
	if !c.Field.Contains(e.cursor) {
		e.cursor = mines.Point{}
	}

	n.Behaviour = graph.Behaviour{Name: "Field", Focusable: true, OnKey: e.press}
	if slack == (graph.Pt{}) {
		n.Label("Tap a cell to lay a mine, and again to lift it", caption, ui.Caption)
		n.OnPointer = e.drag
	} else {
		n.Label("Tap to lay or lift a mine; drag to see the rest", caption, ui.Caption)
		n.OnScroll = func(by graph.Pt) { e.pan = e.pan.Add(by.Mul(1 / e.cell)) }
		n.Repeats = true // neighbouring cells lie close together
		n.OnTap = func() {
			at, _ := n.Pointer()
			e.toggle(e.under(at))
		}
	}
	if n.Focused() {
		n.News = e.cellName(e.cursor)
	}
	n.Parts = e.spots
	drawScrollBars(n.Pen, r, size, e.view, e.pan)
	e.draw(n)
}

// panWithin keeps the middle of the view within so many cells of a place.
func (e easel) panWithin(at, reach graph.Pt) {
	e.pan.X = graph.Clamp(e.pan.X, at.X-reach.X, at.X+reach.X)
	e.pan.Y = graph.Clamp(e.pan.Y, at.Y-reach.Y, at.Y+reach.Y)
}

func (e easel) screen(at mines.Point) graph.Pt {
	return e.area.Centre().Add(place(at).Sub(e.pan).Mul(e.cell))
}

func (e easel) under(at graph.Pt) mines.Point {
	return cellAt(at.Sub(e.area.Centre()).Mul(1 / e.cell).Add(e.pan))
}

// dab returns the depth that a press on a cell paints.
func (e easel) dab(at mines.Point) int { return ui.Either(e.Field.Depth(at) == e.Depth, 0, e.Depth) }

func (e easel) paint(at mines.Point, depth int) { e.OnPaint(mines.Mine{At: at, Depth: depth}, false) }

func (e easel) toggle(at mines.Point) { e.paint(at, e.dab(at)) }

func (e easel) drag(p graph.Pointer) {
	if p.Phase == graph.Down {
		e.stroke = e.dab(e.under(p.At))
		e.marked, e.last = false, p.At
	}
	// A quick drag passes over cells between one frame and the next.
	steps := math.Ceil(2 * e.last.Dist(p.At) / e.cell)
	for i := range int(steps) + 1 {
		at := e.under(e.last.Lerp(p.At, float64(i)/max(1, steps)))
		changed := e.OnPaint(mines.Mine{At: at, Depth: e.stroke}, e.marked)
		e.marked = e.marked || changed
	}
	e.last = p.At
}

// press moves the cursor with the arrows. A letter lays that mine, and a dot or Backspace lifts it.
func (e easel) press(key graph.Key) bool {
	dx, dy, isArrow := key.Arrow()
	typed, err := mines.ParseField(textfile.New("", string(key)))
	_, isChar := key.Char()
	switch {
	case isArrow:
		if next := e.cursor.Add(mines.Point{X: dx, Y: dy}); e.Field.Contains(next) {
			e.cursor = next
		}
		e.panWithin(place(e.cursor), e.view.Mul(0.5).Plus(-1, -1))
	case key == "Enter" || key == " ":
		e.toggle(e.cursor)
	case key == "Backspace" || key == "Delete":
		e.paint(e.cursor, 0)
	case isChar && err == nil:
		e.paint(e.cursor, typed.Depth(mines.Point{}))
	default:
		return false
	}
	return true
}

// cells yields those of the field that lie in a rectangle.
func (e easel) cells(low, high mines.Point) iter.Seq[mines.Point] {
	return func(yield func(mines.Point) bool) {
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				if at := (mines.Point{X: x, Y: y}); e.Field.Contains(at) && !yield(at) {
					return
				}
			}
		}
	}
}

func (e easel) draw(n *graph.Node) {
	p, cell := n.Clipped(e.area).Muted(), e.cell
	pointer, pointing := n.Pointer()
	inView := e.cells(e.under(e.area.At(0, 0)), e.under(e.area.At(1, 1)))
	for at := range inView {
		lit := pointing && n.OnPointer != nil && e.under(pointer) == at
		p.Fill(graph.Around(e.screen(at), cell-3, cell-3), cell/7, beam.Alpha(ui.Either(lit, 0.35, 0.12)))
	}
	middle := e.screen(mines.Point{})
	p.Outline(graph.Around(middle, cell-3, cell-3), cell/7, 1.5, ui.Amber)
	drawVessel(p, middle, cell*0.75, 1, 0)
	for at := range inView {
		if depth := e.Field.Depth(at); depth > 0 {
			drawMine(p, e.screen(at), cell*0.32, string(mines.Letter(depth)), depth <= warningDistance)
		}
	}
	p.Outline(graph.Around(e.screen(e.cursor), cell, cell), cell/6, 2, ui.Ink.Alpha(n.Switch("focus", n.Focused(), ui.Quick)))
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

// cellName says where a cell is, and what is in it.
func (e easel) cellName(at mines.Point) string {
	where := at.String()
	if at == (mines.Point{}) {
		where = "Straight below"
	}
	if depth := e.Field.Depth(at); depth > 0 {
		return fmt.Sprintf("%s: a mine %d km down", where, depth)
	}
	return where + ": empty"
}

// spots lists the cells as buttons. Of a large field it has those near the cursor, which follows each press.
func (e easel) spots() (spots []graph.Spot) {
	const reach = 5
	lastX, lastY := max(0, e.Field.Width()/2-reach), max(0, e.Field.Height()/2-reach)
	x, y := graph.Clamp(e.cursor.X, -lastX, lastX), graph.Clamp(e.cursor.Y, -lastY, lastY)
	for at := range e.cells(mines.Point{X: x - reach, Y: y - reach}, mines.Point{X: x + reach, Y: y + reach}) {
		spots = append(spots, graph.Spot{Name: e.cellName(at), Bounds: graph.Around(e.screen(at), e.cell, e.cell), OnTap: func() {
			e.cursor = at
			e.toggle(at)
		}})
	}
	return spots
}
