package graph

import "fmt"

// Node is a part of the scene. A build names each node by a key under its parent; the same key gives
// the same node in the next build, so it keeps its hover, focus, tweens and state. A node that a
// build does not name is gone. What is built later lies on top.
type Node struct {
	Pen
	Bounds Rect
	Behaviour

	id       int
	parent   *Node
	children map[any]*Node
	build    int
	born     float64
	// firstShape counts the shapes that were drawn before the node was built.
	firstShape int
	tweens     map[any]*tween
	state      any
}

// Behaviour is how a node answers input. Each build sets it anew.
type Behaviour struct {
	// Name is what the node is called in the stage's Outline.
	Name string
	// Description puts into words what the node shows only as a picture.
	Description string
	Access
	// Disabled nodes answer nothing. Modal ones shut off all that was built before them.
	Disabled, Focusable, Modal bool
	// Typing nodes take the focus when clicked, and keep characters from becoming shortcuts.
	Typing bool

	// OnTap answers a click or a tap, Enter or Space when focused, and any of Keys.
	OnTap func()
	Keys  []Key
	// Repeats is for a node that is meant to be tapped in quick runs. Any other answers a double click once.
	Repeats bool
	// OnPointer follows a press that began in the node, in the node's coordinates.
	OnPointer func(Pointer)
	// OnRelease hears that a press has ended, even one that a dialog or a new screen cut short.
	OnRelease func()
	// OnFocus and OnBlur hear that the keyboard has come to the node or left it. No build calls them.
	OnFocus, OnBlur func()
	// OnScroll answers the wheel, and drags that nothing else follows.
	OnScroll func(by Pt)
	// OnPinch answers two fingers that part, by how many times further apart they are.
	OnPinch func(factor float64)
	// Swiped nodes scroll when a finger travels over them, and hear only its taps.
	Swiped bool
	// OnKey hears keys while the focus is in the node, and OnShortcut wherever it is. They report
	// whether they used the key.
	OnKey, OnShortcut func(Key) bool
	// OnPaste goes to the focused node, or else to the topmost that has one.
	OnPaste func(text string)
}

// secondUse is the key of a node whose own key another has taken.
type secondUse struct{ first *Node }

// Child returns the node under n with that key. It starts with n's pen.
// To use a key twice in one build is a mistake, which Stage.Clashed hears of. Both nodes still work.
func (n *Node) Child(key any, bounds Rect) *Node {
	child := n.children[key]
	if child != nil && child.build == n.Stage.builds {
		n.Stage.Clashed(fmt.Sprintf("the key %#v is used twice in one build, first for %q", key, child.Name))
		return n.Child(secondUse{child}, bounds)
	}
	if child == nil {
		n.Stage.lastID++
		child = &Node{id: n.Stage.lastID, parent: n, born: n.Stage.now}
		if n.children == nil {
			n.children = map[any]*Node{}
		}
		n.children[key] = child
	}
	n.Stage.nodes = append(n.Stage.nodes, child)
	child.firstShape = len(n.Stage.shapes)
	child.Pen, child.Bounds, child.Behaviour = n.Pen, bounds, Behaviour{}
	child.build = n.Stage.builds
	return child
}

// State returns the value that n keeps between builds.
func State[T any](n *Node) *T {
	state, ok := n.state.(*T)
	if !ok {
		state = new(T)
		n.state = state
	}
	return state
}

// Hovered reports whether a mouse is over the node.
func (n *Node) Hovered() bool { return n.Stage.hovered == n }

// Pressed reports whether the node is being held down.
func (n *Node) Pressed() bool { return n.Stage.pressed == n }

// Focused reports whether the node has the keyboard.
func (n *Node) Focused() bool { return n.Stage.focused == n }

// Focus gives the node the keyboard.
func (n *Node) Focus() { n.Stage.focus(n) }

// Blur takes the keyboard from whatever has it.
func (s *Stage) Blur() { s.focus(nil) }

func (s *Stage) focus(n *Node) {
	old := s.focused
	if old == n {
		return
	}
	s.focused, s.stale = n, true
	if old != nil {
		s.tell(old.OnBlur)
	}
	if n != nil {
		s.tell(n.OnFocus)
	}
}

// Pointer returns where the pointer is, when it is over the node or holding it.
func (n *Node) Pointer() (Pt, bool) { return n.world.undo(n.Stage.pointer), n.Hovered() || n.Pressed() }

// FocusedBounds returns the bounds, in n's coordinates, of the focused node below n.
func (n *Node) FocusedBounds() (Rect, bool) {
	focused := n.Stage.focused
	if focused == nil || focused == n || !focused.within(n) {
		return Rect{}, false
	}
	k := focused.world.scale() / n.world.scale()
	return Around(n.world.undo(focused.world.Apply(focused.Bounds.Centre())), k*focused.Bounds.W, k*focused.Bounds.H), true
}

func (n *Node) within(ancestor *Node) bool {
	for ; n != nil; n = n.parent {
		if n == ancestor {
			return true
		}
	}
	return false
}

func (n *Node) hit(pixel Pt) bool {
	return n.clip.Contains(pixel) && n.Bounds.Contains(n.world.undo(pixel))
}

func (n *Node) takesPointer() bool { return n.OnTap != nil || n.OnPointer != nil || n.OnScroll != nil }

// prune drops the children that the last build did not name.
func (n *Node) prune() {
	for key, child := range n.children {
		if child.build != n.build {
			delete(n.children, key)
		}
	}
}
