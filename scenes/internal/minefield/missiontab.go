package minefield

import (
	"context"
	"fmt"
	"strconv"

	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/timeline"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/library"
	"quartet/scenes/internal/task"
	"quartet/scenes/internal/ui"
)

// missionTab sets puzzles, and keeps each one's script and stars.
type missionTab struct {
	*bench
	// solved is the run of the player's own that has been seen to pass.
	solved    *mines.Run
	cheeredAt float64
	drawing   task.Task
}

func newMissionTab(env contract.Env) *missionTab {
	s := &missionTab{bench: newBench(env, "mines/mission", missionFormat), cheeredAt: graph.Never}
	s.onPass = s.award
	s.OnAdopt = func(purpose contract.Purpose) {
		if s.drawing.Cancel(); purpose == contract.Replay {
			s.play()
		}
	}
	s.Restore()
	s.WhenReady(s.welcome)
	return s
}

// welcome plays the sample as it ships.
func (s *missionTab) welcome() {
	if now := s.Now(); now.Name == sampleName && now.untouched {
		s.play()
	}
}

func (s *missionTab) open(mission missions.Mission) {
	s.drawing.Cancel()
	id, first := firstSheet(mission)
	s.Open(id, first, func() {
		if s.welcome(); s.Now().script == "" {
			s.invited = s.buffer
		}
	})
}

// patrol opens a generated mission.
func (s *missionTab) patrol(seed uint64) {
	s.drawing.Start(s.env.Stage(), func(context.Context) func() {
		mission := missions.Generate(seed)
		return func() { s.open(mission) }
	})
}

func (s *missionTab) award(score int) {
	now, records := s.Now(), s.env.Library()
	stars, starsBefore := now.Stars(score), starsOf(records, now.Mission)
	records.Grant(now.origin(), bestStars.Claim(now.Name, stars), bestScore.Claim(now.Name, score))
	switch reason := library.Withheld(now.origin()); {
	case now.origin() == timeline.Sample && now.untouched: // nobody expects stars for watching
		return
	case reason != "":
		s.hint = "It passes, but earns no stars: " + reason + "."
		return
	case score > 1: // for 1, the result's own reason says more
		s.hint = fmt.Sprintf("%s: %d points, and par is %d.", [...]string{"", "One star", "Two stars", "Three stars"}[stars], score, now.Par)
	}
	if s.solved = s.transport.Run; stars == 3 && starsBefore < 3 {
		s.cheeredAt = s.env.Stage().Now()
	}
}

func (s *missionTab) next() {
	name, all := s.Now().Name, designedMissions()
	switch i := indexOf(name); {
	case name == sampleName:
		s.open(all[0])
	case i >= 0 && i+1 < len(all):
		s.open(all[i+1])
	default:
		s.patrol(s.env.Seed())
	}
}

func (s *missionTab) Build(n *graph.Node) {
	now, records := s.Now(), s.env.Library()
	bar := topBar{title: now.Name, note: now.Briefing, stars: starsOf(records, now.Mission), par: fmt.Sprint("Par ", now.Par)}
	if best, held := bestScore.Best(records, now.Name); held && best < now.Par {
		bar.par += fmt.Sprint(", your best ", best)
	}
	if i := indexOf(now.Name); i >= 0 {
		bar.title = fmt.Sprintf("%d. %s", i+1, bar.title)
	}
	if now.bySolver {
		bar.note = "This script is from the solver, so it earns no stars."
	}
	bar.buttons = []ui.Button{
		{Label: "Choose…", Keys: ui.Keys("c"), OnTap: s.choose},
		{Label: "Hint", Keys: ui.Keys("h"), OnTap: s.askHint},
		s.scriptButton(func() {}),
	}
	if sample := now.Name == sampleName; sample || s.solved == s.transport.Run {
		bar.buttons = append(bar.buttons, ui.Button{Label: ui.Either(sample, "Start", "Next"), Look: ui.Primary, Keys: ui.Keys("n"), OnTap: s.next})
		bar.stars = ui.Either(sample, -1, bar.stars)
	}
	area := n.Bounds
	bar.build(n.Child(now.Name, area), &area)
	s.build(n, area)
	ui.Confetti(n.Pen, area, s.cheeredAt, ui.Amber)
}

func (s *missionTab) choose() {
	seed := int(s.env.Seed())
	s.env.Show(&ui.Dialog{Title: "Missions", Width: 800, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		columns := max(1, int(r.W/160))
		rows := (len(designedMissions()) + columns - 1) / columns
		for i, cell := range r.CutTop(float64(rows)*(52+6), ui.Pad).Grid(columns, rows, 6)[:len(designedMissions())] {
			s.buildCard(n, i, cell)
		}
		ui.Stepper{Label: "Endless patrol number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r.CutTop(ui.Target, 0))
		return r.Y - n.Bounds.Y
	}, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Watch the sample", OnTap: func() { s.env.Dismiss(); s.open(sampleMission()) }},
			{Label: "Fly the patrol", OnTap: func() { s.env.Dismiss(); s.patrol(uint64(seed)) }},
		}
	}})
}

func (s *missionTab) buildCard(parent *graph.Node, i int, r graph.Rect) {
	mission := designedMissions()[i]
	n := parent.Child(i, r)
	n.Behaviour = graph.Behaviour{Name: mission.Name, Focusable: true, OnTap: func() { s.env.Dismiss(); s.open(mission) }}
	p := ui.Face(n, 10, ui.Background)
	if mission.Name == s.Now().Name {
		p.Outline(r, 10, 2, ui.Amber)
	}
	r = r.Inset(10, 6)
	p.Label(strconv.Itoa(i+1), r.CutLeft(20, 4), ui.Caption)
	p.Label(mission.Name, r.CutTop(22, 0), ui.Strong.Sized(14))
	drawStars(n, r.CutLeft(42, 0), starsOf(s.env.Library(), mission))
}
