package mines

import (
	"io"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// body returns a dialog's Body of parts, one under another.
func body(parts ...layout.Part) func(*graph.Node) float64 {
	return func(n *graph.Node) float64 { return layout.Place(n, layout.Column(parts...)) }
}

func buttonRow(buttons ...ui.Button) layout.Part {
	return layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Row(n, r, buttons...) })
}

// writing returns what writes a file of that content.
func writing(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}
