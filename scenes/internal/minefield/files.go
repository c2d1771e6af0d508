package minefield

import (
	"path/filepath"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

func sampleFiles() (field, script *textfile.File) {
	return new(textfile.New("Sample mission", assets.SampleField)), new(textfile.New("Script", assets.SampleScript))
}

// OpenPaths plays a field and a script from the disk. An empty path keeps what is shown.
func (s *Scene) OpenPaths(fieldPath, scriptPath string) error {
	var files [2]*textfile.File
	for i, path := range []string{fieldPath, scriptPath} {
		if path != "" {
			file, err := textfile.Open(path)
			if err != nil {
				return err
			}
			files[i] = &file
		}
	}
	return s.open(files[0], files[1])
}

// TakeFiles plays dropped files, telling a field from a script by what is in them.
func (s *Scene) TakeFiles(files []textfile.File) bool {
	var field, script *textfile.File
	var err error
	for _, file := range files {
		slot, kind := &field, "field"
		if mines.LooksLikeScript(file) {
			slot, kind = &script, "script"
		}
		if *slot != nil {
			err = file.Errorf(0, "this and %s both look like a %s; drop one field and one script", (*slot).Name, kind)
		}
		*slot = &file
	}
	if err == nil {
		err = s.open(field, script)
	}
	if err != nil {
		s.env.Play(sounds.Refuse)
		s.env.Show(ui.Message(s.env, "That cannot be opened", err.Error()))
	}
	return true
}

// open changes nothing unless both files can be read. A nil one keeps what is shown.
func (s *Scene) open(fieldFile, scriptFile *textfile.File) (err error) {
	var field *mines.Field
	var script mines.Script
	if s.transport.Run != nil {
		field, script = s.transport.Field, s.transport.Script
	}
	fieldName, scriptName := s.fieldName, s.scriptName
	if fieldFile != nil {
		if field, err = mines.ParseField(*fieldFile); err != nil {
			return err
		}
		fieldName = filepath.Base(fieldFile.Name)
	}
	if scriptFile != nil {
		if script, err = mines.ParseScript(*scriptFile); err != nil {
			return err
		}
		scriptName = filepath.Base(scriptFile.Name)
	}
	s.fieldName, s.scriptName = fieldName, scriptName
	s.transport.load(newTimeline(field, script), true)
	return nil
}
