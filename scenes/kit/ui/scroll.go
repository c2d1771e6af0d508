package ui

import (
	"math"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
)

type scrollState struct {
	offset, height float64
	followed       int
	focus          graph.Rect
}

// reveal scrolls as little as shows a stretch of the content.
func (s *scrollState) reveal(top, bottom, viewHeight float64) {
	s.offset = min(max(s.offset, bottom-viewHeight), top)
}

// scroller sets n up to scroll, draws its bar, and returns the offset to show.
func (s *scrollState) scroller(n *graph.Node, view graph.Rect) float64 {
	limit := max(0, s.height-view.H)
	s.offset = graph.Clamp(s.offset, 0, limit)
	seconds := Quick
	if n.Pressed() {
		seconds = 0
	}
	offset := min(limit, n.Tween("offset", s.offset, seconds))
	if limit > 0 {
		n.OnScroll = func(by graph.Pt) { s.offset = graph.Clamp(s.offset+by.Y, 0, limit) }
		length := max(24, view.H*view.H/s.height)
		n.Fill(graph.R(view.Right()+6, view.Y+(view.H-length)*offset/limit, 4, length), 2, Rule.Mix(Muted, 0.3))
	}
	return offset
}

// keys lets the keyboard scroll.
func (s *scrollState) keys(viewHeight float64) func(graph.Key) bool {
	return func(key graph.Key) bool {
		by, used := map[graph.Key]float64{"Up": -40, "Down": 40, "PageUp": -0.9 * viewHeight, "PageDown": 0.9 * viewHeight}[key]
		s.offset += by
		return used
	}
}

// Scroll shows content that may be taller than r, and returns the content's height. The content lays
// itself out from the top of its node's bounds, and returns its height.
func Scroll(parent *graph.Node, key any, r graph.Rect, content func(n *graph.Node) float64) float64 {
	n := parent.Child(key, r)
	state := graph.State[scrollState](n)
	offset := state.scroller(n, r)
	if state.height > r.H {
		n.OnShortcut = state.keys(r.H)
	}
	inner := n.Child("content", r)
	inner.Pen = inner.Clipped(r.Inset(-5, -4)).With(graph.Shift(pt(0, -offset)))
	height := content(inner)
	if math.Abs(height-state.height) > 0.01 {
		state.height = height
		n.Stage.Invalidate()
	}
	if focus, inside := inner.FocusedBounds(); inside && focus.Centre().Dist(state.focus.Centre()) > 1 {
		state.focus = focus
		state.reveal(focus.Y-r.Y, focus.Bottom()-r.Y, r.H)
		n.Stage.Invalidate()
	}
	return state.height
}

// List shows rows of one height, and builds only those in view.
type List struct {
	ID        string
	Count     int
	RowHeight float64
	// Follow is the row to bring into view whenever it changes.
	Follow int
	// Steady lists stay where they are scrolled when their rows change, and take the page keys.
	Steady bool
	// Jumps counts the times that a Steady list has been sent to a row. Each brings Follow to the top.
	Jumps int
	Row   func(n *graph.Node, i int, r graph.Rect)
}

// Build places the list. It shows whole rows, so that none is cut while it rests.
func (l List) Build(parent *graph.Node, r graph.Rect) {
	r.H = math.Floor(r.H/l.RowHeight) * l.RowHeight
	n := parent.Child(l.ID, r)
	state := graph.State[scrollState](n)
	height := float64(l.Count) * l.RowHeight
	if l.Steady {
		state.height = height
		n.OnShortcut = state.keys(r.H)
		if l.Jumps != state.followed {
			state.followed, state.offset = l.Jumps, float64(l.Follow)*l.RowHeight
		}
	} else if l.Follow != state.followed || height != state.height || r.H != state.focus.H {
		state.followed, state.height, state.focus = l.Follow, height, r
		state.reveal(float64(l.Follow)*l.RowHeight, float64(l.Follow+1)*l.RowHeight, r.H)
	}
	offset := state.scroller(n, r)
	if state.height > r.H && r.H > 0 {
		n.Focusable, n.OnKey = true, state.keys(r.H)
		n.Parts = func() []graph.Spot { return l.pagers(state, r) }
		FocusRing(n, 4)
	}
	n.Pen = n.Clipped(r.Inset(-Gap, 0))
	for i := int(offset / l.RowHeight); i < l.Count && float64(i)*l.RowHeight < offset+r.H; i++ {
		l.Row(n, i, graph.R(r.X, r.Y+float64(i)*l.RowHeight-offset, r.W, l.RowHeight))
	}
}

// pagers tell a screen reader of the rows that are out of view, and bring them into it.
func (l List) pagers(state *scrollState, r graph.Rect) []graph.Spot {
	earlier := int(state.offset / l.RowHeight)
	later := l.Count - int(math.Ceil((state.offset+r.H)/l.RowHeight))
	pager := func(rows int, noun string, by float64) graph.Spot {
		return graph.Spot{Name: "Show " + wording.Count(rows, noun), Disabled: rows == 0, OnTap: func() { state.offset += by }}
	}
	return []graph.Spot{pager(earlier, "earlier row", -r.H), pager(later, "later row", r.H)}
}
