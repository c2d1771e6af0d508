package scriptmarks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// keptAnswer is what a folder of marks keeps of an answer, to run it again on a field that may have been corrected.
type keptAnswer struct {
	File, Text, Fault string
	// Steps is the clean script.
	Steps    string
	Released *int
}

// keptWork is a student's answers, by their fields' stems in lower case.
type keptWork struct {
	Answers map[string]keptAnswer
	Notes   []string
}

func (set FieldSet) purpose() markfolder.Purpose {
	purpose := markfolder.Purpose{Job: markfolder.Scripts}
	for _, field := range set {
		purpose.Stems = append(purpose.Stems, field.Stem)
	}
	return purpose
}

// merge returns a mark for each of the folder's entries, given those of this download.
func (set FieldSet) merge(folder *markfolder.Folder, entries []*markfolder.Entry, fresh []Mark) ([]Mark, error) {
	byID := map[string]Mark{}
	for _, mark := range fresh {
		byID[mark.ID] = mark
	}
	marks := make([]Mark, len(entries))
	for i, entry := range entries {
		mark := byID[entry.Student.ID]
		mark.Name, mark.HandedIn = entry.Student.Name, entry.Student.HandedIn
		mark.Doubt = cmp.Or(mark.Doubt, entry.Student.Doubt)
		var err error
		if marks[i], err = set.addEarlier(folder, entry, mark); err != nil {
			return nil, err
		}
		folder.Settle(entry, marks[i].markText())
	}
	return marks, nil
}

// addEarlier takes a student's mark from this download, and fills each field that has no script with the earlier one.
func (set FieldSet) addEarlier(folder *markfolder.Folder, entry *markfolder.Entry, mark Mark) (Mark, error) {
	earlier, err := set.earlierWork(folder, entry)
	if entry.Stands {
		mark = Mark{Student: entry.Student, Answers: make([]*Answer, len(set)), pageStands: entry.Released != nil}
		mark.Notes = earlier.Notes
	}
	if err != nil && slices.Contains(mark.Answers, nil) {
		mark.Doubt = err.Error()
		entry.Work, entry.Released = "", nil // so that grading the download again mends it
	}
	if !mark.Graded() {
		mark.Answers = make([]*Answer, len(set))
		entry.Student.Doubt = mark.Doubt // or a later run would take the earlier scripts for the newest
		return mark, nil
	}
	now := keptWork{Answers: map[string]keptAnswer{}}
	for i, field := range set {
		key := strings.ToLower(field.Stem)
		if kept, found := earlier.Answers[key]; found && mark.Answers[i] == nil {
			mark.Answers[i] = kept.on(field)
			if !entry.Stands {
				mark.notef("%s: this download has no script, so the earlier one stands", field.Stem)
			}
		}
		if answer := mark.Answers[i]; answer != nil {
			now.Answers[key] = answer.kept()
		}
	}
	if entry.Stands || !mark.HandedIn {
		return mark, nil
	}
	now.Notes = mark.Notes
	return mark, folder.Keep(entry, now)
}

func (set FieldSet) earlierWork(folder *markfolder.Folder, entry *markfolder.Entry) (work keptWork, err error) {
	if entry.Work != "" {
		err = folder.Fetch(entry, &work)
	}
	if entry.Released == nil {
		return work, err
	}
	work = keptWork{Answers: map[string]keptAnswer{}, Notes: []string{markfolder.ReleasedNote}}
	if notes := entry.Released["notes"]; notes != "" {
		work.Notes = append(work.Notes, notes)
	}
	for _, field := range set {
		key := strings.ToLower(field.Stem)
		cell := entry.Released[key]
		if cell == "" {
			continue
		}
		score, err := strconv.Atoi(cell)
		if err != nil {
			return work, fmt.Errorf("the earlier score on %s, %s, is no whole number", field.Stem, textfile.Quote(cell))
		}
		work.Answers[key] = keptAnswer{Released: &score}
	}
	return work, nil
}

func (a *Answer) kept() keptAnswer {
	kept := keptAnswer{File: a.File, Text: a.Text, Fault: a.Fault, Released: a.Released}
	if a.Run != nil {
		kept.Steps = a.Run.Script.String()
	}
	return kept
}

func (k keptAnswer) on(field Field) *Answer {
	answer := &Answer{File: k.File, Text: k.Text, Fault: k.Fault, Released: k.Released}
	if k.Fault == "" && k.Released == nil {
		script, _ := mines.ParseScript(textfile.File{Text: k.Steps}) // it was written from a script
		answer.Run = mines.Play(field.Field, script)
	}
	return answer
}

// markText is empty for a student who has no total.
func (m Mark) markText() string {
	if !m.HandedIn || !m.Graded() {
		return ""
	}
	return strconv.Itoa(m.Total())
}
