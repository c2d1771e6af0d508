package botmarks

import (
	"encoding/json"
	"os"
	"strconv"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
)

// studentsOf returns everyone with all their work. A bot takes the place of a mark that a release kept no work for.
func studentsOf(entries []*markfolder.Entry) []handins.Student {
	students := make([]handins.Student, len(entries))
	for i, entry := range entries {
		students[i] = entry.Student
		hadNoBot := entry.Released["status"] != string(OK)
		if entry.Released != nil && !entry.Stands && (hadNoBot || entry.Student.Unread != "" || builds.HasBot(entry.Student.Files)) {
			entry.Released = nil
		}
	}
	return students
}

// settleEntries gives their marks back to those of whom a release kept no more, and tells of each mark that is replaced.
func (g *grader) settleEntries(folder *markfolder.Folder, entries []*markfolder.Entry, marks []Mark) {
	for i, entry := range entries {
		if entry.Released != nil && entry.Student.Doubt == "" {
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
	mark.Notes, mark.Late = []string{markfolder.ReleasedNote}, row["late"] != ""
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
