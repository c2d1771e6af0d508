package mines

import (
	"cmp"
	"context"
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/race"
	"quartet/engine/mines/solver"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

const aboutRacing = "You and a friend each write a script for the same field, unseen. " +
	"Then both play side by side, and the higher score wins. Speed earns nothing."

// raceTab invites a friend to a race, and reviews one that is over.
type raceTab struct {
	env contract.Env
	*session.Game[race.State, race.Scripts]
	invite func()
	// lanes is nil while there is no run to show.
	lanes *lanes
	par   parFinder
	// best is the solver's run, if that has been asked for.
	best   *lane
	search task.Task
}

func newRaceTab(env contract.Env, invite func()) *raceTab {
	s := &raceTab{env: env, Game: session.NewGame(env, "mines/race", raceKind), invite: invite}
	s.OnChange = func(session.Change) { s.hideBest() }
	s.OnAdopt = func(purpose contract.Purpose) {
		s.Seek(s.Len()) // the one move holds both runs, which have controls of their own
		if s.lanes != nil && purpose != contract.Review {
			s.lanes.play()
		}
	}
	s.Restore()
	return s
}

func (s *raceTab) race() race.State { return s.After(s.Len()) }

// empty reports that no race has been opened yet.
func (s *raceTab) empty() bool { return s.Label().Origin == timeline.Own && s.Len() == 0 }

// showRuns shows how each ended.
func (s *raceTab) showRuns() {
	var all []lane
	if s.race().Over() {
		all = lanesOf(s.race(), s.LineNames())
	}
	if s.best != nil {
		all = append(all, *s.best)
	}
	s.lanes = nil
	if all != nil {
		s.lanes = newLanes(s.env, all...)
		s.lanes.showEnd()
	}
}

func (s *raceTab) hideBest() {
	s.search.Cancel()
	s.best = nil
	s.showRuns()
}

// showBest finds the solver's script, and plays it beside the racers'.
func (s *raceTab) showBest() {
	field := s.race().Field
	s.search.Start(s.env.Stage(), func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		found, err := solver.Solve(ctx, field)
		if err != nil {
			return func() { s.env.Notify(wording.Sentence(err.Error())) }
		}
		return func() {
			s.best = &lane{ui.Either(found.Proven, "The best", "The best found"), kind.Nobody, mines.Play(field, found.Script)}
			s.showRuns()
			s.lanes.play()
		}
	})
}

func (s *raceTab) bestButton() ui.Button {
	switch {
	case s.search.Running():
		return ui.Button{ID: "best", Label: "Searching…", Disabled: true}
	case s.best != nil:
		return ui.Button{ID: "best", Label: "Hide best", OnTap: s.hideBest}
	}
	return ui.Button{ID: "best", Label: "Best script", OnTap: s.showBest}
}

func (s *raceTab) Tick(seconds float64) {
	if !s.empty() {
		s.par.watch(s.env.Stage(), s.race().Field)
	}
	if s.lanes != nil {
		s.lanes.transport.Tick(seconds)
	}
}

func (s *raceTab) Build(n *graph.Node) {
	invite := ui.Button{Label: contract.InviteLabel, About: "invite a friend to a race", OnTap: s.invite}
	if s.empty() {
		buildRaceWelcome(n, invite)
		return
	}
	field := s.race().Field
	bar := topBar{
		title: cmp.Or(s.Title(), "Review"), stars: noStars, par: s.par.of(field), parless: s.par.none,
		note:    fmt.Sprintf("%s, on a field of %s.", s.outcome(), wording.Count(field.Count(), "mine")),
		buttons: []ui.Button{s.bestButton(), invite},
	}
	stage := func(n *graph.Node, r graph.Rect) { sea.BuildField(n, r, field) }
	if s.lanes != nil {
		stage, bar.buttons = s.lanes.build, append(s.lanes.buttons(n), bar.buttons...)
	}
	screen := layout.Screen{Heading: bar.part(n), Stage: stage}
	if ui.FormOf(n) == ui.Short {
		screen = layout.Screen{Stage: bar.around(layout.Fill(0, stage)).Build}
	}
	screen.Build(n)
}

func (s *raceTab) outcome() string {
	result, names := s.Loaded().ResultOf(0), s.LineNames()
	if result.Conceded != "" {
		return result.Conceded.Words(names[1-result.Leader])
	}
	return describeRace(s.race(), result, kind.Players{Names: names})
}

func buildRaceWelcome(n *graph.Node, invite ui.Button) {
	invite.Look = ui.Primary
	card := layout.Panel(layout.Column(
		layout.Sized(0, 36, func(n *graph.Node, r graph.Rect) { n.Title().Label("Race a friend", r, ui.Title.Centred()) }),
		layout.Text(aboutRacing, ui.Body.Centred()),
		layout.Text("A finished race opens here, from Your games or from a link.", ui.Note.Centred()),
		layout.Buttons(invite),
	))
	width := min(n.Bounds.W, 440)
	card.Build(n, graph.Around(n.Bounds.Centre(), width, card.Height(width)))
}
