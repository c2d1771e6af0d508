package scriptmarks

import (
	"quartet/engine/classroom"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/upload"
)

// uploadForm names a new column so that it cannot be taken for one of the teacher's own assignments.
func (j job) uploadForm(list handins.List) (upload.Form, error) {
	return upload.Prepare(list, j.Column, "Mine clearing: "+j.set.stems())
}

func (j job) writeUpload(form upload.Form, marks []Mark, listener classroom.Listener) (written []string, err error) {
	returned := make([]upload.Mark, len(marks))
	for i, mark := range marks {
		returned[i] = upload.Mark{Name: mark.Name, ID: mark.ID, Page: "feedback/" + mark.FileName() + ".html"}
		if mark.HandedIn {
			returned[i].Score = mark.totalIfGraded()
		}
	}
	return form.Write(j.Out, returned, j.set.fullMarks(), listener)
}

// fullMarks is the sum of the pars, or 0 if a field has none.
func (set FieldSet) fullMarks() (full int) {
	for _, field := range set {
		if field.Par == nil {
			return 0
		}
		full += *field.Par
	}
	return full
}
