// Package layout arranges parts that measure themselves into rows, columns and a screen.
package layout

import (
	"slices"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Part is something to be placed. The zero Part is nothing, and rows and columns leave it out.
type Part struct {
	// Width is the least that it needs, and Height what it needs at some width.
	Width  float64
	Height func(width float64) float64
	// Grow is its share of any room that is left over.
	Grow  float64
	Build func(n *graph.Node, r graph.Rect)
}

// Sized is a part that needs some width and height.
func Sized(width, height float64, build func(*graph.Node, graph.Rect)) Part {
	return Part{Width: width, Height: func(float64) float64 { return height }, Build: build}
}

// Fill is a part that takes what room is left, and needs at least some height.
func Fill(height float64, build func(*graph.Node, graph.Rect)) Part {
	return Sized(0, height, build).Growing(1)
}

// Growing returns the part with another share of spare room.
func (p Part) Growing(share float64) Part {
	p.Grow = share
	return p
}

// If returns the part, or nothing.
func If(wanted bool, part Part) Part { return ui.Either(wanted, part, Part{}) }

// present leaves out the parts that are nothing.
func present(parts []Part) []Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return p.Build == nil })
}

// share adds what is left of some room to the sizes of the parts that grow, or takes from them what is missing.
func share(parts []Part, sizes []float64, room float64) (spare float64) {
	spare, growth := room+ui.Gap, 0.0
	for i, part := range parts {
		spare = spare - sizes[i] - ui.Gap
		growth += part.Grow
	}
	if growth == 0 {
		return spare
	}
	for i, part := range parts {
		sizes[i] = max(0, sizes[i]+spare*part.Grow/growth)
	}
	return 0
}

// Row puts parts side by side, in the middle if none grows.
func Row(parts ...Part) Part {
	parts = present(parts)
	if len(parts) == 0 {
		return Part{}
	}
	widths := func(room float64) (sizes []float64, spare float64) {
		for _, part := range parts {
			sizes = append(sizes, part.Width)
		}
		spare = share(parts, sizes, room)
		return sizes, spare
	}
	row := Part{Width: -ui.Gap}
	for _, part := range parts {
		row.Width = row.Width + part.Width + ui.Gap
		row.Grow = max(row.Grow, part.Grow)
	}
	row.Height = func(width float64) (height float64) {
		sizes, _ := widths(width)
		for i, part := range parts {
			height = max(height, part.Height(sizes[i]))
		}
		return height
	}
	row.Build = func(n *graph.Node, r graph.Rect) {
		sizes, spare := widths(r.W)
		r.X += spare / 2
		for i, part := range parts {
			part.Build(n, r.CutLeft(sizes[i], ui.Gap))
		}
	}
	return row
}

// Column stacks parts from the top. A Row in it grows only if it is marked to.
func Column(parts ...Part) Part {
	parts = present(parts)
	if len(parts) == 0 {
		return Part{}
	}
	var column Part
	for _, part := range parts {
		column.Width, column.Grow = max(column.Width, part.Width), max(column.Grow, part.Grow)
	}
	column.Height = func(width float64) float64 {
		height := -ui.Gap
		for _, part := range parts {
			height += part.Height(width) + ui.Gap
		}
		return height
	}
	column.Build = func(n *graph.Node, r graph.Rect) {
		sizes := make([]float64, len(parts))
		for i, part := range parts {
			sizes[i] = part.Height(r.W)
		}
		share(parts, sizes, r.H)
		for i, part := range parts {
			part.Build(n, r.CutTop(sizes[i], ui.Gap))
		}
	}
	return column
}

// Flow puts parts in as few rows as hold them. Where they fill most of a row, they share all of it.
func Flow(parts ...Part) Part {
	parts = present(parts)
	if len(parts) == 0 {
		return Part{}
	}
	wrap := func(width float64) Part {
		var rows []Part
		for rest := parts; len(rest) > 0; {
			count := len(rest)
			for count > 1 && Row(rest[:count]...).Width > width {
				count--
			}
			if count < len(rest) && count == len(rest)-1 && count > 2 { // no part is left alone on the last row
				count--
			}
			rows = append(rows, stretched(rest[:count], width).Growing(0))
			rest = rest[count:]
		}
		return Column(rows...)
	}
	return Part{
		Height: func(width float64) float64 { return wrap(width).Height(width) },
		Build:  func(n *graph.Node, r graph.Rect) { wrap(r.W).Build(n, r) },
	}
}

