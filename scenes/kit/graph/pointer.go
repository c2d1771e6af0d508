package graph

import "cmp"

// Phase is what a pointer did.
type Phase uint8

const (
	Move Phase = iota
	Down
	Up
)

// Pointer is a mouse or a finger.
type Pointer struct {
	Phase Phase
	At    Pt
	Touch bool
	// Time is when it happened, in seconds by the device's own clock. Zero means the present, by the stage's.
	Time float64
	// Doubled is set by the stage, on the second press of a double click.
	Doubled bool
}

// Point takes a pointer event in device pixels.
func (s *Stage) Point(event Pointer) {
	s.refresh()
	moved := event.At.Sub(s.pointer)
	s.pointer, s.mouseInside = event.At, !event.Touch
	event.Time = cmp.Or(event.Time, s.now)
	if event.Phase == Down {
		event.Doubled = s.doubles(event)
		s.press(event)
	}
	swiping := event.Touch && s.pressed != nil && s.pressed.Swiped
	if event.Phase == Move && s.pressed != nil && (s.pressed.OnPointer == nil || swiping) {
		s.drag(moved)
	}
	if n := s.pressed; n != nil && n.OnPointer != nil && !s.scrolling && (!swiping || event.Phase == Up) {
		local := event
		local.At = n.world.undo(event.At)
		n.OnPointer(local)
	}
	followed := s.pressed != nil || s.hovered != nil && s.hovered.OnPointer != nil
	if event.Phase != Move || followed {
		s.stale = true
	}
	if n := s.pressed; n != nil && event.Phase == Up {
		s.release()
		if !n.Disabled && !s.scrolling && n.hit(event.At) {
			s.lastTap = tap{n, s.pressedAt, event.Time, s.lastID}
			if n.OnTap != nil {
				s.tap(n)
			}
		}
	}
	s.updateHover()
}

// tap is where and when a node was tapped.
type tap struct {
	node *Node
	at   Pt
	time float64
	// newestID is that of the newest node at the time.
	newestID int
}

// DoubleClick is the longest pause, in seconds, between the halves of a double click or a double tap.
const DoubleClick = 0.3

// doubles reports whether a press comes so soon after the last tap, and so near it, that they are one gesture.
func (s *Stage) doubles(press Pointer) bool {
	slack := 16.0
	if press.Touch {
		slack = 32
	}
	last := s.lastTap
	return last.node != nil && press.Time-last.time < DoubleClick && press.At.Dist(last.at) < slack*s.zoom
}

// echoes reports whether the second half of a double click would act again: on the same node, or on one that
// the first half put there. A neighbour that was there all along is another matter.
func (s *Stage) echoes(n *Node) bool {
	last := s.lastTap
	if n == last.node {
		return n.OnTap != nil && !n.Repeats
	}
	return last.node.hit(s.pointer) || n != nil && n.id > last.newestID
}

func (s *Stage) press(event Pointer) {
	s.release()
	s.notePress(event)
	s.pressedAt, s.scrolling = s.pointer, false
	s.inputs++
	n := s.underPointer()
	if event.Doubled && s.echoes(n) {
		if n != s.lastTap.node {
			s.lastTap.time = event.Time // a third tap is no more meant for the new node than the second was
		}
		return
	}
	if n != nil && !n.Disabled {
		s.pressed = n
	}
	if s.pressed != nil && n.Typing {
		n.Focus()
	} else {
		s.Blur()
	}
}

func (s *Stage) release() {
	if n := s.pressed; n != nil {
		s.pressed = nil
		s.tell(n.OnRelease)
	}
}

// drag turns a press that has travelled into a scroll of whatever it began in.
func (s *Stage) drag(moved Pt) {
	const slack = 8
	if !s.scrolling && s.pointer.Dist(s.pressedAt) > slack*s.zoom {
		for n := s.pressed; n != nil; n = n.parent {
			if n.OnScroll != nil {
				s.pressed, s.scrolling = n, true
				moved = s.pointer.Sub(s.pressedAt)
				break
			}
		}
	}
	if s.scrolling && s.pressed.OnScroll != nil {
		s.pressed.OnScroll(moved.Mul(-1 / s.zoom))
	}
}

// Wheel scrolls what is under the mouse, by units of layout.
func (s *Stage) Wheel(by Pt) {
	s.refresh()
	if n := s.topmost(func(n *Node) bool { return n.OnScroll != nil && n.hit(s.pointer) }); n != nil {
		n.OnScroll(by)
		s.stale = true
	}
}

// Pinch zooms what lies between two fingers, and ends whatever the first of them was doing.
func (s *Stage) Pinch(at Pt, factor float64) {
	s.refresh()
	s.release()
	if n := s.topmost(func(n *Node) bool { return n.OnPinch != nil && n.hit(at) }); n != nil {
		n.OnPinch(factor)
		s.stale = true
	}
}

func (s *Stage) underPointer() *Node {
	return s.topmost(func(n *Node) bool { return n.takesPointer() && n.hit(s.pointer) })
}

func (s *Stage) updateHover() {
	var hovered *Node
	if n := s.underPointer(); s.mouseInside && n != nil && !n.Disabled {
		hovered = n
	}
	if hovered != s.hovered {
		s.hovered, s.stale = hovered, true
	}
}

// Hovered returns the node under the mouse, or nil.
func (s *Stage) Hovered() *Node { return s.hovered }

func (s *Stage) tap(n *Node) {
	n.OnTap()
	s.Tapped()
}

// Withdraw forgets the hover and the focus until the next input.
func (s *Stage) Withdraw() {
	s.mouseInside = false
	s.Blur()
}
