package graph

import "slices"

// device is what the user last pressed.
type device uint8

const (
	noDevice device = iota
	finger
	mouseOrKeys
)

// ByTouch reports whether the user is working with a finger, and not with a mouse or keys.
func (s *Stage) ByTouch() bool { return s.device == finger }

// Invite is Focus for a field that the user has not asked for. On a phone that would raise a keyboard over the
// screen, so unless a mouse or keys are in use, the field gets the focus only if the next input is a key.
func (n *Node) Invite() {
	if n.Stage.device == mouseOrKeys {
		n.Focus()
	} else {
		n.Stage.invited = n
	}
}

func (s *Stage) notePress(event Pointer) {
	s.device, s.invited = mouseOrKeys, nil
	if event.Touch {
		s.device = finger
	}
}

func (s *Stage) noteKey() {
	if s.focused != nil && s.focused.Typing { // the key may be one of a phone's own
		return
	}
	if s.focused == nil && slices.Contains(s.nodes, s.invited) {
		s.invited.Focus()
	}
	s.device, s.invited = mouseOrKeys, nil
}
