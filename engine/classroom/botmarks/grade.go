// Package botmarks sets a class's Triangles bots the exam, and writes their marks and feedback.
package botmarks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// Options says what to grade, and how. Its paths are in the file system that Grade is given, except for Out.
// Zero numbers take their defaults.
type Options struct {
	// HandIns is a zip or a folder. ClassList may be empty.
	HandIns, ClassList string
	// Out is a folder on this machine's disk, for the gradebook, the feedback and the saved outcomes.
	Out   string
	Terms exam.Terms
	builds.Limits
	// Jobs is how many bots are graded at once.
	Jobs int
	// Regrade lists the ids whose saved outcomes are not used.
	Regrade []string
	// Address, if set, is where Quartet is hosted. It goes in front of the feedback's links.
	Address string
}

// Result is a class's marks.
type Result struct {
	// Marks are in the order of the class list.
	Marks []Mark
	// Strays name what belongs to no student.
	Strays []string
}

// ErrNoSuchID refuses an id in Regrade.
var ErrNoSuchID = errors.New("no student has the id")

// Grade builds each student's bot, sets it the exam, and writes the results in Out. It takes up what an earlier run saved there.
// When ctx ends it stops every bot, and the outcomes so far stay saved. If only the writing fails, the marks come with the error.
func Grade(ctx context.Context, fsys fs.FS, o Options, listener classroom.Listener) (Result, error) {
	class, err := handins.ReadClass(ctx, fsys, o.HandIns, handins.Options{ClassList: o.ClassList, Out: o.Out}, listener)
	if err != nil {
		return Result{}, err
	}
	for _, id := range o.Regrade {
		if !slices.ContainsFunc(class.Students, func(s handins.Student) bool { return s.ID == id }) {
			return Result{}, fmt.Errorf("%w %s", ErrNoSuchID, textfile.Quote(id))
		}
	}
	if err := o.Check(listener); err != nil {
		return Result{}, err
	}
	release, err := folderlock.Take(o.Out)
	if err != nil {
		return Result{}, err
	}
	defer release()
	builder, err := builds.Open(o.Limits)
	if err != nil {
		return Result{}, err
	}
	defer builder.Close()

	g := grader{Options: o.withDefaults(), builder: builder, listener: listener}
	marks, err := g.markAll(ctx, class.Students)
	if err != nil {
		return Result{}, err
	}
	return Result{Marks: marks, Strays: class.Strays}, write(o.Out, marks, class.Strays, o.Address)
}

func (o Options) withDefaults() Options {
	o.Terms.Timeout = cmp.Or(o.Terms.Timeout, referee.DefaultTimeout)
	o.Terms.ConnectTimeout = cmp.Or(o.Terms.ConnectTimeout, referee.DefaultTimeout)
	o.MemoryMB = cmp.Or(o.MemoryMB, builds.DefaultMemoryMB)
	o.Jobs = cmp.Or(o.Jobs, runtime.NumCPU())
	return o
}

// grader is one call of Grade.
type grader struct {
	Options
	builder  *builds.Builder
	listener classroom.Listener
	// fixedPort is held by the bot that is using port 8000.
	fixedPort sync.Mutex
}

// candidate is a program that has yet to be examined, and the mark that waits for its outcome.
type candidate struct {
	mark    *Mark
	project builds.Project
}

func (g *grader) markAll(ctx context.Context, students []handins.Student) ([]Mark, error) {
	marks := make([]Mark, len(students))
	waiting := make(chan candidate, len(students))
	start := classroom.Progress{Stage: classroom.Grading, Total: len(students)}
	for i, student := range students {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		mark, project := Inspect(student)
		marks[i] = mark
		if mark.Status != "" {
			continue
		}
		earlier, found := g.load(student, project)
		switch {
		case !found || slices.Contains(g.Regrade, student.ID):
			waiting <- candidate{&marks[i], project}
		case earlier.Conditions != g.conditions():
			waiting <- candidate{&marks[i], project}
			start.Outdated++
		default:
			marks[i].Outcome = earlier.Outcome
			start.Saved++
		}
	}
	close(waiting)
	start.Done = len(students) - len(waiting)
	g.listener.Tell(start)
	return marks, g.settleAll(ctx, waiting, start.Done, start.Total)
}

func (g *grader) settleAll(ctx context.Context, waiting <-chan candidate, done, total int) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var counting sync.Mutex
	var workers sync.WaitGroup
	for range g.Jobs {
		workers.Go(func() {
			var search solver.Solver
			for next := range waiting {
				if err := g.settle(ctx, next.mark, next.project, &search); err != nil {
					stop(err)
					return
				}
				counting.Lock()
				done++
				g.listener.Count(classroom.Grading, done, total)
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

// settle gives a mark its outcome, and saves that. It fails only when the whole run must end.
func (g *grader) settle(ctx context.Context, mark *Mark, project builds.Project, search *solver.Solver) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	outcome, trouble := g.examine(ctx, project, search)
	if trouble == nil && outcome.Status != OK {
		trouble = g.builder.CheckMachine(ctx, project)
	}
	mark.Outcome = outcome
	if trouble != nil {
		mark.Outcome = Outcome{Status: NotGraded, Reason: trouble.Error()}
	}
	if ctx.Err() != nil || mark.Status == NotGraded {
		return context.Cause(ctx)
	}
	return g.save(mark.Student, project, mark.Outcome)
}
