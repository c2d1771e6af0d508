package scriptmarks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/text/textfile"
)

func (set FieldSet) purpose() markfolder.Purpose {
	purpose := markfolder.Purpose{Job: markfolder.Scripts}
	for _, field := range set {
		purpose.Stems = append(purpose.Stems, field.Stem)
	}
	return purpose
}

// markEntry marks all of a student's work in a folder. A score from a release that kept no work stands until a script replaces it.
func (set FieldSet) markEntry(entry *markfolder.Entry) Mark {
	released := map[int]*Answer{}
	student := entry.Student
	for i, field := range set {
		cell := entry.Released[strings.ToLower(field.Stem)]
		if score, err := strconv.Atoi(cell); err == nil {
			released[i] = &Answer{Released: &score}
		} else if cell != "" && entry.Work == "" {
			student.Doubt = fmt.Sprintf("the earlier score on %s, %s, is no whole number", field.Stem, textfile.Quote(cell))
		}
	}
	mark := set.mark(student, released)
	mark.pageStands = entry.Released != nil && entry.Work == ""
	if slices.ContainsFunc(mark.Answers, func(a *Answer) bool { return a != nil && a.Released != nil }) || mark.pageStands {
		mark.notef("%s", markfolder.ReleasedNote)
	}
	if notes := entry.Released["notes"]; notes != "" && mark.pageStands {
		mark.notef("%s", notes)
	}
	return mark
}

// markText is empty for a student who has no total.
func (m Mark) markText() string {
	if !m.HandedIn || !m.Graded() {
		return ""
	}
	return strconv.Itoa(m.Total())
}
