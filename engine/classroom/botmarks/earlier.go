package botmarks

import (
	"encoding/json"
	"os"
	"strconv"

	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
)

// gather gives each student whose earlier work stands their files back, and keeps everyone else's for a later run.
func gather(folder *markfolder.Folder, entries []*markfolder.Entry) ([]handins.Student, error) {
	students := make([]handins.Student, len(entries))
	for i, entry := range entries {
		students[i] = entry.Student
		switch {
		case !entry.Student.HandedIn:
		case !entry.Stands:
			if err := folder.Keep(entry, entry.Student.Files); err != nil {
				return nil, err
			}
		case entry.Released == nil:
			if err := folder.Fetch(entry, &students[i].Files); err != nil {
				students[i].Doubt = err.Error()
			}
		}
	}
	return students, folder.Save()
}

// settleEntries gives their marks back to those of whom a release kept no more, and tells of each mark that is replaced.
func (g *grader) settleEntries(folder *markfolder.Folder, entries []*markfolder.Entry, marks []Mark) {
	for i, entry := range entries {
		if entry.Stands && entry.Released != nil {
			marks[i] = g.releasedMark(entry)
		}
		mark := ""
		if marks[i].Marked() {
			mark = strconv.Itoa(marks[i].Result.Mark)
		}
		folder.Settle(entry, mark)
	}
}

func (g *grader) releasedMark(entry *markfolder.Entry) Mark {
	row := entry.Released
	mark := Mark{Student: entry.Student, Language: row["language"], pageStands: true}
	mark.Notes = []string{markfolder.ReleasedNote}
	mark.Outcome = Outcome{Status: Status(row["status"]), Reason: row["notes"]}
	if mark.Status != OK {
		return mark
	}
	// The file has the student's name as it was then.
	var earlier saved
	data, err := os.ReadFile(g.savedPath(handins.Student{Name: row["student"], ID: row["id"]}))
	if err != nil || json.Unmarshal(data, &earlier) != nil || earlier.Status != OK || !earlier.Result.AddsUp() {
		mark.Outcome = Outcome{Status: NotGraded, Reason: "the result that was saved by an earlier run is gone or damaged"}
		return mark
	}
	mark.Result = earlier.Result
	return mark
}
