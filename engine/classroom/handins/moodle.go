package handins

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// moodleName has no id for those who are in no group, when the others hand in by group.
var moodleName = regexp.MustCompile(`(?s)^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)_?(.*)$`)

func moodleLabel(name string) (label, bool) {
	if !strings.Contains(name, "_assignsubmission_") {
		return label{}, false
	}
	match := moodleName.FindStringSubmatch(name)
	if match == nil || match[1]+match[2] == "" {
		return label{}, false
	}
	return label{name: match[1], id: cmp.Or(match[2], match[1]), typed: match[3] != "file", rest: match[4]}, true
}

// The words of a worksheet, from Moodle's language packs for English, German, Spanish, French and Portuguese.
var (
	statusHeadings = []string{"status", "estado", "estatus", "statut"}
	groupHeadings  = []string{"group", "gruppe", "grupo", "groupe"}
	// GradeHeadings and MaximumHeadings are for List.Column.
	GradeHeadings   = []string{"grade", "bewertung", "calificacion", "note", "nota"}
	MaximumHeadings = []string{"maximum grade", "bestwertung", "calificacion maxima", "note maximale", "nota maxima"}

	lateWords       = []string{"late", "spat", "spater", "verspatet", "despues", "tarde", "retard", "atrasado", "atrasada"}
	participantWord = regexp.MustCompile(`(?i)^(participant|teilnehm)`)
)

// numbered matches a worksheet's id, which is a word in the teacher's language and then a number.
var numbered = regexp.MustCompile(`^(\pL\D*?) ?(\d+)$`)

func isParticipant(id string) bool {
	return numbered.MatchString(id) && participantWord.MatchString(id)
}

func saysLate(status string) bool {
	return slices.ContainsFunc(Words(status), func(word string) bool { return slices.Contains(lateWords, word) })
}

// notInFolders is what Moodle takes out of a name to make a folder of it. It escapes & first, which leaves "amp;".
var notInFolders = strings.NewReplacer("_", " ", "amp;", "", "&", "", "<", "", ">", "", `"`, "", "`", "", "|", "", "'", "", ":", "", `\`, "", "/", "")

// groupKey is the same for a group's name in the worksheet and on its folder.
func groupKey(name string) string {
	return strings.Join(strings.Fields(notInFolders.Replace(name)), " ")
}

// isBlind reports whether Moodle's folders all bear its word for a participant, in place of names.
func (l List) isBlind(folders []Student) bool {
	if len(folders) == 0 || slices.ContainsFunc(folders, func(f Student) bool { return f.Name != folders[0].Name }) {
		return false
	}
	name := folders[0].Name
	return len(folders) > 2 || participantWord.MatchString(name) || l.participant != "" && squash(name) == squash(l.participant)
}

// placeMoodle gives out Moodle's folders. Groups and participants are numbered apart, so an id alone proves nothing.
func (e *enrolment) placeMoodle(folders []Student) {
	members, rivals := map[string][]int{}, map[string]int{}
	for place, s := range e.list.students {
		if key := groupKey(s.group); key != "" {
			members[key] = append(members[key], place)
		}
	}
	ofGroups, ofStudents := 0, 0
	for _, folder := range folders {
		rivals[groupKey(folder.Name)]++
		if members[groupKey(folder.Name)] != nil {
			ofGroups++
		}
		if place, found := e.placeOf(folder); found && sameName(folder.Name, e.list.students[place].Name) {
			ofStudents++
		}
	}
	byGroup := ofGroups > 0 && ofGroups >= ofStudents
	blind := !byGroup && e.list.isBlind(folders)
	for _, folder := range folders {
		key := groupKey(folder.Name)
		if byGroup && members[key] != nil {
			e.placeGroup(folder, members[key], rivals[key])
			continue
		}
		place, found := e.placeOf(folder)
		if !found {
			e.leaveOver(folder)
			continue
		}
		listed := e.list.students[place]
		switch {
		case e.taken[place]:
			e.leaveOver(folder)
		case blind, listed.Name == listed.ID && listed.perhapsName == "" && listed.group == "":
			e.give(place, folder)
		case sameName(folder.Name, listed.Name):
			e.give(place, folder)
		case sameName(folder.Name, listed.perhapsName):
			e.give(place, folder)
			e.all[place].Name = listed.perhapsName
		default:
			// The other name stays out of this, since the student will read it.
			e.all[place].Doubt = "a folder has this id under another name, and may be a group's; " +
				"use the assignment's worksheet as the class list, or correct the name in it"
			e.leaveOver(folder)
		}
	}
}

// placeGroup gives a group's work to every member, unless several groups' names come to the same.
func (e *enrolment) placeGroup(folder Student, members []int, folders int) {
	group := e.list.students[members[0]].group
	if folders > 1 || slices.ContainsFunc(members, func(place int) bool { return e.list.students[place].group != group }) {
		for _, place := range members {
			e.all[place].Doubt = fmt.Sprintf("several groups are called %s; rename one in Moodle, and download again", Shorten(folder.Name))
		}
		e.leaveOver(folder)
		return
	}
	for _, place := range members {
		e.give(place, folder)
		e.all[place].Team = group
		e.all[place].notef("the work of the group %s", Shorten(group))
	}
}

// sameName allows one name more words than the other, such as a middle name, and any order.
func sameName(a, b string) bool {
	fewer, more := Words(a), Words(b)
	if len(fewer) > len(more) {
		fewer, more = more, fewer
	}
	within := !slices.ContainsFunc(fewer, func(word string) bool { return !slices.Contains(more, word) })
	hasLetters := strings.ContainsFunc(strings.Join(fewer, ""), unicode.IsLetter)
	return hasLetters && (within || slices.Contains(spellings(a), squash(b)))
}
