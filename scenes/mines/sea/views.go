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
	v.buildSwap(n, ui.Either(v.SliceLarge, "Enlarge the cuboid", "Enlarge the slice"))
}

// BuildBesideBoard shows in a panel the view that will be large when the script is played.
func (v *Views) BuildBesideBoard(parent *graph.Node, panel graph.Rect, m Moment) {
	n := parent.Child("second view", panel)
	if v.SliceLarge {
		buildSlice(n, ui.Panel(n.Pen, panel, sliceCaption(m)).Inset(-6, -2), m)
	} else {
		v.BuildCuboid(n, ui.Panel(n.Pen, panel, "In depth"), m).News = "" // the board tells of each step
	}
	v.buildSwap(n, ui.Either(v.SliceLarge, "Show the cuboid", "Show the slice"))
}

// buildSwap makes all of a panel the button that swaps the views.
func (v *Views) buildSwap(n *graph.Node, name string) {
	swap := n.Child("swap", n.Bounds)
	swap.Behaviour = graph.Behaviour{Name: name, Focusable: true, Keys: ui.Keys("v"), OnTap: func() { v.SliceLarge = !v.SliceLarge }}
	ui.Face(swap, ui.Corner, graph.Colour{})
}

func sliceCaption(m Moment) string {
	reach := m.after(m.done).reach
	return fmt.Sprintf("Slice, %d×%d", 2*reach.X+1, 2*reach.Y+1)
}

// News says which view is large and where it is seen from, so that a change of either is heard.
func (v *Views) News() string {
	switch {
	case v.SliceLarge:
		return "Showing the slice."
	case v.camera == overhead:
		return "Showing the cuboid from above."
	case v.camera == usualCamera:
		return "Showing the cuboid."
	}
	return "Showing the cuboid, turned or zoomed."
}
