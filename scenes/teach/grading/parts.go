package grading

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// scrolling takes the room that is left, and scrolls a part in it.
func scrolling(part layout.Part) layout.Part {
	return layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		ui.Scroll(n, "scroll", r, func(n *graph.Node) float64 { return layout.Place(n, part) })
	})
}

// entry is a row to tap, with a title and a line under it.
func entry(key any, title, about string, onTap func()) layout.Part {
	return layout.Sized(0, 54, func(parent *graph.Node, r graph.Rect) {
		n := parent.Child(key, r)
		n.Behaviour = graph.Behaviour{Name: title, Focusable: true, OnTap: onTap}
		p, lines := ui.Face(n, 10, ui.Surface), r.Inset(12, 5).Grid(1, 2, 0)
		p.Label(clipped(title, ui.Strong, lines[0].W), lines[0], ui.Strong)
		p.Label(clipped(about, ui.Note, lines[1].W), lines[1], ui.Note)
	})
}

// clipped cuts a line to a width, where a label would shrink it past reading.
func clipped(text string, style graph.Style, width float64) string {
	if style.Width(text) <= width {
		return text
	}
	return style.Wrap(text, width-style.Width("…"))[0] + "…"
}

// beside puts buttons to the right of a part, or under it where that would leave it too narrow.
func beside(part layout.Part, buttons ...ui.Button) layout.Part {
	const narrowest = 300
	parts := []layout.Part{part.Growing(1)}
	for _, button := range buttons {
		parts = append(parts, layout.Button(button))
	}
	arranged := func(width float64) layout.Part {
		if row := layout.Row(parts...); width-row.Width >= narrowest {
			return row
		}
		return layout.Column(part, layout.Buttons(buttons...))
	}
	return layout.Part{
		Height: func(width float64) float64 { return arranged(width).Height(width) },
		Build:  func(n *graph.Node, r graph.Rect) { arranged(r.W).Build(n, r) },
	}
}

// checkbox has a key of its own, since two may have one label.
func checkbox(key any, box ui.Checkbox) layout.Part {
	return layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		box.Label = clipped(box.Label, ui.Body, r.W-40)
		box.Build(n.Child(key, r), r)
	})
}

// warningList is a paragraph for each.
func warningList(warnings []string) layout.Part {
	var parts []layout.Part
	for _, warning := range warnings {
		parts = append(parts, layout.Text(plainly(warning), ui.Body.In(art.Amber.Light)))
	}
	return layout.Column(parts...)
}

// dialog shows a body that is asked for at each build.
func (t *Tab) dialog(title string, width float64, body func() layout.Part) *ui.Dialog {
	dialog := &ui.Dialog{Title: title, Width: width, Body: func(n *graph.Node) float64 { return layout.Place(n, body()) }}
	t.env.Show(dialog)
	return dialog
}
