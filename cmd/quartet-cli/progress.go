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
}

func newProgress(what string, total int64) *progress {
	return &progress{what: what, total: total, due: time.Now().Add(time.Second)}
}

func (p *progress) set(done int64) {
	if time.Now().Before(p.due) {
		return
	}
	if !isTerminal(os.Stderr) { // a log gets a plain line now and then
		p.due = time.Now().Add(5 * time.Second)
		if p.total < 0 {
			fmt.Fprintln(os.Stderr, done, p.what)
		} else {
			fmt.Fprintln(os.Stderr, done, "of", p.total, p.what)
		}
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(p.total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(p.what),
			progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	p.due = time.Now().Add(100 * time.Millisecond)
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
	b.shown.set(int64(p.Done))
}

func (b *stageBar) clear() {
	if b.shown != nil {
		b.shown.clear()
	}
}
