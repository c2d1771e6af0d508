package sea

import (
	"fmt"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Views are the cuboid and the slice. One is large and the other small, and a tap on the small one swaps them.
type Views struct {
	lookout
	SliceLarge bool
}

// NewViews looks from the usual place.
func NewViews() *Views { return &Views{lookout: lookout{camera: usualCamera}} }

// ForgetMine takes the label off the mine that was last chosen.
func (v *Views) ForgetMine() { v.chosen = nil }

// BuildLarge shows the large view.
func (v *Views) BuildLarge(n *graph.Node, r graph.Rect, m Moment) {
	if v.SliceLarge {
		buildSlice(n, ui.Panel(n.Pen, r, sliceCaption(m)), m)
	} else {
		v.BuildCuboid(n, r, m)
	}
}

// BuildSmall shows the other, in a panel.
func (v *Views) BuildSmall(parent *graph.Node, panel graph.Rect, m Moment) {
	n := parent.Child("second view", panel)
	if v.SliceLarge {
		v.BuildCuboid(n, ui.Panel(n.Pen, panel, ""), m)
	} else {
		buildSlice(n, ui.Panel(n.Pen, panel, sliceCaption(m)).Inset(-6, -2), m)
	}
	swap := n.Child("swap", panel)
	swap.Behaviour = graph.Behaviour{Name: "Enlarge the slice", Focusable: true, Keys: ui.Keys("v"), OnTap: func() { v.SliceLarge = !v.SliceLarge }}
	ui.Face(swap, ui.Corner, graph.Colour{})
}

func sliceCaption(m Moment) string {
	reach := m.after(m.done).reach
	return fmt.Sprintf("Slice, %d×%d", 2*reach.X+1, 2*reach.Y+1)
}
