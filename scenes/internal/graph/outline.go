package graph

import "strings"

// Outline is what is on the screen, in words. Tests use it to find controls and read results.
type Outline struct {
	// Controls holds the named nodes that input can reach, in device pixels.
	Controls map[string]Rect
	Text     []string
	// Covered counts the texts, from the first, that lie under a dialog.
	Covered int
	Resting bool
}

// Outline describes the present frame.
func (s *Stage) Outline() Outline {
	s.refresh()
	outline := Outline{Controls: map[string]Rect{}, Resting: s.Resting()}
	for _, n := range s.live() {
		if visible := n.world.cover(n.Bounds).Intersect(n.clip); n.Name != "" && !n.Disabled && !visible.Empty() {
			outline.Controls[n.Name] = visible
		}
	}
	uncovered := s.live()[0].firstShape
	for i := range s.shapes {
		if s.shapes[i].Kind == Words {
			if outline.Text = append(outline.Text, s.shapes[i].Text); i < uncovered {
				outline.Covered++
			}
		}
	}
	return outline
}

// Says reports whether the words are on the screen, even when they are wrapped over lines.
func (o Outline) Says(words string) bool { return strings.Contains(strings.Join(o.Text, " "), words) }
