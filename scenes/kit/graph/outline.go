package graph

import (
	"fmt"
	"strings"
)

// Outline is what is on the screen, in words. Tests use it to find controls and read results.
type Outline struct {
	// Controls holds the named nodes that input can reach, in device pixels.
	Controls map[string]Rect
	Text     []string
	// Covered counts the texts, from the first, that lie under a dialog.
	Covered int
	// Small names the controls that are less than 44 units wide or high.
	Small   []string
	Resting bool
}

// Outline describes the present frame.
func (s *Stage) Outline() Outline {
	s.refresh()
	outline := Outline{Controls: map[string]Rect{}, Resting: s.Resting()}
	for _, n := range s.live() {
		whole := n.world.cover(n.Bounds)
		visible := whole.Intersect(n.clip)
		if n.Name != "" && !n.Modal && !n.Disabled && !visible.Empty() {
			outline.Controls[n.Name] = visible
		}
		const least = 43.5
		if (n.OnTap != nil || n.OnPointer != nil) && !whole.Empty() && min(whole.W, whole.H) < least*s.zoom {
			outline.Small = append(outline.Small, fmt.Sprintf("%q (%.0fx%.0f)", n.Name, n.Bounds.W, n.Bounds.H))
		}
	}
	uncovered := s.live()[0].firstShape
	for i := range s.shapes {
		if s.shapes[i].Kind == Words {
			outline.Text = append(outline.Text, s.shapes[i].Text)
			if i < uncovered {
				outline.Covered++
			}
		}
	}
	for _, n := range s.live() {
		if n.Description != "" {
			outline.Text = append(outline.Text, n.Description)
		}
	}
	return outline
}

// Says reports whether the words are on the screen, even when they are wrapped over lines.
func (o Outline) Says(words string) bool { return strings.Contains(strings.Join(o.Text, " "), words) }
