package grading

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"quartet/engine/classroom"
	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/botmarks"
	"quartet/engine/triangles/launch"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// job is grading or a tournament, which goes on whatever is on the screen.
type job struct {
	folder       string
	isTournament bool
	work         task.Task
	stop         context.CancelFunc
	ended        chan struct{}
	step         atomic.Pointer[step]
	stopping     bool
	// outcome is empty unless it ended badly, or was stopped. warnings are those that the folder does not keep.
	outcome  string
	warnings []string
}

// step is how far a job has come.
type step struct {
	words string
	share float64
}

// canConfine is replaced by tests.
var canConfine = launch.CanConfine

// withConsent calls run, at once if bots can be confined, and otherwise only if the teacher accepts the risk.
func (t *Tab) withConsent(run func(unconfined bool)) {
	err := canConfine()
	if err == nil {
		run(false)
		return
	}
	risk := "A bot is a program that a student wrote. This computer cannot fence the bots in: " + err.Error() + ".\n\n" +
		"They could read, change or send anything that you can, your files and the marks included. " +
		"Go on only in a spare account or a virtual machine, or if you trust every student."
	ui.Confirm(t.env, "Run the bots unprotected?", risk, "Run them anyway", func() { run(true) })
}

func (t *Tab) busy() bool                   { return t.job != nil && t.job.work.Running() }
func (t *Tab) runningIn(folder string) bool { return t.busy() && t.job.folder == folder }

// busyWords says why no other job can start. It is empty if one can.
func (t *Tab) busyWords() string {
	if !t.busy() {
		return ""
	}
	return fmt.Sprintf("“%s” is at work. Wait for it, or stop it.", filepath.Base(t.job.folder))
}

func (t *Tab) start(j *job, run func(context.Context, classroom.Listener) error) {
	// The task is never cancelled, so that a stopped job counts as running until its bots have gone and its folder is free.
	ctx, stop := context.WithCancel(context.Background())
	j.stop, j.ended, t.job = stop, make(chan struct{}), j
	j.step.Store(&step{words: "Getting ready…"})
	stage := t.env.Stage()
	j.work.Start(stage, func(context.Context) func() {
		defer close(j.ended)
		defer stop()
		m := meter{job: j, onMarks: func() { stage.Post(func() { t.reread(j.folder) }) }}
		err := run(ctx, func(p classroom.Progress) {
			m.hear(p)
			stage.Post(stage.Invalidate)
		})
		marks, unread := assignment.Open(j.folder)
		outcome := j.outcomeOf(cmp.Or(err, unread), ctx.Err() != nil)
		return func() {
			j.outcome, j.warnings = outcome, m.warnings
			t.ended(j, marks)
		}
	})
}

func (j *job) outcomeOf(err error, stopped bool) string {
	switch {
	case err == nil:
		return ""
	case !stopped:
		return explain(err)
	case j.isTournament:
		return "Stopped. The finished games are saved, and the tournament goes on from there when you run it again."
	case errors.Is(err, botmarks.ErrGamesCutShort):
		return "Stopped. The marks are complete. Grade again plays the rest of the games for the students' pages."
	}
	return "Stopped. Grade again goes on from what was saved."
}

func (t *Tab) ended(j *job, marks assignment.Marks) {
	if page, shown := t.page.(*marksPage); shown && page.marks.Path == j.folder && marks.Path != "" {
		page.reading.Cancel()
		page.marks = marks
	}
	t.relist()
	name := filepath.Base(j.folder)
	switch {
	case j.stopping:
	case j.outcome != "":
		t.env.Notify(fmt.Sprintf("“%s” did not finish. Teach says why, under Grading.", name))
	case j.isTournament:
		t.env.Notify(fmt.Sprintf("The tournament of “%s” is over.", name))
	default:
		t.env.Notify(fmt.Sprintf("The marks of “%s” are ready.", name))
	}
	t.env.Stage().Invalidate()
}

// reread shows the marks that a job has written while it goes on.
func (t *Tab) reread(folder string) {
	page, shown := t.page.(*marksPage)
	if !shown || page.marks.Path != folder {
		return
	}
	page.reading.Start(t.env.Stage(), func(context.Context) func() {
		marks, err := assignment.Open(folder)
		return func() {
			if err == nil { // and else the job's end tells of it
				page.marks = marks
			}
		}
	})
}

// Close implements contract.Closer. It waits for the bots to go, and for their temporary folders to be removed.
func (t *Tab) Close() {
	if t.busy() {
		t.job.stop()
		<-t.job.ended
	}
}

// progress is the bar of a running job, and Stop.
func (j *job) progress() layout.Part {
	now := *j.step.Load()
	if j.stopping {
		now.words = "Stopping…"
	}
	bar := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Progress(n, r, now.words, now.share) })
	return beside(bar, ui.Button{Label: "Stop", Disabled: j.stopping, OnTap: func() {
		j.stopping = true
		j.stop()
	}})
}
