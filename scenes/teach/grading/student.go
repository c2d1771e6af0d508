package grading

import (
	"fmt"
	"path/filepath"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// showStudent has all that is known of a row, and leads to the student's work.
func (m *marksPage) showStudent(row markfolder.Row) {
	name := timeline.Caption(row.Name, 40)
	mark := "No mark"
	if row.Mark != "" {
		mark = "Mark: " + row.Mark
	}
	if row.Mark != "" && m.marks.Full > 0 {
		mark += fmt.Sprint(" of ", m.marks.Full)
	}
	if row.Late {
		mark += ", late"
	}
	parts := []layout.Part{layout.Text(fmt.Sprintf("%s (id %s)", mark, textfile.Plain(row.ID)), ui.Strong)}
	if row.Notes != "" {
		parts = append(parts, warningList([]string{row.Notes}))
	}
	if row.Concern == markfolder.NotGraded {
		parts = append(parts, layout.Text("If their files are at fault, unpack the download, mend them there, and grade again with that folder as the download.", ui.Note))
	}
	parts = append(parts, layout.Panel(layout.Text(textfile.Plain(row.Printed), ui.Code.Sized(13))))
	for i, answer := range row.Answers {
		button := ui.Button{ID: fmt.Sprint("answer ", i), Label: "Review " + answer.Title}
		words, link := answer.Verdict, answer.Link
		switch {
		case link == "":
			button.Label, words, link = "Play "+timeline.Caption(answer.Title, 20), answer.Title+" "+words+".", m.scriptLink(answer)
		case i == 0:
			button.Label = "Review the worst"
		}
		button.OnTap = func() {
			m.outings++
			m.env.Visit(contract.Outing{Link: link, Title: name + ", " + answer.Title, Back: "Back to marks"})
		}
		parts = append(parts, beside(layout.Text(textfile.Plain(words), ui.Body), button))
	}
	if m.marks.Job == markfolder.Scripts && len(m.marks.Fields) == 0 && row.Mark != "" {
		parts = append(parts, layout.Text("An earlier Quartet made these marks. Grade again to play the scripts here.", ui.Note))
	}
	buttons := []ui.Button{{Label: "Open their page", OnTap: func() { m.browse(filepath.Join(m.marks.Path, row.Page())) }}}
	if m.marks.Job == markfolder.Bots && row.Concern == markfolder.Broken { // as after installing a package that it lacked
		buttons = append(buttons, ui.Button{Label: "Try it again", Disabled: m.busy(), OnTap: ui.Dismissing(m.env, func() {
			s := m.setUp(&m.marks.Contents)
			s.recipe.Regrade = []string{row.ID}
			s.look()
		})})
	}
	dialog := m.dialog(name, 680, func() layout.Part { return layout.Column(parts...) })
	dialog.Actions = func() []ui.Button { return buttons }
}

// scriptLink opens a script on the field that it was graded on.
func (m *marksPage) scriptLink(answer markfolder.Answer) string {
	plan := kinds.Plan{Script: answer.Script, FieldName: answer.Title + ".field", ScriptName: answer.Title + ".script"}
	for _, kept := range m.marks.Fields {
		if kept.Stem == answer.Title {
			plan.Field, _ = mines.ParseOneLine(kept.Grid)
		}
	}
	if plan.Field == nil { // the summary is damaged, and Visit refuses this
		return ""
	}
	return kinds.Sandbox.Shared(plan).Fragment()
}
