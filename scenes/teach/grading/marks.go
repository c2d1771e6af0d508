package grading

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// marksPage shows a folder of marks, and any job that is at work in it.
type marksPage struct {
	*Tab
	marks   assignment.Marks
	reading task.Task
	// chosen is the student who was last opened, and top the row that was first in view then.
	chosen *markfolder.Row
	top    int
	// outings counts the times that the page was left for a student's work. The list is put back at top after each.
	outings int
}

func (m *marksPage) title() string { return filepath.Base(m.marks.Path) }

// ownJob returns the latest job, if it was in this folder.
func (m *marksPage) ownJob() *job {
	if m.job == nil || m.job.folder != m.marks.Path {
		return nil
	}
	return m.job
}

func (m *marksPage) Build(n *graph.Node) {
	about := m.tally() + " Kept in " + m.shown(m.marks.Path) + "."
	heading := layout.Column(layout.Heading(m.title(), ui.Heading), layout.Text(strings.TrimSpace(about), ui.Note))
	top := []ui.Button{{Label: "Show the folder", OnTap: func() { m.browse(m.marks.Path) }}, {Label: "All marks", OnTap: m.showFront}}
	if warnings := m.warnings(); len(warnings) > 0 {
		button := layout.Drawer(m.env, wording.Count(len(warnings), "warning"), "Warnings", 640, func() layout.Part { return warningList(warnings) })
		button.Tint = art.Amber.Light
		top = slices.Insert(top, 0, button)
	}
	layout.Column(beside(heading, top...), m.status(), layout.Fill(0, m.buildRows), layout.Buttons(m.actions()...)).Build(n, n.Bounds)
}

func (m *marksPage) warnings() []string {
	if j := m.ownJob(); j != nil && !j.isTournament {
		return slices.Concat(m.marks.Warnings, j.warnings)
	}
	return m.marks.Warnings
}

func (m *marksPage) tally() string {
	if len(m.marks.Rows) == 0 {
		return ""
	}
	marked, concerns := 0, 0
	for _, row := range m.marks.Rows {
		if row.Mark != "" {
			marked++
		}
		if row.Concern != markfolder.Fine {
			concerns++
		}
	}
	words := fmt.Sprintf("%d of %s marked.", marked, wording.Count(len(m.marks.Rows), "student"))
	if concerns > 0 {
		words += fmt.Sprintf(" %d to look at, on top.", concerns)
	}
	if m.marks.Full > 0 {
		words += fmt.Sprintf(" Full marks are %d.", m.marks.Full)
	}
	return words
}

func (m *marksPage) status() layout.Part {
	j, style := m.ownJob(), ui.Body.In(art.Amber.Light)
	switch {
	case m.runningIn(m.marks.Path):
		return layout.Panel(j.progress())
	case j != nil && j.outcome != "":
		return layout.Panel(layout.Text(j.outcome, style))
	case m.marks.Unfinished:
		return layout.Panel(layout.Text("The last grading did not finish. Grade again goes on from what was saved.", style))
	}
	return layout.Part{}
}

func (m *marksPage) actions() []ui.Button {
	none, running := len(m.marks.Rows) == 0, m.runningIn(m.marks.Path)
	again := ui.Button{Label: "Grade again", Disabled: running, OnTap: func() { m.setUp(&m.marks.Contents).look() }}
	save := ui.Button{Label: "Save the file to upload", Look: ui.Primary, Disabled: none, OnTap: m.offerUpload}
	if m.marks.Unfinished || none {
		again.Look, save.Look = ui.Primary, ui.Plain
	}
	buttons := []ui.Button{save, {Label: "Open the pages", Disabled: none, OnTap: func() { m.browse(filepath.Join(m.marks.Path, "index.html")) }}}
	if m.marks.Job == markfolder.Bots {
		buttons = append(buttons, ui.Button{Label: "Tournament", Disabled: none, OnTap: m.showTournament})
	}
	return append(buttons, again)
}

func (m *marksPage) buildRows(n *graph.Node, r graph.Rect) {
	ui.Glass(n.Pen, r)
	rows := m.marks.Rows
	if len(rows) == 0 {
		words := ui.Either(m.runningIn(m.marks.Path), "The marks will appear here. You can use the rest of Quartet meanwhile.", "There are no marks yet.")
		n.Block(words, r.Inset(ui.Pad, 0), ui.Body.In(ui.Muted).Centred())
		return
	}
	top := len(rows)
	list := ui.List{ID: "marks", Count: len(rows), RowHeight: 52, Steady: true, Follow: m.top, Jumps: m.outings}
	list.Row = func(list *graph.Node, i int, r graph.Rect) {
		top = min(top, i)
		m.buildRow(list.Child(i, r.Inset(0, 2)), rows[i], func() {
			m.chosen, m.top = &rows[i], top
			m.showStudent(rows[i])
		})
	}
	list.Build(n, r.Inset(12, 6))
}

var concerns = map[markfolder.Concern]struct {
	words  string
	colour graph.Colour
}{
	markfolder.Missing:   {"Missing", ui.Muted},
	markfolder.Noted:     {"See the note", art.Amber.Light},
	markfolder.Broken:    {"Does not run", ui.Danger},
	markfolder.NotGraded: {"Not graded", ui.Danger},
}

func (m *marksPage) buildRow(n *graph.Node, row markfolder.Row, onTap func()) {
	name, cause := textfile.Plain(row.Name), causeOf(row)
	n.Behaviour = graph.Behaviour{Name: name, Focusable: true, OnTap: onTap}
	p, r := ui.Face(n, 10, ui.Surface), n.Bounds.Inset(12, 3)
	if m.chosen != nil && m.chosen.ID == row.ID {
		p.Outline(n.Bounds, 10, 1.5, ui.Blue)
	}
	p.Label(cmp.Or(row.Mark, "–"), r.CutRight(52, ui.Gap), ui.Heading.Right())
	lines := r.Grid(1, 2, 0)
	if concern, found := concerns[row.Concern]; found {
		p.Label(concern.words, lines[0].CutRight(ui.Caption.Width(concern.words)+1, ui.Gap), ui.Caption.In(concern.colour))
	}
	p.Label(clipped(name, ui.Strong, lines[0].W), lines[0], ui.Strong)
	p.Label(clipped(cause, ui.Note, lines[1].W), lines[1], ui.Note)
}

// causeOf is a line on why the row has its mark.
func causeOf(row markfolder.Row) string {
	var causes []string
	if row.Late {
		causes = append(causes, "late")
	}
	if row.Notes != "" {
		causes = append(causes, row.Notes)
	}
	for _, answer := range row.Answers {
		if row.Notes == "" && answer.Link == "" {
			causes = append(causes, answer.Title+" "+answer.Verdict)
		}
	}
	line := cmp.Or(strings.Join(causes, "; "), "id "+row.ID)
	return strings.Join(strings.Fields(textfile.Plain(forWindow.Replace(line))), " ")
}
