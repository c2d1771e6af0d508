package classes

import (
	"cmp"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// frame is what a live projector and a past class share: the activity in the middle, and the leaders.
type frame struct {
	env        contract.Env
	lecture    contract.Lecture
	projection contract.Projection
}

// stage is the activity on a pane of glass.
func (f frame) stage() layout.Part {
	return layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		ui.Glass(n.Pen, r)
		f.projection.Build(n.Child("activity", r), r.Inset(ui.Gutter(n), ui.Gutter(n)))
	})
}

// sideWidth is that of a panel beside the stage.
func sideWidth(n *graph.Node) float64 { return graph.Clamp(n.Bounds.W*0.225, 170, 300) }

// leaders lists as many of the first as fit, and never the last: nobody is shown up before the class.
func (f frame) leaders() layout.Part {
	const titleHeight, most = 40, 8
	return layout.Fill(titleHeight+5*48, func(n *graph.Node, r graph.Rect) {
		n.Heading().Label("Leaders", r.CutTop(titleHeight, 0), ui.Title)
		ranked := slices.DeleteFunc(slices.Clone(f.lecture.Class().Students), func(s room.Student) bool { return s.Rank == 0 })
		slices.SortStableFunc(ranked, func(a, b room.Student) int { return cmp.Compare(a.Rank, b.Rank) })
		if len(ranked) == 0 {
			n.Paragraph("Points come with the first reveal. Speed earns none.", r, ui.Body.Sized(18).In(ui.Muted))
			return
		}
		height := graph.Clamp(r.H/6, 44, 72)
		for _, student := range ranked[:min(len(ranked), most, int(r.H/height), max(3, len(ranked)/2))] {
			drawLeader(n.Pen, r.CutTop(height, 0), student)
		}
	})
}

func drawLeader(p graph.Pen, r graph.Rect, student room.Student) {
	size := graph.Clamp(r.W/11, 15, 23)
	FaceOf(student).Draw(p, r.CutLeft(1.9*size, 6).Centre(), 0.9*size)
	points, style := results.Brief(student.Points), ui.Title.Sized(size+1).In(ui.Amber).Right()
	p.Label(points, r.CutRight(min(style.Width(points)+1, r.W/2), 6), style)
	if student.Computer {
		p.Label("computer", r.CutBottom(r.H/2-4, 0).Moved(graph.P(0, -4)), ui.Caption)
		r = r.Moved(graph.P(0, 2))
	}
	p.Label(student.Name, r, ui.Title.Sized(size))
}

// arrange puts the leaders beside the stage where there is room, and otherwise returns a button that shows them.
func (f frame) arrange(n *graph.Node) (leaders layout.Part, buttons []ui.Button) {
	buttons = f.projection.Buttons()
	if ui.FormOf(n) != ui.Wide || n.Bounds.W < 1000 {
		return leaders, append(buttons, layout.Drawer(f.env, "Leaders", "The class", 400, f.leaders, "l"))
	}
	leaders = layout.Panel(f.leaders()).Growing(0)
	leaders.Width = sideWidth(n)
	return leaders, buttons
}

func saveButton(env contract.Env, kept results.Results) ui.Button {
	return ui.Button{Label: "Save results", About: "as a CSV file", Disabled: len(kept.Rounds) == 0, OnTap: func() {
		env.SaveFile("class.csv", kept.Table().WriteFile)
	}}
}
