// Package classroom holds what the teacher's long jobs share. The jobs are in the packages below it: botmarks and
// scriptmarks grade a class, and tournament ranks its bots. None prints, and each stops when its context ends.
package classroom

import "fmt"

// Stage is a part of a job, with its own count.
type Stage int

// The stages, and what each counts.
const (
	FindingPar Stage = iota + 1 // fields
	Building                    // bots
	Grading                     // students, or loose scripts
	Playing                     // games
	Asking                      // an exam's positions, for all bots together. The total changes as bots turn out to need fewer or more.
)

// Progress is a warning, or else how far a stage has come.
type Progress struct {
	// Warning is something that the teacher should know, and that did not stop the job.
	Warning error

	Stage       Stage
	Done, Total int
	// As a stage begins, Saved counts the results that stand from an earlier run.
	// Outdated counts those that were reached under other options, and will be replaced.
	Saved, Outdated int
}

// Listener hears of a job's progress: from any goroutine, but never from two at once. It may be nil.
type Listener func(Progress)

// Tell passes some progress on.
func (l Listener) Tell(progress Progress) {
	if l != nil {
		l(progress)
	}
}

// Count tells how far a stage has come.
func (l Listener) Count(stage Stage, done, total int) {
	l.Tell(Progress{Stage: stage, Done: done, Total: total})
}

// Warnf tells of a warning.
func (l Listener) Warnf(format string, args ...any) {
	l.Tell(Progress{Warning: fmt.Errorf(format, args...)})
}

// Keeping returns a listener that also adds each warning to a list.
func (l Listener) Keeping(warnings *[]string) Listener {
	return func(progress Progress) {
		if progress.Warning != nil {
			*warnings = append(*warnings, progress.Warning.Error())
		}
		l.Tell(progress)
	}
}
