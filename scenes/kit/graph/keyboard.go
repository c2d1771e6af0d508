package graph

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Key is a typed character, or a key's name after its modifiers: "u", "Enter", "Ctrl+Shift+Z".
type Key string

// Char returns the character, when the key is one.
func (k Key) Char() (rune, bool) {
	char, size := utf8.DecodeRuneInString(string(k))
	return char, size == len(k) && size > 0
}

// Arrow returns the direction of an arrow key.
func (k Key) Arrow() (dx, dy int, ok bool) {
	step, ok := map[Key][2]int{"Left": {-1, 0}, "Right": {1, 0}, "Up": {0, -1}, "Down": {0, 1}}[k]
	return step[0], step[1], ok
}

// Press offers a key to the focused node and those around it, and then to every shortcut.
func (s *Stage) Press(key Key) {
	s.refresh()
	s.stale = true
	s.inputs++
	s.noteKey()
	for n := s.focused; n != nil; n = n.parent {
		if n.OnKey != nil && !n.Disabled && n.OnKey(key) {
			return
		}
	}
	focused := s.focused
	switch {
	case key == "Tab":
		s.moveFocus(1)
	case key == "Shift+Tab":
		s.moveFocus(-1)
	case (key == "Enter" || key == " ") && focused != nil && focused.OnTap != nil && !focused.Disabled:
		s.tap(focused)
	default:
		s.shortcut(key)
	}
}

// Repeat is Press for a key that is being held. A held character goes on typing, but presses nothing again.
func (s *Stage) Repeat(key Key) {
	if _, isChar := key.Char(); !isChar || s.Typing() {
		s.Press(key)
	}
}

func (s *Stage) shortcut(key Key) {
	if _, isChar := key.Char(); isChar {
		if s.Typing() {
			return
		}
		key = Key(strings.ToLower(string(key)))
	}
	for _, n := range slices.Backward(s.live()) {
		switch {
		case n.Disabled:
		case n.OnTap != nil && slices.Contains(n.Keys, key):
			s.tap(n)
			return
		case n.OnShortcut != nil && n.OnShortcut(key):
			return
		}
	}
}

func (s *Stage) moveFocus(step int) {
	live := s.live()
	at := slices.Index(live, s.focused)
	if at < 0 && step < 0 {
		at = 0
	}
	for range live {
		at = (at + step + len(live)) % len(live)
		if live[at].Focusable && !live[at].Disabled {
			live[at].Focus()
			return
		}
	}
}

// Typing reports whether a node that takes text has the keyboard.
func (s *Stage) Typing() bool { return s.focused != nil && s.focused.Typing }

// Paste delivers text from the clipboard.
func (s *Stage) Paste(text string) {
	s.refresh()
	if s.Pasted != nil && s.Pasted(text) {
		return
	}
	n := s.focused
	if n == nil || n.OnPaste == nil {
		n = s.topmost(func(n *Node) bool { return n.OnPaste != nil && !n.Disabled })
	}
	if n != nil {
		n.OnPaste(text)
		s.stale = true
	}
}
