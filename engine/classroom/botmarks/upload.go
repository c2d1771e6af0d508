package botmarks

import "quartet/engine/classroom/upload"

// usualColumn is the title of a new assignment in Canvas.
const usualColumn = "Triangles exam"

const fullMarks = 100

// returned is the marks as they go back to the course site.
func returned(marks []Mark) []upload.Mark {
	all := make([]upload.Mark, len(marks))
	for i, mark := range marks {
		all[i] = upload.Mark{Name: mark.Name, ID: mark.ID, Page: mark.Page()}
		if mark.Marked() {
			all[i].Score = new(mark.Result.Mark)
		}
	}
	return all
}
