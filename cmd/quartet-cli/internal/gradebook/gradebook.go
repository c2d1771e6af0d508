// Package gradebook sets a class's Triangles bots the exam, and writes their marks and feedback.
package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"quartet/cmd/quartet-cli/internal/exam"
	"quartet/cmd/quartet-cli/internal/handins"
	"quartet/cmd/quartet-cli/internal/workshop"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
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
	// OnResume is told how many outcomes were saved, and OnProgress then how many students are done.
	OnResume, OnProgress func(done int)

	shop *workshop.Workshop
	// fixedPort is held by the bot that is using port 8000.
	fixedPort sync.Mutex
}

// Run returns a grade for each student, in their order. If ctx ends, the outcomes so far are saved.
func (g *Grader) Run(ctx context.Context, students []handins.Student) (grades []Grade, err error) {
	if g.shop, err = workshop.Open(g.Confined, g.MemoryMB); err != nil {
		return nil, err
	}
	defer g.shop.Close()
	grades, projects := make([]Grade, len(students)), make([]workshop.Project, len(students))
	waiting, resumed := make(chan int, len(students)), 0
	for i, student := range students {
		if grades[i], projects[i] = Inspect(student); grades[i].Status != "" {
			continue
		}
		if saved, found := g.load(student, projects[i]); found && !slices.Contains(g.Regrade, student.ID) {
			grades[i].Outcome = saved
			resumed++
		} else {
			waiting <- i
		}
	}
	close(waiting)
	g.OnResume(resumed)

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
func Inspect(student handins.Student) (Grade, workshop.Project) {
	grade := Grade{Student: student}
	project, found := workshop.Find(student.Files)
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
func (g *Grader) settle(ctx context.Context, grade *Grade, project workshop.Project, search *solver.Solver) error {
	outcome, trouble := g.examine(ctx, project, search)
	if grade.Outcome = outcome; trouble != nil {
		grade.Outcome = Outcome{Status: NotGraded, Reason: trouble.Error()}
	}
	if ctx.Err() != nil || grade.Status == NotGraded {
		return context.Cause(ctx)
	}
	return g.save(grade.Student, project, grade.Outcome)
}

// examine's error is the machine's trouble, never the student's.
func (g *Grader) examine(ctx context.Context, project workshop.Project, search *solver.Solver) (Outcome, error) {
	program, log, err := g.shop.Build(ctx, project)
	if failure, failed := errors.AsType[*launch.Failure](err); failed {
		return Outcome{Status: BuildFailed, Reason: cmp.Or(firstError(log), "the build "+failure.Reason), BuildLog: log}, nil
	} else if err != nil {
		return Outcome{}, err
	}
	sitting := exam.Sitting{Terms: g.Terms, Program: program, Tidy: g.shop.Tidy}
	if project.FixedPort() {
		g.fixedPort.Lock()
		defer g.fixedPort.Unlock()
		sitting.Port = referee.DefaultPort
	}
	result, err := sitting.Run(ctx, search)
	if result.Absent != "" {
		return Outcome{Status: NoConnection, Reason: "the bot " + result.Absent, BuildLog: log, Result: result}, err
	}
	return Outcome{Status: OK, BuildLog: log, Result: result}, err
}

var compilerError = regexp.MustCompile(`(?m)^.*(error: |undefined reference|\.go:\d+:).*`)

// firstError is empty if the log names none.
func firstError(log string) string {
	const longest = 200
	return timeline.Caption(compilerError.FindString(log), longest)
}
