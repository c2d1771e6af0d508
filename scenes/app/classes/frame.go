package classes

import (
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
		env.SaveFile(kept.FileName(), kept.Table().WriteFile)
	}}
}
