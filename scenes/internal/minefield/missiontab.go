package minefield

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"quartet/assets"
	"quartet/engine/mines/missions"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// The sample mission is the Diamond, with a script that leaves room to do better.
const sampleName, diamondName = "Sample mission", "Diamond"

// missionTab sets puzzles, and keeps each one's script and stars.
type missionTab struct {
	*bench
	all     []missions.Mission
	current missions.Mission
	// solved is set once the script has passed, until it is changed.
	solved    bool
	cheeredAt float64
	drawing   ui.Task
}

func newMissionTab(env ui.Env) *missionTab {
	s := &missionTab{bench: newBench(env), all: designedMissions(), cheeredAt: graph.Never}
	s.onPass = s.award
	return s
}

func (s *missionTab) index(name string) int {
	return slices.IndexFunc(s.all, func(m missions.Mission) bool { return m.Name == name })
}

func (s *missionTab) sample() missions.Mission {
	sample := s.all[s.index(diamondName)]
	sample.Name, sample.Briefing = sampleName, "Watch a script clear four mines. Then write your own."
	return sample
}

func (s *missionTab) open(mission missions.Mission) {
	s.drawing.Cancel()
	chosen := s.buffer != nil // and not restored
	if chosen {
		s.Save()
	}
	s.current, s.solved = mission, false
	var script string
	ui.Restore(s.env, scriptKey+mission.Name, func(saved string) error { script = saved; return nil })
	s.load(mission.Field, cmp.Or(script, ui.Either(mission.Name == sampleName, assets.SampleScript, "")))
	s.inviting = chosen && s.buffer.String() == ""
}

// patrol opens a generated mission.
func (s *missionTab) patrol(seed uint64) {
	s.drawing.Start(s.env, func(context.Context) func() {
		mission := missions.Generate(seed)
		return func() { s.open(mission) }
	})
}

func (s *missionTab) award(score int) {
	if s.solved = true; s.current.Name == sampleName {
		return
	}
	stars := s.current.Stars(score)
	s.env.Saves().Raise(starsKey+s.current.Name, stars)
	s.env.Saves().Raise(scoreKey+s.current.Name, score)
	s.hint = fmt.Sprintf("%s: %d points, and par is %d.", [...]string{"", "One star", "Two stars", "Three stars"}[stars], score, s.current.Par)
	if stars == 1 && score == 1 {
		s.hint = "" // the result's own reason says more
	}
	if stars == 3 {
		s.cheeredAt = s.env.Stage().Now()
	}
}

func (s *missionTab) next() {
	switch i := s.index(s.current.Name); {
	case s.current.Name == sampleName:
		s.open(s.all[0])
	case i >= 0 && i+1 < len(s.all):
		s.open(s.all[i+1])
	default:
		s.patrol(s.env.Seed())
	}
}

func (s *missionTab) Build(n *graph.Node) {
	s.follow()
	s.solved = s.solved && s.transport.Passes()
	bar := topBar{title: s.current.Name, note: s.current.Briefing, stars: starsOf(s.env.Saves(), s.current), par: fmt.Sprint("Par ", s.current.Par)}
	if best, held := s.env.Saves().Record(scoreKey + s.current.Name); held && best < s.current.Par {
		bar.par += fmt.Sprint(", your best ", best)
	}
	if i := s.index(s.current.Name); i >= 0 {
		bar.title = fmt.Sprintf("%d. %s", i+1, bar.title)
	}
	bar.buttons = []ui.Button{
		{Label: "Choose…", Keys: ui.Keys("c"), OnTap: s.choose},
		{Label: "Hint", Keys: ui.Keys("h"), OnTap: func() { s.askHint(s.current.Par) }},
		{Label: "Best script", OnTap: s.showBest},
	}
	if sample := s.current.Name == sampleName; sample || s.solved {
		bar.buttons = append(bar.buttons, ui.Button{Label: ui.Either(sample, "Start", "Next"), Look: ui.Primary, Keys: ui.Keys("n"), OnTap: s.next})
		bar.stars = ui.Either(sample, -1, bar.stars)
	}
	area := n.Bounds
	bar.build(n.Child(s.current.Name, area), &area)
	s.build(n, area)
	ui.Confetti(n.Pen, area, s.cheeredAt, ui.Amber)
}

func (s *missionTab) choose() {
	seed := int(s.env.Seed())
	s.env.Show(&ui.Dialog{Title: "Missions", Width: 800, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		columns := max(1, int(r.W/160))
		rows := (len(s.all) + columns - 1) / columns
		for i, cell := range r.CutTop(float64(rows)*(52+6), ui.Pad).Grid(columns, rows, 6)[:len(s.all)] {
			s.buildCard(n, i, cell)
		}
		ui.Stepper{Label: "Endless patrol number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r.CutTop(ui.Target, 0))
		return r.Y - n.Bounds.Y
	}, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Watch the sample", OnTap: func() { s.env.Dismiss(); s.open(s.sample()); s.play() }},
			{Label: "Fly the patrol", OnTap: func() { s.env.Dismiss(); s.patrol(uint64(seed)) }},
		}
	}})
}

func (s *missionTab) buildCard(parent *graph.Node, i int, r graph.Rect) {
	mission := s.all[i]
	n := parent.Child(i, r)
	n.Behaviour = graph.Behaviour{Name: mission.Name, Focusable: true, OnTap: func() { s.env.Dismiss(); s.open(mission) }}
	p := ui.Face(n, 10, ui.Background)
	if mission.Name == s.current.Name {
		p.Outline(r, 10, 2, ui.Amber)
	}
	r = r.Inset(10, 6)
	p.Label(strconv.Itoa(i+1), r.CutLeft(20, 4), ui.Caption)
	p.Label(mission.Name, r.CutTop(22, 0), ui.Strong.Sized(14))
	drawStars(n, r.CutLeft(42, 0), starsOf(s.env.Saves(), mission))
}
