package minefield

import (
	"io"
	"path/filepath"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
)

// take opens a field, a script, both, or a report, telling which is which by what is in them.
func (s *sandbox) take(files []textfile.File) {
	var field, script *textfile.File
	for _, file := range files {
		if reportedField, reportedScript, isReport := mines.SplitReport(file); isReport && len(files) == 1 {
			name := strings.TrimSuffix(file.Name, ".out")
			reportedField.Name, reportedScript.Name = strings.TrimSuffix(name, ".script")+".field", name
			field, script = &reportedField, &reportedScript
			break
		}
		slot, kind := &field, "field"
		if mines.LooksLikeScript(file) {
			slot, kind = &script, "script"
		}
		if *slot != nil {
			ui.Refuse(s.env, file.Errorf(0, "this and %s both look like a %s; drop one field and one script", (*slot).Name, kind))
			return
		}
		*slot = &file
	}
	if err := s.open(field, script); err != nil {
		ui.Refuse(s.env, err)
	}
}

// open changes nothing if the field cannot be read. A script's mistakes are shown in the editor. A nil
// file keeps what is there, and Undo brings back what was replaced.
func (s *sandbox) open(fieldFile, scriptFile *textfile.File) error {
	if fieldFile != nil {
		field, err := mines.ParseField(*fieldFile)
		if err != nil {
			return err
		}
		s.change(field)
		s.fieldName = filepath.Base(fieldFile.Name)
	}
	if scriptFile != nil {
		s.buffer.Set(strings.ReplaceAll(scriptFile.Text, "\t", " "))
		s.scriptName = filepath.Base(scriptFile.Name)
	}
	s.painting = false
	s.play()
	return nil
}

func (s *sandbox) save() {
	text := func(content string) func(io.Writer) error {
		return func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		}
	}
	choice := func(label, name string, write func(io.Writer) error) ui.Button {
		return ui.Button{Label: label, OnTap: func() { s.env.Dismiss(); s.env.SaveFile(name, write) }}
	}
	script := s.buffer.String()
	if script != "" && !strings.HasSuffix(script, "\n") {
		script += "\n"
	}
	report := choice("The report", s.scriptName+".out", s.transport.WriteReport)
	report.Disabled = s.fault != nil
	dialog := ui.Message(s.env, "Save what?", "A report holds the field, the script and the transcript of its run. The script must have no mistakes for that.")
	dialog.Actions = func() []ui.Button {
		return []ui.Button{choice("The field", s.fieldName, text(s.field.String())), choice("The script", s.scriptName, text(script)), report}
	}
	s.env.Show(dialog)
}
