package scriptmarks

import (
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/upload"
)

// uploadForm names a new column so that it cannot be taken for one of the teacher's own assignments.
func (j job) uploadForm(list handins.List) (upload.Form, error) {
	return upload.Prepare(list, j.Column, "Mine clearing: "+j.set.stems())
}

// writeUpload takes the sum of the pars for full marks.
func (j job) writeUpload(form upload.Form, marks []Mark) (written []string, err error) {
	returned := make([]upload.Mark, len(marks))
	for i, mark := range marks {
		returned[i] = upload.Mark{ID: mark.ID, Page: "feedback/" + mark.FileName() + ".html"}
		if mark.HandedIn {
			returned[i].Score = mark.totalIfGraded()
		}
	}
	full := 0
	for _, field := range j.set {
		if field.Par == nil {
			return form.Write(j.Out, returned, 0, j.listener)
		}
		full += *field.Par
	}
	return form.Write(j.Out, returned, full, j.listener)
}
