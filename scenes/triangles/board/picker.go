package board

import (
	"quartet/engine/triangles"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// Picker lets a person choose a line: by clicking it, by dragging between its ends, by picking one end
// and then the other, or by typing its name.
type Picker struct {
	window   ui.Window
	cursor   triangles.Point
	anchor   triangles.Point
	anchored bool
	// fresh is set while the press that placed the anchor lasts, so that letting go there keeps it.
	fresh bool
	typed string
	// offered, while offering is set, is one of two diagonals that a tap could have meant.
	offered  triangles.Line
	offering bool

	refusal   string
	refused   triangles.Line
	refusedAt float64
}

// How near to a point, in cells, a press picks it and a drag ends on it.
const pressReach, dragReach = 0.2, 0.42

// NewPicker has nothing picked.
func NewPicker(window ui.Window) *Picker { return &Picker{window: window} }

// Refusal says why the last line that was chosen could not be drawn, if that is so.
func (k *Picker) Refusal() string { return k.refusal }

// Moved is Reset for a line that someone else has drawn. A name that is half typed is kept.
func (k *Picker) Moved() { k.anchored, k.offering, k.refusal = false, false, "" }

// Reset drops whatever is half chosen.
func (k *Picker) Reset() {
	k.Moved()
	k.typed = ""
}

// chooser returns what to do with a chosen line: draw it, or say why not.
func (k *Picker) chooser(n *graph.Node, board triangles.Board, draw func(triangles.Line)) func(triangles.Line) {
	return func(line triangles.Line) {
		k.Reset()
		if err := board.Check(line); err != nil {
			k.refusal, k.refused, k.refusedAt = "That line "+err.Error(), line, n.Stage.Now()
			k.window.Play(sounds.Refuse)
			return
		}
		draw(line)
	}
}

func (k *Picker) build(n *graph.Node, g grid, board triangles.Board, colour graph.Colour, draw func(triangles.Line)) {
	if !g.size.Contains(k.cursor) || !g.size.Contains(k.anchor) {
		*k = Picker{window: k.window}
	}
	choose := k.chooser(n, board, draw)
	n.Behaviour = graph.Behaviour{
		Name: "Board", Focusable: true,
		OnPointer: func(p graph.Pointer) { k.point(p, g, board, choose) },
		OnKey:     func(key graph.Key) bool { return k.steer(key, g.size, choose) },
		OnShortcut: func(key graph.Key) bool {
			if _, _, isArrow := key.Arrow(); isArrow || key == "Enter" || key == " " {
				n.Focus()
				return true
			}
			return k.spell(key, choose)
		},
	}

	pointer, pointing := n.Pointer()
	if line, aimed := k.aim(n, g); aimed && !board.Has(line) {
		if board.Check(line) != nil {
			colour = ui.Danger
		}
		g.drawDashed(n.Pen, line, colour)
		if k.inDoubt(pointer, g, board, line) {
			g.drawDashed(n.Pen, line.Crossing(), colour)
		}
	} else if k.anchored && pointing {
		n.Line(g.at(k.anchor), pointer, g.stroke()*0.6, colour.Alpha(0.5))
	}
	if t := n.Stage.Progress(k.refusedAt, ui.Slow); k.refusal != "" && t < 1 && g.size.Contains(k.refused.From) && g.size.Contains(k.refused.To) {
		shake := g.at(k.refused.To).Sub(g.at(k.refused.From)).Unit().Perp().Mul(8 * graph.Wobble(t))
		g.drawRod(n.With(graph.Shift(shake)).Faded(3*(1-t)), k.refused, art.Danger, 1)
	}
	halo := 1.1*g.stroke() + 8
	if p, near := g.pointNear(pointer, pressReach); pointing && near {
		n.Disc(g.at(p), halo, colour.Alpha(0.35))
	}
	n.Disc(g.at(k.anchor), halo*n.Switch("anchor", k.anchored, ui.Quick), colour)
	cursor := g.at(k.cursor)
	cursor = graph.P(n.Tween("x", cursor.X, ui.Quick), n.Tween("y", cursor.Y, ui.Quick))
	n.Ring(cursor, halo+4, 2.5, ui.Ink.Alpha(n.Switch("cursor", n.Focused(), ui.Quick)))
}

// aim returns the line that would be chosen now.
func (k *Picker) aim(n *graph.Node, g grid) (triangles.Line, bool) {
	pointer, pointing := n.Pointer()
	switch {
	case k.anchored && n.Focused():
		return triangles.Join(k.anchor, k.cursor), k.anchor != k.cursor
	case !pointing || n.Focused() || k.offering:
		return triangles.Line{}, false
	}
	return k.aimFrom(pointer, g)
}

func (k *Picker) aimFrom(pointer graph.Pt, g grid) (triangles.Line, bool) {
	if k.anchored {
		end, near := g.pointNear(pointer, dragReach)
		return triangles.Join(k.anchor, end), near && end != k.anchor
	}
	if _, onPoint := g.pointNear(pointer, pressReach); onPoint {
		return triangles.Line{}, false
	}
	return g.lineNear(pointer)
}

// inDoubt reports whether a tap that aims at a line could as well mean the other diagonal of an empty cell.
func (k *Picker) inDoubt(at graph.Pt, g grid, board triangles.Board, line triangles.Line) bool {
	return !k.anchored && board.Check(line) == nil && g.couldBeEither(at, line)
}

func (k *Picker) point(p graph.Pointer, g grid, board triangles.Board, choose func(triangles.Line)) {
	point, onPoint := g.pointNear(p.At, pressReach)
	switch p.Phase {
	case graph.Down:
		k.fresh = onPoint && !k.anchored
		if k.fresh {
			k.anchor = point
		}
		k.anchored, k.offering = onPoint, false
	case graph.Up:
		line, aimed := k.aimFrom(p.At, g)
		inDoubt := aimed && k.inDoubt(p.At, g, board, line)
		k.anchored = k.anchored && k.fresh && onPoint && point == k.anchor
		if inDoubt {
			k.offered, k.offering, k.refusal = line, true, ""
			k.window.Play(sounds.Tap)
		} else if aimed {
			choose(line)
		}
	}
}

func (k *Picker) steer(key graph.Key, size triangles.Size, choose func(triangles.Line)) bool {
	dx, dy, isArrow := key.Arrow()
	switch {
	case isArrow:
		if next := (triangles.Point{Row: k.cursor.Row + dy, Col: k.cursor.Col + dx}); size.Contains(next) {
			k.cursor = next
		}
	case key != "Enter" && key != " ":
		return false
	case !k.anchored:
		k.anchor, k.anchored = k.cursor, true
	default:
		k.anchored = false
		if k.cursor != k.anchor {
			choose(triangles.Join(k.anchor, k.cursor))
		}
	}
	return true
}

// spellEarly keeps digits that are typed before the turn has come, so that no name is cut in half. A whole one is refused.
func (k *Picker) spellEarly(key graph.Key) bool {
	return k.spell(key, func(triangles.Line) {
		k.Reset()
		k.window.Play(sounds.Refuse)
		k.window.Notify("That line was not drawn: it is not your turn yet.")
	})
}

// spell collects the digits of a line's name. Escape drops them, and the anchor.
func (k *Picker) spell(key graph.Key, choose func(triangles.Line)) bool {
	switch char, _ := key.Char(); {
	case key == "Escape" && (k.anchored || k.offering || k.typed != ""):
		k.Reset()
	case key == "Backspace" && k.typed != "":
		k.typed = k.typed[:len(k.typed)-1]
	case char >= '0' && char <= '9':
		k.typed += string(char)
		if line, err := triangles.ParseLine(k.typed); err == nil {
			choose(triangles.Join(line.From, line.To))
		}
	default:
		return false
	}
	return true
}
