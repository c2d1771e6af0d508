package graph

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
}

// Point takes a pointer event in device pixels.
func (s *Stage) Point(event Pointer) {
	s.refresh()
	moved := event.At.Sub(s.pointer)
	s.pointer, s.mouseInside = event.At, !event.Touch
	if event.Phase == Down {
		s.press()
	}
	swiping := event.Touch && s.pressed != nil && s.pressed.Swiped
	if event.Phase == Move && s.pressed != nil && (s.pressed.OnPointer == nil || swiping) {
		s.drag(moved)
	}
	if n := s.pressed; n != nil && n.OnPointer != nil && !s.scrolling && (!swiping || event.Phase == Up) {
		n.OnPointer(Pointer{event.Phase, n.world.undo(event.At), event.Touch})
	}
	followed := s.pressed != nil || s.hovered != nil && s.hovered.OnPointer != nil
	if event.Phase != Move || followed {
		s.stale = true
	}
	if n := s.pressed; n != nil && event.Phase == Up {
		s.release()
		if n.OnTap != nil && !n.Disabled && !s.scrolling && n.hit(event.At) {
			s.lastTap = tap{n, event.At, s.now}
			s.tap(n)
		}
	}
	s.updateHover()
}

// tap is where and when a node was tapped.
type tap struct {
	node *Node
	at   Pt
	time float64
}

// echoes reports whether a press is the second half of a double click, whose first half put another node there.
func (s *Stage) echoes(n *Node) bool {
	const seconds, slack = 0.3, 16
	last := s.lastTap
	soonAndNear := last.node != nil && s.now-last.time < seconds && s.pointer.Dist(last.at) < slack*s.zoom
	return soonAndNear && n != last.node && last.node.hit(s.pointer)
}

func (s *Stage) press() {
	s.release()
	s.pressedAt, s.scrolling = s.pointer, false
	s.inputs++
	n := s.underPointer()
	if s.echoes(n) {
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
