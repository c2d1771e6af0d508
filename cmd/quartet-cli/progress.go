package main

import (
	"fmt"
	"os"
	"time"

	"quartet/engine/classroom"

	"github.com/schollz/progressbar/v3"
)

// progress shows on stderr how far a job has come, once it has taken long enough to wonder.
type progress struct {
	what  string
	total int64 // -1 when it is not known
	due   time.Time
	bar   *progressbar.ProgressBar
	// began is when the count was first set, and first what it was then: what an earlier run did says nothing of the pace.
	began time.Time
	first int64
}

func newProgress(what string, total int64) *progress {
	return &progress{what: what, total: total, due: time.Now().Add(time.Second)}
}

func (p *progress) set(done int64) {
	if p.began.IsZero() {
		p.began, p.first = time.Now(), done
	}
	if time.Now().Before(p.due) {
		return
	}
	what := p.what + classroom.TimeLeft(time.Since(p.began), done-p.first, p.total-done)
	if !isTerminal(os.Stderr) { // a log gets a plain line now and then
		p.due = time.Now().Add(5 * time.Second)
		if p.total < 0 {
			fmt.Fprintln(os.Stderr, done, what)
		} else {
			fmt.Fprintln(os.Stderr, done, "of", p.total, what)
		}
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetPredictTime(false),
			progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	p.due = time.Now().Add(100 * time.Millisecond)
	p.bar.ChangeMax64(p.total)
	p.bar.Describe(what)
	_ = p.bar.Set64(done) // the job matters more than its bar
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// stageBar prints the warnings of a classroom job, and the progress of those stages that it has words for.
type stageBar struct {
	counted map[classroom.Stage]string
	stage   classroom.Stage
	shown   *progress
}

func (b *stageBar) show(p classroom.Progress) {
	if p.Warning != nil {
		warnf("%v", advised(p.Warning))
		return
	}
	what, counted := b.counted[p.Stage]
	if !counted {
		return
	}
	if p.Stage != b.stage {
		b.clear()
		b.stage, b.shown = p.Stage, newProgress(what, int64(p.Total))
	}
	b.shown.total = int64(p.Total)
	b.shown.set(int64(p.Done))
}

func (b *stageBar) clear() {
	if b.shown != nil {
		b.shown.clear()
	}
}
