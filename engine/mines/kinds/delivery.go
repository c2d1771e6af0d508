package kinds

import (
	"cmp"
	"path/filepath"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// Delivery is a field, a script or both, that have been read from files. Each is there if it has a name.
// The script may have mistakes, which an editor shows.
type Delivery struct {
	Field                 *mines.Field
	Script                string
	FieldName, ScriptName string
}

func (d *Delivery) addField(file textfile.File) (err error) {
	d.Field, err = mines.ParseField(file)
	d.FieldName = filepath.Base(file.Name)
	return err
}

func (d *Delivery) addScript(file textfile.File) error {
	if err := CheckScriptSize(file.Text); err != nil {
		return file.Errorf(0, "%v", err)
	}
	d.Script, d.ScriptName = tidyScript(file.Text), filepath.Base(file.Name)
	return nil
}

func (d *Delivery) addSoundScript(file textfile.File) error {
	if _, err := mines.ParseScript(file); err != nil {
		return err
	}
	return d.addScript(file)
}

// SortFiles reads a field, a script, both, or a report, and tells for itself which is which.
func SortFiles(files []textfile.File) (d Delivery, err error) {
	if field, script, isReport := mines.SplitReport(files[0]); isReport && len(files) == 1 {
		script.Name = strings.TrimSuffix(files[0].Name, ".out")
		field.Name = strings.TrimSuffix(script.Name, ".script") + ".field"
		err = cmp.Or(d.addField(field), d.addScript(script))
		return d, err
	}
	for _, file := range files {
		add, earlier, noun := d.addField, d.FieldName, "field"
		if mines.LooksLikeScript(file) {
			add, earlier, noun = d.addScript, d.ScriptName, "script"
		}
		if earlier != "" {
			return d, file.Errorf(0, "this and %s both look like a %s; drop one field and one script", earlier, noun)
		}
		if err := add(file); err != nil {
			return d, err
		}
	}
	return d, nil
}

// IsLoneScript reports whether the files are one script and nothing else.
func IsLoneScript(files []textfile.File) bool {
	if len(files) != 1 {
		return false
	}
	_, _, isReport := mines.SplitReport(files[0])
	return !isReport && mines.LooksLikeScript(files[0])
}

// OpenPaths reads a field and a script from the disk, and refuses any mistake in them. A path may be empty.
func OpenPaths(fieldPath, scriptPath string) (d Delivery, err error) {
	read := func(path string, add func(textfile.File) error) error {
		if path == "" {
			return nil
		}
		file, err := textfile.Open(path)
		if err != nil {
			return err
		}
		return add(file)
	}
	err = cmp.Or(read(fieldPath, d.addField), read(scriptPath, d.addSoundScript))
	return d, err
}

// With returns a new plan of what was delivered, with this one's field or script where none came.
// A script that would have no mines to run on gets the spare field.
func (p Plan) With(d Delivery, spare *mines.Field) Plan {
	p.Title, p.Untouched = "", true
	if d.FieldName != "" {
		p.Field, p.FieldName = d.Field, d.FieldName
	} else if p.Field.Count() == 0 {
		p.Field = spare
	}
	if d.ScriptName != "" {
		p.Script, p.ScriptName, p.BySolver = d.Script, d.ScriptName, false
	}
	return p
}
