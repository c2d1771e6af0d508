package mines

import (
	"fmt"

	"quartet/engine/mines/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// handOut gives a teacher what the students need, and what grading does.
func handOut(env contract.Env, plan kinds.Plan) {
	link := plan.Homework().Record()
	grading := fmt.Sprintf("Each student hands in %s. Grade them in the desktop game, under Teach and Grading, which lists the homework that was set there. "+
		"To grade anywhere else, save %s under that very name.", plan.ScriptName, plan.FieldName)
	saveFile := func() { env.SaveFile(plan.Homework().Name+"-homework.txt", writing(env.LinkTo(link)+"\n")) }
	saveField := func() { env.SaveFile(plan.FieldName, writing(plan.Field.String())) }
	env.Show(&ui.Dialog{Title: "Hand it out", Width: 680, Body: body(
		layout.Text("1. For your students", ui.Strong.In(ui.Amber)),
		layout.Text("Send the link, or a file that holds it. Neither has your script.", ui.Body),
		buttonRow(
			ui.Button{Label: "Share the link", Look: ui.Primary, OnTap: func() { env.Share(link) }},
			ui.Button{Label: "Save the file", OnTap: saveFile},
		),
		layout.Text("2. For grading", ui.Strong.In(ui.Amber)),
		layout.Text(grading, ui.Body),
		buttonRow(ui.Button{Label: "Save the field", OnTap: saveField}),
	)})
}
