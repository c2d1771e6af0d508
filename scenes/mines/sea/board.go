package sea

import (
	"math"
	"strings"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Board is the planning board: a fixed grid from above, which shows a script as far as it is being written.
type Board struct {
	Draft mines.Draft
	// Moment is the run as it is being flown, whose volleys the board shows.
	Moment Moment
	// Pointed are words that are being considered. The board shows what they would do.
	Pointed []mines.Action
	// OnWrite, if set, is given the moves to a cell that was chosen, or a pattern whose key was pressed.
	OnWrite func(actions ...mines.Action)
}

// Sizes of a cell: the least for a finger and a number, the largest, and the least that is drawn as a tile with a whole mine.
const leastCell, largestCell, fullCell = 24, 72, 20

// boardState is what a board keeps between frames.
type boardState struct {
	field *mines.Field
	// pan is the cell in the middle of the view, which only a field that does not fit ever changes.
	pan graph.Pt
	// cursor is the keyboard's cell. It goes back to the vessel whenever that moves.
	cursor, vessel mines.Point
	// far is set to see more of a large field, in smaller cells.
	far bool
	// A press began at from, and was at last a moment ago. It is a drag once it has travelled.
	from, last graph.Pt
	dragged    bool
}

// grid is a board in its place on the screen.
type grid struct {
	Board
	*boardState
	area graph.Rect
	cell float64
	// low and high are the corners of the cells in view.
	low, high mines.Point
}

// BuildField shows a field on a board that nobody writes on.
func BuildField(parent *graph.Node, panel graph.Rect, field *mines.Field) {
	unflown := newRun(mines.Play(field, nil), run{})
	m := unflown.At(0)
	m.Unfinished = true
	Board{Draft: unflown.DraftAt(0, ""), Moment: m}.Build(parent, panel)
}

// Build places the board on glass.
func (b Board) Build(parent *graph.Node, panel graph.Rect) {
	ui.Glass(parent.Pen, panel)
	n := parent.Child("board", panel)
	g := grid{Board: b, boardState: graph.State[boardState](n), area: panel.Inset(ui.Gap, ui.Gap)}
	if g.field != b.Draft.Field {
		*g.boardState = boardState{field: b.Draft.Field}
	}
	tooLarge := g.fit()
	n.Behaviour = graph.Behaviour{Name: "Planning board", OnPointer: g.point}
	n.News, n.Parts = g.news(), g.spots
	if tooLarge {
		n.OnScroll = func(by graph.Pt) { g.pan = g.pan.Add(by.Mul(1 / g.cell)) }
		n.OnPinch = func(factor float64) { g.far = factor < 1 }
	}
	if b.OnWrite != nil {
		n.Focusable, n.OnKey = true, g.press
	}
	ui.FocusRing(n, ui.Corner)
	if n.Focused() && g.cursor != g.vessel {
		n.Child("cursor", graph.Rect{}).News = g.cellName(g.cursor)
	}
	g.draw(n)
	if tooLarge {
		zoom := ui.Button{ID: "zoom", Label: "See more of the field", Icon: ui.MinusIcon, Look: ui.Round, Keys: ui.Keys("z"), OnTap: func() { g.far = !g.far }}
		if g.far {
			zoom.Label, zoom.Icon = "See the field closer", ui.PlusIcon
		}
		zoom.Build(parent, graph.R(panel.Right()-ui.Target-4, panel.Bottom()-ui.Target-4, ui.Target, ui.Target))
	}
}

// fit sizes the cells to hold the field and the route, about the field's middle. It reports whether they are too many for that.
func (g *grid) fit() (tooLarge bool) {
	size := graph.P(float64(max(3, g.field.Width())), float64(max(3, g.field.Height())))
	for _, frame := range g.Draft.Frames {
		at := place(frame.Vessel)
		size = graph.P(max(size.X, 2*math.Abs(at.X)+1), max(size.Y, 2*math.Abs(at.Y)+1))
	}
	fitting := min(g.area.W/size.X, g.area.H/size.Y)
	g.cell = math.Floor(graph.Clamp(fitting, leastCell, largestCell))
	tooLarge = fitting < fullCell
	if !tooLarge {
		g.cell = min(g.cell, math.Floor(fitting))
	} else if g.far {
		g.cell = graph.Clamp(fitting, max(4, max(g.area.W, g.area.H)/(1.5*widestView)), fullCell)
	}
	if vessel := g.Draft.Vessel(); vessel != g.vessel {
		g.vessel, g.cursor = vessel, vessel
		g.reveal(vessel)
	}
	slack := graph.P(max(0, size.X-g.area.W/g.cell), max(0, size.Y-g.area.H/g.cell)).Mul(0.5)
	g.pan = within(g.pan, graph.Pt{}, slack)
	g.low, g.high = g.under(g.area.At(0, 0)), g.under(g.area.At(1, 1))
	return tooLarge
}

// within returns the nearest place to p that is no further from a middle than a reach, each way.
func within(p, middle, reach graph.Pt) graph.Pt {
	return graph.P(graph.Clamp(p.X, middle.X-reach.X, middle.X+reach.X), graph.Clamp(p.Y, middle.Y-reach.Y, middle.Y+reach.Y))
}

// reveal moves the view as little as shows a cell and its neighbours.
func (g grid) reveal(at mines.Point) {
	g.pan = within(g.pan, place(at), graph.P(max(0, g.area.W/g.cell/2-1.5), max(0, g.area.H/g.cell/2-1.5)))
}

func (g grid) screen(cell graph.Pt) graph.Pt { return g.area.Centre().Add(cell.Sub(g.pan).Mul(g.cell)) }

func (g grid) under(at graph.Pt) mines.Point {
	return cellAt(at.Sub(g.area.Centre()).Mul(1 / g.cell).Add(g.pan))
}

func (g grid) flyTo(cell mines.Point) {
	if g.OnWrite != nil && cell != g.vessel {
		g.OnWrite(mines.Route(g.vessel, cell)...)
	}
}

// point flies to the cell where a press ends. A press that travels moves the view instead, and so is also a way to think again.
func (g grid) point(p graph.Pointer) {
	if p.Phase == graph.Down {
		g.from, g.last, g.dragged = p.At, p.At, false
	}
	g.dragged = g.dragged || p.At.Dist(g.from) > 1.5*ui.Gap
	if g.dragged {
		g.pan = g.pan.Add(g.last.Sub(p.At).Mul(1 / g.cell))
		g.last = p.At
	} else if p.Phase == graph.Up {
		g.flyTo(g.under(p.At))
	}
}

// press moves the cursor with the arrows, flies to it with Enter, and fires a pattern with its first letter.
func (g grid) press(key graph.Key) bool {
	if dx, dy, isArrow := key.Arrow(); isArrow {
		next := g.cursor.Add(mines.Point{X: dx, Y: dy})
		if g.field.Contains(next) || g.area.Contains(g.screen(place(next))) {
			g.cursor = next
			g.reveal(next)
		}
		return true
	}
	for _, pattern := range mines.Patterns() {
		if strings.EqualFold(string(key), pattern.String()[:1]) {
			g.OnWrite(pattern)
			return true
		}
	}
	if key == "Enter" {
		g.flyTo(g.cursor)
	}
	return key == "Enter"
}

// aimedCell returns the cell that the mouse, a finger or the keyboard is on, unless that is the vessel's.
func (g grid) aimedCell(n *graph.Node) (mines.Point, bool) {
	cell := g.vessel
	dragging := n.Pressed() && g.dragged
	if at, pointing := n.Pointer(); pointing && !dragging {
		cell = g.under(at)
	}
	if n.Focused() && g.cursor != g.vessel {
		cell = g.cursor
	}
	return cell, cell != g.vessel && g.OnWrite != nil && !g.Draft.Beyond && g.Draft.Left() > 0 && !g.Draft.Sunk()
}
