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
	"strings"
	"sync"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/upload"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/launch"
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
	// SkipGames leaves out the games against the built-in levels, which earn no marks.
	SkipGames bool
	// Column is the title of the assignment in Canvas's class list that takes the marks. It may be empty.
	Column string
	// TakeOut has the digests of earlier downloads that were graded into Out by mistake.
	TakeOut []string
}

// Result is a class's marks.
type Result struct {
	// Marks are in the order of the class list.
	Marks []Mark
	// Strays name what belongs to no student.
	Strays []string
	// Uploads are the paths of the files that were written for the course site.
	Uploads []string
}

// ErrNoSuchID refuses an id in Regrade.
var ErrNoSuchID = errors.New("no student has the id")

// ErrGamesCutShort comes with marks that are complete and written.
var ErrGamesCutShort = errors.New("the games after the marks were not all played")

// Grade builds each student's bot, sets it the exam, and writes the results in Out. Only then do the bots play their games.
// It takes up what an earlier run saved there.
// When ctx ends it stops every bot, and the answers so far stay saved. If only the writing fails, the marks come with the error.
func Grade(ctx context.Context, fsys fs.FS, o Options, caller classroom.Listener) (Result, error) {
	kept := markfolder.Summary{Full: fullMarks}
	listener := caller.Keeping(&kept.Warnings)
	class, err := handins.ReadClass(ctx, fsys, o.HandIns, handins.Options{ClassList: o.ClassList, Out: o.Out}, listener)
	if err != nil {
		return Result{}, err
	}
	form, err := upload.Prepare(class.List, o.Column, usualColumn)
	if err != nil {
		return Result{}, err
	}
	if err := o.Check(listener); err != nil {
		return Result{}, err
	}
	folder, err := markfolder.Take(o.Out, markfolder.Purpose{Job: markfolder.Bots}, listener)
	if err != nil {
		return Result{}, err
	}
	defer folder.Release()
	if err := folder.TakeOut(o.TakeOut); err != nil {
		return Result{}, err
	}
	entries, err := folder.Join(class, fsys, o.HandIns, builds.HasBot)
	if err != nil {
		return Result{}, err
	}
	for _, id := range o.Regrade {
		if !slices.ContainsFunc(entries, func(e *markfolder.Entry) bool { return e.Student.ID == id }) {
			return Result{}, fmt.Errorf("%w %s", ErrNoSuchID, textfile.Quote(id))
		}
	}
	class.Students = studentsOf(entries)
	if err := errors.Join(folder.Save(), folder.KeepRecipe(o.recipe())); err != nil {
		return Result{}, err
	}
	paper, err := paperOf(ctx, o.Out, listener)
	if err != nil {
		return Result{}, err
	}
	builder, err := builds.Open(o.Limits)
	if err != nil {
		return Result{}, err
	}
	defer builder.Close()

	g := grader{Options: o.withDefaults(), paper: paper, builder: builder, listener: listener, tally: tally{listener: listener}}
	marks, candidates, err := g.markAll(ctx, class.Students)
	if err != nil {
		return Result{}, err
	}
	g.settleEntries(folder, entries, marks)
	result := Result{Marks: marks, Strays: class.Strays}
	err = folder.Write(func() (err error) {
		if err := write(o.Out, marks, class.Strays, o.Address); err != nil {
			return err
		}
		result.Uploads, err = form.Write(o.Out, returned(marks), fullMarks, caller.Keeping(&kept.UploadWarnings))
		return err
	})
	if err != nil {
		return result, err
	}
	kept.Rows = rowsOf(marks)
	if err := folder.KeepSummary(kept, result.Uploads); err != nil {
		return result, err
	}
	if err := g.playGames(ctx, candidates); err != nil {
		return result, fmt.Errorf("%w: %w", ErrGamesCutShort, err)
	}
	return result, form.WriteFeedback(o.Out, returned(marks)) // the pages now have the games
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
	paper    exam.Paper
	tally    tally
	builder  *builds.Builder
	listener classroom.Listener
	// fixedPort is held by the bot that is using port 8000.
	fixedPort sync.Mutex
}

// candidate is a student's program, and its mark.
type candidate struct {
	mark    *Mark
	project builds.Project
	// program is set once it has been built.
	program launch.Program
	// journal and positionsLeft are for a program that has yet to be examined.
	journal       *journal
	positionsLeft int
}

// markAll also returns the candidates: those students who have a program.
func (g *grader) markAll(ctx context.Context, students []handins.Student) ([]Mark, []*candidate, error) {
	marks := make([]Mark, len(students))
	var candidates, waiting []*candidate
	start := classroom.Progress{Stage: classroom.Grading, Total: len(students)}
	for i, student := range students {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		mark, project := Inspect(student)
		marks[i] = mark
		if mark.Status != "" {
			continue
		}
		c := &candidate{mark: &marks[i], project: project}
		candidates = append(candidates, c)
		earlier, found := g.load(student, project)
		switch {
		case !found || slices.Contains(g.Regrade, student.ID):
			waiting = append(waiting, c)
		case earlier.Conditions != g.conditions():
			waiting = append(waiting, c)
			start.Outdated++
		default:
			marks[i].Outcome = earlier.Outcome
			start.Saved++
		}
	}
	start.Done = len(students) - len(waiting)
	g.listener.Tell(start)
	g.tally.students = start
	for _, c := range waiting {
		if err := g.resume(c); err != nil {
			return nil, nil, err
		}
	}
	if err := g.forEach(ctx, waiting, g.settle); err != nil {
		return nil, nil, err
	}
	return marks, candidates, g.shareInTeams(slices.Concat(waiting, candidates))
}

// resume finds how far an interrupted run got with a bot. One that is to be regraded starts again.
func (g *grader) resume(c *candidate) error {
	path := strings.TrimSuffix(g.savedPath(c.mark.Student), ".json") + ".answers"
	c.journal = openJournal(path, c.project.Fingerprint()+", "+g.conditions())
	if slices.Contains(g.Regrade, c.mark.ID) {
		if err := c.journal.discard(); err != nil {
			return err
		}
	}
	c.positionsLeft = max(0, exam.Length-len(c.journal.entries))
	g.tally.positions.Total += c.positionsLeft
	return nil
}

// forEach works on Jobs candidates at once, until the first error.
func (g *grader) forEach(ctx context.Context, candidates []*candidate, work func(context.Context, *candidate, *solver.Solver) error) error {
	waiting := make(chan *candidate, len(candidates))
	for _, c := range candidates {
		waiting <- c
	}
	close(waiting)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var workers sync.WaitGroup
	for range g.Jobs {
		workers.Go(func() {
			var search solver.Solver
			for c := range waiting {
				if ctx.Err() != nil {
					return
				}
				if err := work(ctx, c, &search); err != nil {
					stop(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

// settle gives a mark its outcome, and saves that. It fails only when the whole run must end.
func (g *grader) settle(ctx context.Context, c *candidate, search *solver.Solver) error {
	outcome, trouble := g.examine(ctx, c, search)
	if trouble == nil && outcome.Status != OK {
		trouble = g.builder.CheckMachine(ctx, c.project)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	defer g.tally.graded(c)
	if trouble != nil {
		c.mark.Outcome = Outcome{Status: NotGraded, Reason: trouble.Error()}
		return nil
	}
	c.mark.Outcome = outcome
	if err := g.save(c.mark.Student, c.project, outcome); err != nil {
		return err
	}
	return c.journal.discard()
}
