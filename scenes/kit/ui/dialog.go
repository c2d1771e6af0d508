package ui

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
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
	// Lasting dialogs stay when the screen under them changes, as it does for a link.
	Lasting bool
	// OnClose, if set, hears that the dialog has gone, however that came about.
	OnClose func()
}

// Build covers the parent with the dialog.
func (d *Dialog) Build(parent *graph.Node, dismiss func()) {
	padding := Either(FormOf(parent) == Wide, 20.0, 14)
	veil := parent.Child(d, parent.Bounds)
	veil.Modal = true
	veil.OnPointer = func(graph.Pointer) {} // a press beside the panel reaches nothing under it
	veil.Role, veil.Name, veil.News = graph.DialogRole, d.Title, "Dialog: "+d.Title
	entered := graph.EaseOut(veil.Entering(Smooth))
	veil.Fill(veil.Bounds, 0, art.Night.Alpha(0.74*entered))

	var actions []Button
	bodyHeight := graph.State[float64](veil)
	frame := 8 + Target + Gap + padding
	if d.Actions != nil {
		actions = d.Actions()
		frame += Target + Pad
	}
	room := veil.Bounds.Inset(Gap, Gap)
	r := graph.Around(room.Centre(), min(d.Width, room.W), min(*bodyHeight+frame, room.H))
	n := veil.Child("panel", r)
	n.Pen = n.Faded(0.3 + 0.7*entered).With(graph.Shift(pt(0, 16*(1-entered))))
	Pane(n.Pen, r, graph.Hex(0x6C5FB0))

	r = graph.R(r.X+padding, r.Y+8, r.W-2*padding, r.H-8-padding)
	header := r.CutTop(Target, Gap)
	closer := header.CutRight(Target, 0).Moved(pt(Gap, 0))
	n.Title().Label(d.Title, header, Title)
	var footer graph.Rect
	if actions != nil {
		footer = r.CutBottom(Target, Pad)
	}
	height := Scroll(n, "body", r, d.Body)
	if height != *bodyHeight {
		*bodyHeight = height
		n.Stage.Invalidate()
	}
	Row(n, footer, actions...)
	Button{Label: "Close", Icon: CloseIcon, Look: Quiet, Keys: Keys("Escape"), OnTap: dismiss}.Build(n, closer)
}

// Pane draws the solid back of a dialog or a result.
func Pane(p graph.Pen, r graph.Rect, edge graph.Colour) {
	const corner = 22
	p.Fill(r.Moved(pt(0, 6)), corner, art.Night.Alpha(0.5))
	p.Blend(r, corner, Surface.Mix(edge, 0.1), Surface.Mix(Background, 0.45))
	p.Graded(r.At(0, 0), r.At(0.5, 1), edge.Mix(Surface, 0.6)).Outline(r, corner, 2.5, edge)
}

// Dismissing returns what closes the topmost dialog, and then does something.
func Dismissing(window Window, do func()) func() {
	return func() {
		window.Dismiss()
		do()
	}
}

// Submit returns the Actions of a dialog that has one button, which closes it and then does something.
func Submit(window Window, label string, do func()) func() []Button {
	return func() []Button { return []Button{EnterButton(label, Dismissing(window, do))} }
}

// Message returns a dialog that only says something.
func Message(window Window, title, text string) *Dialog {
	return &Dialog{
		Title: title, Width: 480,
		Body:    func(n *graph.Node) float64 { return n.Paragraph(text, n.Bounds, Body) },
		Actions: Submit(window, "OK", func() {}),
	}
}

// Confirm asks before doing something that would lose work. Enter is the safe answer.
func Confirm(window Window, title, text, action string, do func()) {
	dialog := Message(window, title, text)
	dialog.Actions = func() []Button {
		return []Button{
			EnterButton("Cancel", window.Dismiss),
			{Label: action, Tint: art.Danger.Light, OnTap: Dismissing(window, do)},
		}
	}
	window.Show(dialog)
}

// Refuse says why a file or a link could not be opened.
func Refuse(window Window, err error) {
	window.Play(sounds.Refuse)
	window.Show(Message(window, "That cannot be opened", err.Error()))
}
