package grading

import (
	"fmt"
	"time"

	"quartet/engine/classroom"
)

// meter turns a job's progress into words. It runs off the game loop.
type meter struct {
	job *job
	// onMarks is told when the marks have been written, and only the games are to come.
	onMarks  func()
	warnings []string

	stage classroom.Stage
	// began is when the stage did, and first its count then: what an earlier run did says nothing of the pace.
	began time.Time
	first int
}

var counted = map[classroom.Stage]string{
	classroom.FindingPar: "fields solved for par",
	classroom.Building:   "bots built",
	classroom.Grading:    "students graded",
	classroom.Asking:     "positions asked",
	classroom.Playing:    "games played",
}

func (m *meter) hear(p classroom.Progress) {
	pastMarks := !m.job.isTournament && m.stage == classroom.Playing
	switch {
	case p.Warning != nil:
		if m.job.isTournament || pastMarks {
			m.warnings = append(m.warnings, p.Warning.Error())
		}
		return
	case p.Total == 0, p.Stage == classroom.Grading && m.stage == classroom.Asking: // positions are the finer count
		return
	case p.Stage != m.stage:
		m.stage, m.began, m.first = p.Stage, time.Now(), p.Done
		if p.Stage == classroom.Playing && !m.job.isTournament {
			m.onMarks()
		}
	}
	words := fmt.Sprintf("%d of %d %s", p.Done, p.Total, counted[p.Stage])
	if p.Stage == classroom.Playing && !m.job.isTournament {
		words = "Marks ready; " + words + " for the pages"
	}
	words += classroom.TimeLeft(time.Since(m.began), int64(p.Done-m.first), int64(p.Total-p.Done))
	m.job.step.Store(&step{words, float64(p.Done) / float64(p.Total)})
}