// stretched is a Row whose parts share all its width on a phone.
func stretched(parts []Part, width float64) Part {
	const phoneWidth = 480
	if row := Row(parts...); row.Grow > 0 || width > phoneWidth {
		return row
	}
	parts = slices.Clone(parts)
	for i := range parts {
		parts[i].Grow = parts[i].Width
	}
	return Row(parts...)
}

// Button is as wide as its label needs.
func Button(button ui.Button) Part {
	return Sized(button.Width(), ui.Target, func(n *graph.Node, r graph.Rect) {
		button.Build(n, graph.Around(r.Centre(), r.W, ui.Target))
	})
}

// Buttons is a Flow of buttons.
func Buttons(buttons ...ui.Button) Part {
	parts := make([]Part, len(buttons))
	for i, button := range buttons {
		parts[i] = Button(button)
	}
	return Flow(parts...)
}

// Text is a paragraph. It is nothing if it is empty.
func Text(text string, style graph.Style) Part {
	return If(text != "", Part{
		Height: func(width float64) float64 { return style.Height(text, width) },
		Build:  func(n *graph.Node, r graph.Rect) { n.Block(text, r, style) },
	})
}

// Heading is Text that a screen reader can jump to.
func Heading(text string, style graph.Style) Part {
	part := Text(text, style)
	if part.Build != nil {
		part.Build = func(n *graph.Node, r graph.Rect) { n.Heading().Block(text, r, style) }
	}
	return part
}

// Panel puts a part on dark glass.
func Panel(inner Part) Part {
	const padX, padY = 14, 10
	return If(inner.Build != nil, Part{
		Width: inner.Width + 2*padX, Grow: inner.Grow,
		Height: func(width float64) float64 { return inner.Height(width-2*padX) + 2*padY },
		Build: func(n *graph.Node, r graph.Rect) {
			ui.Glass(n.Pen, r)
			inner.Build(n, r.Inset(padX, padY))
		},
	})
}

// Enlarged draws a part larger, to be read from further away.
func Enlarged(factor float64, inner Part) Part {
	return Part{
		Width: factor * inner.Width, Grow: inner.Grow,
		Height: func(width float64) float64 { return factor * inner.Height(width/factor) },
		Build: func(parent *graph.Node, r graph.Rect) {
			n := parent.Child("enlarged", graph.Rect{W: r.W / factor, H: r.H / factor})
			n.Pen = n.At(r.At(0, 0), factor)
			inner.Build(n, n.Bounds)
		},
	}
}

// Drawer is a button that shows, in a dialog, what has no room on the screen. body is asked at each build.
func Drawer(window ui.Window, label, title string, width float64, body func() Part, keys ...graph.Key) ui.Button {
	return ui.Button{Label: label, Keys: keys, OnTap: func() {
		window.Show(&ui.Dialog{Title: title, Width: width, Body: func(n *graph.Node) float64 { return Place(n, body()) }})
	}}
}

// Place builds a part at the top of a node, as a dialog's body does, and returns its height.
func Place(n *graph.Node, part Part) float64 {
	r := n.Bounds
	r.H = part.Height(r.W)
	part.Build(n, r)
	return r.H
}

// Rows is a list that is as high as its rows, up to what fits in a dialog.
func Rows(stage *graph.Stage, list ui.List) Part {
	const dialogFrame = 170
	fit := graph.Clamp(int((stage.Size().Y-dialogFrame)/list.RowHeight), 2, 10)
	return Sized(0, list.RowHeight*float64(graph.Clamp(list.Count, 1, fit)), func(n *graph.Node, r graph.Rect) {
		if list.Count > fit {
			r.CutRight(6, 0) // or the dialog would clip the scroll bar
		}
		list.Build(n, r)
	})
}
