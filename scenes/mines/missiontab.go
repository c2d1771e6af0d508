package mines

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// missionTab sets puzzles, and keeps each one's script and stars.
type missionTab struct {
	*bench
	// solved is the run of the player's own that has been seen to pass.
	solved   *mines.Run
	passedAt float64
	drawing  task.Task
}

func newMissionTab(env contract.Env) *missionTab {
	s := &missionTab{bench: newBench(env, "mines/mission", missionFormat)}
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

// generate opens a mission that takes a moment to make.
func (s *missionTab) generate(draw func() missions.Mission) {
	s.drawing.Start(s.env.Stage(), func(context.Context) func() {
		mission := draw()
		return func() { s.open(mission) }
	})
}

func (s *missionTab) patrol(seed uint64) {
	s.generate(func() missions.Mission { return missions.Generate(seed) })
}

// dailyName and a date are the name of that day's challenge.
const dailyName = "Challenge of "

func (s *missionTab) openDaily(day daily.Day) {
	s.env.Turn("Missions")
	s.generate(func() missions.Mission {
		mission := missions.Generate(day.Seed())
		mission.Name, mission.Briefing = dailyName+string(day), "Any pass counts for Today's four. Par earns three stars."
		return mission
	})
}

// day reports whether the mission is a day's challenge, and which day's.
func (s *missionTab) day() (daily.Day, bool) {
	return daily.Parse(strings.TrimPrefix(s.Now().Name, dailyName))
}

func (s *missionTab) award(score int) {
	now, records := s.Now(), s.env.Library()
	stars := now.Stars(score)
	s.passedAt = s.env.Stage().Now()
	records.Grant(now.origin(), bestStars.Claim(now.Name, stars), bestScore.Claim(now.Name, score))
	if day, isDaily := s.day(); isDaily {
		records.Grant(now.origin(), daily.Claim(day, course.Game, stars))
	}
	switch reason := library.Withheld(now.origin()); {
	case now.origin() == timeline.Sample && now.untouched: // nobody expects stars for watching
		return
	case reason != "":
		s.hint = "It passes, but earns no stars: " + reason + "."
		return
	case score > 1: // for 1, the result's own reason says more
		s.hint = fmt.Sprintf("%s: %d points, and par is %d.", [...]string{"", "One star", "Two stars", "Three stars"}[stars], score, now.Par)
	}
	s.solved = s.transport.Run
	s.soundStars(stars)
}

func (s *missionTab) next() {
	name, all := s.Now().Name, designedMissions()
	_, isDaily := s.day()
	switch i := indexOf(name); {
	case isDaily:
		s.env.ShowToday()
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
	}
	if _, isDaily := s.day(); !isDaily || bar.stars > 0 { // one tap should not spoil the day's answer
		bar.buttons = append(bar.buttons, s.scriptButton(func() {}))
	}
	if sample := now.Name == sampleName; sample || s.solved == s.transport.Run {
		bar.buttons = append(bar.buttons, ui.Button{Label: ui.Either(sample, "Start", "Next"), Keys: ui.Keys("n"), OnTap: s.next})
		bar.stars = ui.Either(sample, -1, bar.stars)
	}
	s.build(n, bar, s.buildResult)
}
