package teach

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// noGrading stands in for the Grading tab in a browser, which can neither run bots nor keep a folder of marks.
type noGrading struct{}

func (noGrading) Build(n *graph.Node) {
	n.Block("Grading is in the desktop game, for Windows, macOS and Linux.", n.Bounds, ui.Body.Sized(17).Centred())
}
