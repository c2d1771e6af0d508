package botmarks

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/handins"
)

// Status says how far a student's work got.
type Status string

// The statuses. They are saved, and shown in the gradebook.
const (
	OK           Status = "ok"
	Missing      Status = "missing"
	NoProgram    Status = "no program"
	BuildFailed  Status = "build failed"
	NoConnection Status = "no connection"
	// NotGraded is the fault of the teacher's machine, or means that the work could not be read or told from another's.
	// It is never saved, so the next run tries again.
	NotGraded Status = "not graded"
)

// Outcome is what came of building and examining a program.
type Outcome struct {
	Status Status `json:"status"`
	// Reason explains any Status but OK.
	Reason   string      `json:"reason,omitempty"`
	BuildLog string      `json:"buildLog,omitempty"`
	Result   exam.Result `json:"result"`
	// Allowances say how the exam was bent to suit the bot.
	Allowances []string `json:"allowances,omitempty"`
	// Refused is set when the bot seems to have failed on something that confinement forbids.
	Refused bool `json:"refused,omitempty"`
}

// Mark is a student's row.
type Mark struct {
	handins.Student
	Outcome
	Language, Entry string
	// pageStands is set where the feedback that an earlier release wrote says more than a new page could.
	pageStands bool
}

// Inspect finds a student's program. The mark has a Status only if there is none.
func Inspect(student handins.Student) (Mark, builds.Project) {
	mark := Mark{Student: student}
	project, found := builds.Find(student.Files)
	mark.Notes = slices.Concat(student.Notes, project.Notes)
	unread := cmp.Or(student.Unread, disguisedSource(student.Files))
	switch {
	case student.Doubt != "":
		mark.Outcome = Outcome{Status: NotGraded, Reason: student.Doubt}
	case unread != "" && !builds.HasBot(student.Files):
		mark.Outcome = Outcome{Status: NotGraded, Reason: "the program may be in " + unread + ", which was not read"}
	case !student.HandedIn:
		mark.Outcome = Outcome{Status: Missing, Reason: "nothing was handed in"}
	case !found:
		mark.Outcome = Outcome{Status: NoProgram, Reason: "there is no source file in Python, C, C++, Java or Go" + listOf(student.Files)}
	default:
		mark.Language, mark.Entry = project.Language(), project.Entry()
		mark.Late = student.IsLate(project.Used())
	}
	return mark, project
}

// sourceAsDocument matches a name such as bot.py.txt, which an editor or a mail program makes.
var sourceAsDocument = regexp.MustCompile(`(?i)\.(py|ipynb|c|cc|cpp|java|go)(-\d+| ?\(\d+\))?\.(txt|rtf|docx?|odt|pdf)$`)

func disguisedSource(files []handins.File) string {
	for _, file := range files {
		if sourceAsDocument.MatchString(file.Name) {
			return handins.Shorten(file.Original)
		}
	}
	return ""
}

func listOf(files []handins.File) string {
	const mostNamed = 5
	var names []string
	for _, file := range files[:min(len(files), mostNamed)] {
		names = append(names, handins.Shorten(file.Name))
	}
	switch {
	case len(files) == 0:
		return ""
	case len(files) > mostNamed:
		names = append(names, fmt.Sprintf("and %d more", len(files)-mostNamed))
	}
	return ", only " + strings.Join(names, ", ")
}
