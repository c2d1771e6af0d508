package grading

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func (s *setup) Build(n *graph.Node) {
	obstacle := s.obstacle()
	back := ui.Button{Label: "Cancel", OnTap: s.showFront}
	if s.into != nil {
		back.OnTap = func() {
			s.showFront() // which stays if the folder has gone
			s.open(s.into.Path)
		}
	}
	grade := ui.EnterButton("Grade", s.grade)
	grade.Disabled = obstacle != ""
	style := ui.Body.In(ui.Either(s.fault != nil, ui.Danger, art.Amber.Light))
	sections := layout.Column(s.downloadSection(), s.listSection(), s.fieldsSection(), s.folderSection())
	footer := layout.Buttons(back, grade)
	if words := cmp.Or(obstacle, strings.Join(s.doubts(), " ")); words != "" {
		footer = layout.Column(layout.Panel(layout.Text(words, style.Centred())), footer)
	}
	layout.Column(scrolling(sections), footer).Build(n, n.Bounds)
}

// titled is a heading with a sentence under it.
func titled(title, text string) layout.Part {
	return layout.Column(layout.Heading(title, ui.Strong), layout.Text(text, ui.Body.In(ui.Muted)))
}

func (s *setup) surveyed() bool { return s.survey.Digest != "" }

func (s *setup) downloadSection() layout.Part {
	choose := ui.Button{ID: "download", Label: "Another download", OnTap: func() {
		s.desktop.ChoosePath(s.env, "Choose a download", true, func(path string) { s.take(delivery{downloads: []string{path}}) })
	}}
	if s.recipe.HandIns == "" {
		choose.Label = "Choose a download"
		return layout.Panel(beside(titled("Download", "Drop your course site's zip on this window, or choose it."), choose))
	}
	found := ""
	if s.surveyed() {
		found = findings(s.survey)
	}
	buttons := []ui.Button{choose}
	if warnings := s.survey.Warnings; len(warnings) > 0 {
		body := func() layout.Part { return warningList(warnings) }
		buttons = append(buttons, layout.Drawer(s.env, wording.Count(len(warnings), "warning"), "Warnings", 640, body))
	}
	jobs := []markfolder.Job{markfolder.Scripts, markfolder.Bots}
	job := ui.Choice{ID: "job", Options: []string{"Mine scripts", "Triangles bots"}, Chosen: slices.Index(jobs, s.recipe.Job), OnChoose: func(i int) {
		s.recipe.Job, s.jobChosen = jobs[i], true
		s.guess()
	}}
	choice := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { job.Build(n, r.CutLeft(min(r.W, 340), 0)) })
	return layout.Panel(layout.Column(
		beside(titled("Download: "+filepath.Base(s.recipe.HandIns), found), buttons...),
		layout.If(s.into == nil && s.surveyed(), choice),
	))
}

func (s *setup) listSection() layout.Part {
	choose := ui.Button{ID: "list", Label: "Choose a class list", OnTap: func() {
		s.desktop.ChoosePath(s.env, "Choose a class list", false, func(path string) { s.take(delivery{lists: []string{path}}) })
	}}
	if s.recipe.ClassList == "" {
		about := "It gives full names, and a row to those who handed nothing in. Canvas's and Moodle's also carry the marks back."
		return layout.Panel(beside(titled("Class list: none", about), choose))
	}
	choose.Label = "Another list"
	remove := ui.Button{Label: "No list", OnTap: func() {
		s.recipe.ClassList = ""
		s.look()
	}}
	about := ""
	if s.surveyed() {
		about = listFindings(s.survey)
	}
	column := "Canvas needs to know which assignment's column takes the marks."
	if s.columnChosen || s.recipe.Column != "" {
		column = "The marks go in Canvas's column " + cmp.Or(s.recipe.Column, "for a new assignment") + "."
	}
	return layout.Panel(layout.Column(
		beside(titled("Class list: "+filepath.Base(s.recipe.ClassList), about), choose, remove),
		layout.If(s.needsColumn(), beside(layout.Text(column, ui.Body), ui.Button{Label: "Choose the column", OnTap: s.askForColumn})),
	))
}

func (s *setup) askForColumn() {
	var parts []layout.Part
	for i, heading := range append(slices.Clone(s.survey.Columns), "") {
		parts = append(parts, checkbox(i, ui.Checkbox{
			Label: cmp.Or(heading, "A new assignment"), Round: true, On: heading == s.recipe.Column && (heading != "" || s.columnChosen),
			OnChange: func(bool) {
				s.recipe.Column, s.columnChosen = heading, true
				s.env.Dismiss()
			},
		}))
	}
	s.dialog("Canvas's column", 480, func() layout.Part { return layout.Column(parts...) })
}

