package mines

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// delivery is a field, a script or both, that have been read from files. Each is there if it has a name.
type delivery struct {
	field                 *mines.Field
	script                string
	fieldName, scriptName string
}

func (d *delivery) addField(file textfile.File) (err error) {
	d.field, err = mines.ParseField(file)
	d.fieldName = filepath.Base(file.Name)
	return err
}

// addScript takes a script with mistakes, which the editor shows.
func (d *delivery) addScript(file textfile.File) error {
	if err := fitsScript(file.Text); err != nil {
		return file.Errorf(0, "%v", err)
	}
	d.script, d.scriptName = tidyScript(file.Text), filepath.Base(file.Name)
	return nil
}

// sortFiles reads a field, a script, both, or a report.
func sortFiles(files []textfile.File) (d delivery, err error) {
	if field, script, isReport := mines.SplitReport(files[0]); isReport && len(files) == 1 {
		script.Name = strings.TrimSuffix(files[0].Name, ".out")
		field.Name = strings.TrimSuffix(script.Name, ".script") + ".field"
		if err := d.addField(field); err != nil {
			return d, err
		}
		err := d.addScript(script)
		return d, err
	}
	for _, file := range files {
		add, earlier, kind := d.addField, d.fieldName, "field"
		if mines.LooksLikeScript(file) {
			add, earlier, kind = d.addScript, d.scriptName, "script"
		}
		if earlier != "" {
			return d, file.Errorf(0, "this and %s both look like a %s; drop one field and one script", earlier, kind)
		}
		if err := add(file); err != nil {
			return d, err
		}
	}
	return d, nil
}

// take opens files, or changes nothing if one cannot be read.
func (s *sandbox) take(files []textfile.File) {
	const quickBytes = 50_000
	size := 0
	for _, file := range files {
		size += len(file.Text)
	}
	s.reading.Do(s.env.Stage(), size <= quickBytes, func(context.Context) func() {
		d, err := sortFiles(files)
		if err != nil {
			return func() { ui.Refuse(s.env, err) }
		}
		return func() { s.deliver(d) }
	})
}

// deliver starts a new sheet, with the present field or script where none came. The old sheet stays in
// Your games, and Undo brings it back.
func (s *sandbox) deliver(d delivery) {
	s.WhenReady(func() {
		next := s.Now()
		next.title, next.untouched = "", true
		if d.field != nil {
			next.Field, next.fieldName = d.field, d.fieldName
		} else if next.Field.Count() == 0 {
			next.Field = s.spareField()
		}
		if d.scriptName != "" {
			next.script, next.scriptName, next.bySolver = d.script, d.scriptName, false
		}
		s.Replace(next)
		s.setPainting(false)
		s.play()
	})
}

// writing returns what writes a file of that content.
func writing(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func (s *sandbox) save() {
	choice := func(label, name string, write func(io.Writer) error) ui.Button {
		return ui.Button{Label: label, OnTap: func() { s.env.Dismiss(); s.env.SaveFile(name, write) }}
	}
	now := s.Now()
	buttons := []ui.Button{
		choice("The field", now.fieldName, writing(now.Field.String())),
		choice("The script", now.scriptName, writing(now.scriptFile())),
		choice("The report", now.scriptName+".out", s.transport.WriteReport),
	}
	buttons[2].Disabled = s.fault != nil
	homework := s.homeworkButton()
	homework.OnTap = func() { s.env.Dismiss(); s.draftHomework() }
	body := layout.Column(
		layout.Text("A report holds the field, the script and the transcript of its run. The script must have no mistakes for that.", ui.Body),
		buttonRow(buttons...),
		layout.Text("Or make a link or a file for a class, from a field with mines.", ui.Body),
		buttonRow(homework),
	)
	s.env.Show(&ui.Dialog{Title: "Save what?", Width: 480, Body: func(n *graph.Node) float64 { return layout.Place(n, body) }})
}
