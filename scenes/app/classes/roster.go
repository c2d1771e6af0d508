package classes

import (
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// showRoster lists the students in the order of joining, so that no row moves under the pointer.
func (p *projector) showRoster() {
	p.env.Show(&ui.Dialog{Title: "Students", Width: 560, Body: func(n *graph.Node) float64 {
		students := slices.DeleteFunc(slices.Clone(p.line.Class().Students), func(s room.Student) bool { return s.Removed })
		if len(students) == 0 {
			return n.Paragraph("Nobody has joined yet.", n.Bounds, ui.Body)
		}
		rows := ui.List{ID: "students", Count: len(students), RowHeight: 52, Steady: true, Row: func(list *graph.Node, i int, r graph.Rect) {
			p.buildStudent(list.Child(students[i].ID, r), students[i])
		}}
		return layout.Place(n, layout.Column(layout.Text("Tap a name to change it.", ui.Note), layout.Rows(n.Stage, rows)))
	}})
}

func (p *projector) buildStudent(n *graph.Node, student room.Student) {
	r := n.Bounds.Inset(0, 4)
	FaceOf(student).Draw(n.Pen, r.CutLeft(36, 4).Centre(), 17)
	remove := ui.Button{Label: "Remove " + student.Name, Icon: ui.CloseIcon, Look: ui.Quiet, Disabled: !p.line.Connected()}
	remove.OnTap = func() {
		text := student.Name + " plays no more rounds, and leaves the leaders. The rounds that were revealed stay in the results."
		if p.line.Class().Open() {
			text += " This round does not: the computer takes their place in it."
		}
		ui.Confirm(p.env, "Remove this student?", text, "Remove", func() { p.command(room.Command{Do: room.Remove, Student: student.ID}) })
	}
	remove.ID = "remove"
	remove.Build(n, r.CutRight(ui.Target, 4))
	state, colour := "here", ui.Good
	switch {
	case student.Computer:
		state, colour = "computer", ui.Muted
	case !student.Here:
		state, colour = "away", ui.Danger
	}
	n.Label(state, r.CutRight(68, 4), ui.Caption.In(colour).Centred())
	ui.Field{
		Name: fmt.Sprint("Student ", student.ID), Window: p.env, Text: student.Name, Colour: ui.Ink, Limit: room.LongestRealName,
		OnApply: func(name string) { p.command(room.Command{Do: room.Rename, Student: student.ID, Name: name}) },
	}.Build(n, r)
}
