// Package botmarks sets a class's Triangles bots the exam, and writes their marks and feedback.
package botmarks

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/handins"
	"quartet/engine/triangles/solver"
)

// Status says how far a student's work got.
type Status string

const (
	OK           Status = "ok"
	Missing      Status = "missing"
	NoProgram    Status = "no program"
	BuildFailed  Status = "build failed"
	NoConnection Status = "no connection"
	// NotGraded is the fault of the teacher's machine. It is never saved, so the next run tries again.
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

// Grade is a student's row.
type Grade struct {
	handins.Student
	Outcome
	Language, Entry string
}

// Grader grades into a folder, and takes up what an earlier run saved there.
type Grader struct {
	Out      string
	Terms    exam.Terms
	Confined bool
	MemoryMB int
	Jobs     int
	// Regrade lists the ids whose saved outcomes are not used.
	Regrade []string
	// OnResume is told how many saved outcomes stand, and how many were reached under other flags.
	OnResume func(resumed, outdated int)
	// OnProgress is then told how many students are done.
	OnProgress func(done int)

	shop *builds.Workshop
	// fixedPort is held by the bot that is using port 8000.
	fixedPort sync.Mutex
}

// Run returns a grade for each student, in their order. If ctx ends, the outcomes so far are saved.
func (g *Grader) Run(ctx context.Context, students []handins.Student) (grades []Grade, err error) {
	if g.shop, err = builds.Open(g.Confined, g.MemoryMB); err != nil {
		return nil, err
	}
	defer g.shop.Close()
	grades, projects := make([]Grade, len(students)), make([]builds.Project, len(students))
	waiting, resumed, outdated := make(chan int, len(students)), 0, 0
	for i, student := range students {
		if grades[i], projects[i] = Inspect(student); grades[i].Status != "" {
			continue
		}
		switch earlier, found := g.load(student, projects[i]); {
		case !found || slices.Contains(g.Regrade, student.ID):
			waiting <- i
		case earlier.Conditions != g.conditions():
			waiting <- i
			outdated++
		default:
			grades[i].Outcome = earlier.Outcome
			resumed++
		}
	}
	close(waiting)
	g.OnResume(resumed, outdated)

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	done := len(students) - len(waiting)
	var counting sync.Mutex
	var workers sync.WaitGroup
	for range g.Jobs {
		workers.Go(func() {
			var search solver.Solver
			for i := range waiting {
				if err := g.settle(ctx, &grades[i], projects[i], &search); err != nil {
					stop(err)
					return
				}
				counting.Lock()
				done++
				g.OnProgress(done)
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	return grades, context.Cause(ctx)
}

// Inspect finds a student's program. The grade has a Status only if there is none.
func Inspect(student handins.Student) (Grade, builds.Project) {
	grade := Grade{Student: student}
	project, found := builds.Find(student.Files)
	grade.Notes = slices.Concat(student.Notes, project.Notes)
	switch {
	case !student.HandedIn:
		grade.Outcome = Outcome{Status: Missing, Reason: "nothing was handed in"}
	case !found:
		grade.Outcome = Outcome{Status: NoProgram, Reason: "there is no source file in Python, C, C++, Java or Go" + listOf(student.Files)}
	default:
		grade.Language, grade.Entry = project.Language(), project.Entry()
	}
	return grade, project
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

// settle gives a grade its outcome, and saves that. It fails only when the whole run must end.
func (g *Grader) settle(ctx context.Context, grade *Grade, project builds.Project, search *solver.Solver) error {
	outcome, trouble := g.examine(ctx, project, search)
	if trouble == nil && outcome.Status != OK {
		trouble = g.shop.CheckMachine(ctx, project)
	}
	if grade.Outcome = outcome; trouble != nil {
		grade.Outcome = Outcome{Status: NotGraded, Reason: trouble.Error()}
	}
	if ctx.Err() != nil || grade.Status == NotGraded {
		return context.Cause(ctx)
	}
	return g.save(grade.Student, project, grade.Outcome)
}
