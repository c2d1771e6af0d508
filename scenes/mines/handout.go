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
	command := fmt.Sprintf("quartet-cli mines grade --by-student --field %s --out marks handins.zip", plan.FieldName)
	grading := fmt.Sprintf("Each student hands in %s. Save %s under that very name, and run this on their zip or folder:", plan.ScriptName, plan.FieldName)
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
		layout.Panel(layout.Text(command, ui.Code.Sized(13).In(ui.Blue))),
		buttonRow(
			ui.Button{Label: "Save the field", OnTap: saveField},
			ui.Button{Label: "Copy the command", OnTap: func() { env.Copy(command, "Copied the command.") }},
		),
	)})
}
