package ui

import (
	"quartet/scenes/internal/graph"
	"quartet/sounds"
)

// Dialog is a panel above everything else.
type Dialog struct {
	Title string
	Width float64
	// Body lays itself out from the top of its node's bounds, and returns its height.
	Body func(n *graph.Node) float64
	// Actions, if set, gives the buttons along the bottom.
	Actions func() []Button
	// OnClose, if set, hears that the dialog has gone, however that came about.
	OnClose func()
}

// Build covers the parent with the dialog.
func (d *Dialog) Build(parent *graph.Node, dismiss func()) {
	const padding = 20
	veil := parent.Child(d, parent.Bounds)
	veil.Modal, veil.OnPointer = true, func(graph.Pointer) {}
	entered := graph.EaseOut(veil.Entering(Smooth))
	veil.Fill(veil.Bounds, 0, Background.Alpha(0.78*entered))

	var actions []Button
	bodyHeight := graph.State[float64](veil)
	frame := 12 + Target + Gap + padding
	if d.Actions != nil {
		actions = d.Actions()
		frame += Target + Pad
	}
	room := veil.Bounds.Inset(Gap, Pad)
	r := graph.Around(room.Centre(), min(d.Width, room.W), min(*bodyHeight+frame, room.H))
	n := veil.Child("panel", r)
	n.Pen = n.Faded(0.3 + 0.7*entered).With(graph.Shift(pt(0, 16*(1-entered))))
	n.Fill(r, Pad, Surface)
	n.Outline(r, Pad, 1, Rule)

	r = graph.R(r.X+padding, r.Y+12, r.W-2*padding, r.H-12-padding)
	header := r.CutTop(Target, Gap)
	closer := header.CutRight(Target, 0).Moved(pt(Gap, 0))
	n.Label(d.Title, header, Title.Sized(20))
	var footer graph.Rect
	if actions != nil {
		footer = r.CutBottom(Target, Pad)
	}
	if height := Scroll(n, "body", r, d.Body); height != *bodyHeight {
		*bodyHeight = height
		n.Stage.Invalidate()
	}
	Row(n, footer, actions...)
	Button{Label: "Close", Icon: CloseIcon, Look: Quiet, Keys: Keys("Escape"), OnTap: dismiss}.Build(n, closer)
}

// Message returns a dialog that only says something.
func Message(window Window, title, text string) *Dialog {
	return &Dialog{
		Title: title, Width: 480,
		Body: func(n *graph.Node) float64 { return n.Paragraph(text, n.Bounds, Body) },
		Actions: func() []Button {
			return []Button{{Label: "OK", Look: Primary, Keys: Keys("Enter"), OnTap: window.Dismiss}}
		},
	}
}

// Confirm asks before doing something that would lose work.
func Confirm(window Window, title, text, action string, do func()) {
	dialog := Message(window, title, text)
	dialog.Actions = func() []Button {
		return []Button{
			{Label: "Cancel", OnTap: window.Dismiss},
			{Label: action, Look: Primary, Keys: Keys("Enter"), OnTap: func() { window.Dismiss(); do() }},
		}
	}
	window.Show(dialog)
}

// Refuse says why a file or a link could not be opened.
func Refuse(window Window, err error) {
	window.Play(sounds.Refuse)
	window.Show(Message(window, "That cannot be opened", err.Error()))
}
