package mines

import (
	"context"
	"io"

	"quartet/engine/mines/kinds"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// take opens files, or changes nothing if one cannot be read.
func (s *sandbox) take(files []textfile.File) {
	const quickBytes = 50_000
	size := 0
	for _, file := range files {
		size += len(file.Text)
	}
	s.reading.Do(s.env.Stage(), size <= quickBytes, func(context.Context) func() {
		d, err := kinds.SortFiles(files)
		if err != nil {
			return func() { ui.Refuse(s.env, err) }
		}
		return func() { s.deliver(d) }
	})
}

// deliver starts a new plan from files. The old plan stays in Your games, and Undo brings it back.
func (s *sandbox) deliver(d kinds.Delivery) {
	s.WhenReady(func() {
		s.Replace(s.Now().With(d, s.spareField()))
		s.setPainting(false)
		s.play()
	})
}

func (s *sandbox) save() {
	choice := func(label, name string, write func(io.Writer) error) ui.Button {
		return ui.Button{Label: label, OnTap: ui.Dismissing(s.env, func() { s.env.SaveFile(name, write) })}
	}
	now := s.Now()
	field := choice("The field", now.FieldName, writing(now.Field.String()))
	script := choice("The script", now.ScriptName, writing(now.ScriptFile()))
	report := choice("The report", now.ScriptName+".out", s.transport.WriteReport)
	report.Disabled = s.fault != nil
	homework := s.homeworkButton()
	homework.OnTap = ui.Dismissing(s.env, s.draftHomework)
	s.env.Show(&ui.Dialog{Title: "Save what?", Width: 480, Body: body(
		layout.Text("A report holds the field, the script and the transcript of its run. The script must have no mistakes for that.", ui.Body),
		buttonRow(field, script, report),
		layout.Text("Or make a link or a file for a class, from a field with mines.", ui.Body),
		buttonRow(homework),
	)})
}
