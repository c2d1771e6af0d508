package mines

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/mines/course"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/missions"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// missionTab sets puzzles, and keeps each one's script and stars.
type missionTab struct {
	*workbench
	*session.Editor[kinds.Plan]
	// solved is the run of the player's own that has been seen to pass, and stars are what it earned.
	solved     *mines.Run
	stars      int
	passedAt   float64
	generating task.Task
	// shortfall says why the sample is under par, once explaining has found that.
	shortfall  string
	explaining task.Task
	// onwards leads on from a stop of the journey.
	onwards func(id string) (ui.Button, bool)
	// onLearn opens the first lesson.
	onLearn func()
}

func newMissionTab(env contract.Env) *missionTab {
	s := &missionTab{}
	s.workbench, s.Editor = newSavedWorkbench(env, "mines/mission", kinds.Mission)
	s.onPass = s.award
	s.onBest = func(script mines.Script) { s.Now().NoteShown(env.Library(), env.Today(), script) }
	s.OnAdopt = func(purpose contract.Purpose) {
		s.generating.Cancel()
		if purpose == contract.Replay {
			s.play()
		}
	}
	s.Restore()
	s.WhenReady(s.welcome)
	return s
}

// welcome plays the sample as it ships.
func (s *missionTab) welcome() {
	if now := s.Now(); now.IsSample() && now.Untouched {
		s.play()
	}
}

func (s *missionTab) open(mission missions.Mission) {
	s.generating.Cancel()
	first := kinds.ForMission(mission)
	s.Open(first.MissionEntry(), first, func() {
		s.welcome()
		if s.Now().Script == "" {
			s.invited = s.buffer
		}
	})
}

// generate opens a mission that takes a moment to make.
func (s *missionTab) generate(create func() missions.Mission) {
	s.generating.Start(s.env.Stage(), func(context.Context) func() {
		mission := create()
		return func() { s.open(mission) }
	})
}

func (s *missionTab) patrol(seed uint64) {
	s.generate(func() missions.Mission { return missions.Generate(seed) })
}

func (s *missionTab) openDaily(day daily.Day) {
	s.env.Turn(missionsID)
	s.generate(func() missions.Mission { return missions.OfDay(day, day.Level()) })
}

func (s *missionTab) unit() challenge.Unit { return course.Unit(s.Now().Mission) }

func (s *missionTab) attempt() challenge.Attempt { return course.Scripting{Plan: s.Now()} }

func (s *missionTab) askHint() {
	s.viewOwn()
	attempt := s.attempt()
	s.consult(func(ctx context.Context) (func(), error) {
		hint, err := attempt.Hint(ctx, 0)
		return func() {
			s.hint, s.hinted = hint.Text, strings.Count(hint.Answer, "\n") // the answer ends with that step
			if s.onBoard() {
				s.goToStep(s.hinted)
			}
		}, err
	})
}

// askBest asks first where seeing the script could cost stars.
func (s *missionTab) askBest() {
	records := s.env.Library()
	if s.unit().Stars(records) == challenge.MostStars || s.Now().WasShown(records, s.env.Today()) {
		s.showBest()
		return
	}
	field := s.Now().Field
	const cost = "Once you have seen it, the same script earns no stars on this field today or tomorrow, " +
		"and there may be no other way to par. A hint costs nothing."
	ui.Confirm(s.env, "See the best script?", cost, "Show it", func() {
		if !s.Loading() && s.Now().Field.OneLine() == field.OneLine() { // another window may have opened another mission
			s.showBest()
		}
	})
}

// award answers a pass that has come on the screen.
func (s *missionTab) award() {
	now, verdict := s.Now(), s.attempt().Verdict()
	s.passedAt = s.env.Stage().Now()
	author := now.Author(s.env.Library(), s.env.Today())
	s.unit().Grant(s.env.Library(), author, verdict, 0)
	switch reason := library.Withheld(author); {
	case now.Origin() == timeline.Sample && now.Untouched: // nobody expects stars for watching
		s.explainSample()
	case author == timeline.Solver && !now.BySolver:
		s.hint = "A copy of the solver's script earns no stars. A different one does."
	case reason != "":
		s.hint = "It passes, but earns no stars: " + reason + "."
	default:
		s.hint = cmp.Or(verdict.Text, s.hint)
		s.solved, s.stars = s.transport.Run, s.unit().Worth(verdict, 0)
		s.soundStars()
	}
}

func (s *missionTab) next() {
	switch now := s.Now(); {
	case now.Mission.Day != "":
		s.env.DayButton(now.Mission.Day, course.Mines.Game).OnTap()
	case now.IsSample():
		s.open(missions.Designed()[0])
	default:
		s.patrol(s.env.Seed())
	}
}

func (s *missionTab) Build(n *graph.Node) {
	now, records := s.Now(), s.env.Library()
	mission := now.Mission
	bar := topBar{title: mission.Title, note: mission.Briefing, stars: s.unit().Stars(records), par: fmt.Sprint("Par ", mission.Par)}
	if best, held := kinds.BestScore.Best(records, mission.ID); held && best < mission.Par {
		bar.par += fmt.Sprint(", your best ", best)
	}
	if place := missions.Place(mission.ID); place >= 0 {
		bar.title = fmt.Sprintf("%d. %s", place+1, mission.Title)
	}
	switch {
	case now.BySolver:
		bar.note = "This script began as the solver's, so it earns no stars."
	case mission.Day != "" && mission.Day != s.env.Today():
		bar.note = "Not today's field: a pass counts for " + mission.Day.Spoken() + "."
	}
	bar.buttons = []ui.Button{
		{Label: "Choose…", Keys: ui.Keys("c"), OnTap: s.choose},
		{Label: "Hint", Keys: ui.Keys("h"), OnTap: s.askHint},
	}
	switch {
	case now.BySolver && !now.IsSample():
		bar.buttons = append(bar.buttons, ui.Button{Label: "My script", OnTap: func() { s.open(mission) }})
	case mission.Day == "" || bar.stars > 0: // the day's answer is not to be spoilt
		bar.buttons = append(bar.buttons, s.bestButton(s.askBest))
	}
	if now.IsSample() {
		bar.stars = noStars
		bar.buttons = append(bar.buttons, ui.Button{Label: "Start", Keys: ui.Keys("n"), OnTap: s.next})
	} else if s.solved == s.transport.Run {
		bar.buttons = append(bar.buttons, ui.Button{Label: "Next", Keys: ui.Keys("n"), OnTap: s.nextButton().OnTap})
	}
	s.build(n, bar, s.result())
}

// Tick is the workbench's, and not the editor's.
func (s *missionTab) Tick(seconds float64) { s.workbench.Tick(seconds) }