func (s *setup) fieldsSection() layout.Part {
	if s.recipe.Job != markfolder.Scripts || !s.surveyed() {
		return layout.Part{}
	}
	add := ui.Button{Label: "Add a field", OnTap: func() {
		s.desktop.ChoosePath(s.env, "Choose a field or a homework", false, func(path string) {
			s.addField(path)
			s.guess()
		})
	}}
	choices := s.fieldChoices()
	about := "Each script is graded on the field that it is named for."
	if len(s.recipe.Fields) == 1 {
		about = "With one field ticked, every script is graded on that."
	}
	if len(choices) == 0 {
		about = "No homework was set in this Quartet. Add the field's file, or the homework's."
	}
	parts := []layout.Part{beside(titled("Fields", about), add)}
	for i, choice := range choices {
		parts = append(parts, checkbox(i, ui.Checkbox{Label: choice.label, On: slices.ContainsFunc(s.recipe.Fields, choice.is), OnChange: func(on bool) {
			s.fieldsChosen = true
			s.tick(choice.Field, on)
			s.guess()
		}}))
	}
	return layout.Panel(layout.Column(parts...))
}

func (s *setup) folderSection() layout.Part {
	switch {
	case s.into != nil:
		about := beside(titled("Marks: "+filepath.Base(s.into.Path), s.aboutAdding()), ui.Button{Label: "Use a new folder", OnTap: s.startAnew})
		return layout.Panel(layout.Column(about, s.earlierDownloads()))
	case !s.surveyed():
		return layout.Part{}
	}
	about := "They go in a new folder, " + s.shown(s.newFolder) + "."
	if i := slices.IndexFunc(s.earlier, func(c markfolder.Contents) bool { return c.Recipe.Digest == s.survey.Digest }); i >= 0 {
		about += fmt.Sprintf(" This download was graded before, in “%s”.", filepath.Base(s.earlier[i].Path))
	}
	name := ui.Field{Name: "Assignment's name", Window: s.env, Text: filepath.Base(s.newFolder), Colour: ui.Ink, Limit: 60, Check: checkName, OnApply: func(text string) {
		s.typedName = strings.TrimSpace(text)
		s.guess()
	}}
	naming := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		n.Label("Name", r.CutLeft(48, ui.Gap), ui.Body)
		box := r.CutLeft(min(r.W, 284), 0)
		n.Outline(box.Inset(-1, -1), 7, 1.5, ui.Rule)
		name.Build(n, box)
	})
	var buttons []ui.Button
	if slices.ContainsFunc(s.earlier, s.couldJoin) {
		buttons = append(buttons, ui.Button{Label: "Add to earlier marks", OnTap: s.askForFolder})
	}
	return layout.Panel(layout.Column(beside(titled("Marks", about), buttons...), naming))
}

// earlierDownloads lets the teacher take out one that was graded by mistake.
func (s *setup) earlierDownloads() layout.Part {
	var boxes []layout.Part
	for _, source := range s.into.Sources {
		if source.Digest == s.survey.Digest || !s.surveyed() {
			continue
		}
		label := fmt.Sprintf("%s, added %s", textfile.Plain(source.Name), source.Added.Local().Format("2 Jan, 15:04"))
		boxes = append(boxes, checkbox(source.Digest, ui.Checkbox{Label: label, On: !slices.Contains(s.recipe.TakeOut, source.Digest), OnChange: func(keep bool) {
			s.recipe.TakeOut = slices.DeleteFunc(s.recipe.TakeOut, func(digest string) bool { return digest == source.Digest })
			if !keep {
				s.recipe.TakeOut = append(s.recipe.TakeOut, source.Digest)
			}
		}}))
	}
	about := layout.Text("They also hold the work of these downloads. Untick one that was a mistake, to take its work out.", ui.Body.In(ui.Muted))
	return layout.If(boxes != nil, layout.Column(append([]layout.Part{about}, boxes...)...))
}

func (s *setup) aboutAdding() string {
	where := "They are in " + s.shown(s.into.Path) + "."
	if len(s.recipe.Regrade) > 0 {
		where += " The bot of id " + textfile.Plain(s.recipe.Regrade[0]) + " is built and examined anew."
	}
	switch {
	case !s.surveyed():
		return where
	case s.survey.Digest == s.into.Recipe.Digest && s.into.Unfinished:
		return where + " Grading goes on from what was saved."
	case s.survey.Digest == s.into.Recipe.Digest:
		return where + " This download was graded there before. For late work, choose another download."
	}
	return where + " This download is added to them: a student's newer work takes the place of their earlier work."
}

func (s *setup) couldJoin(c markfolder.Contents) bool { return c.Job == s.recipe.Job }

func (s *setup) askForFolder() {
	parts := []layout.Part{layout.Text("Only for more work on the same assignment: a student's newer work takes the place of their earlier work.", ui.Body)}
	for _, contents := range s.earlier {
		join := func() {
			s.addTo(&contents)
			s.look()
		}
		parts = append(parts, layout.If(s.couldJoin(contents), entry(contents.Path, filepath.Base(contents.Path), describe(contents), ui.Dismissing(s.env, join))))
	}
	s.dialog("Add to earlier marks", 520, func() layout.Part { return layout.Column(parts...) })
}
