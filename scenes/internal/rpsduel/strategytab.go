package rpsduel

import (
	"fmt"
	"slices"

	"quartet/engine/rps/opponents"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// strategyTab is an endless match against game-theory strategies.
type strategyTab struct {
	terms
	editor tableEditor
	page   int
}

func newStrategyTab(env contract.Env) *strategyTab {
	s := &strategyTab{}
	s.editor.terms = &s.terms
	s.bout = newBout(env, strategiesBook, func(change session.Change) {
		if s.note(change); change.Opened {
			s.editor.solve()
		}
	})
	s.byUtility = true
	s.game.Restore()
	return s
}

func (s *strategyTab) masked() bool {
	return s.lab().OnlyOne && len(s.lab().Ticked) > 1 && s.game.Setup().Terms[unmaskedTerm] == ""
}

func (s *strategyTab) tick(strategy opponents.Strategy, on bool) {
	lab := s.lab()
	lab.Ticked = slices.DeleteFunc(opponents.Strategies(), func(one opponents.Strategy) bool {
		return ui.Either(one == strategy, !on, !slices.Contains(lab.Ticked, one))
	})
	s.change(lab, s.locked(), false)
}

func (s *strategyTab) drawOnlyOne(on bool) {
	lab := s.lab()
	lab.OnlyOne = on
	s.change(lab, s.locked(), false)
}

func (s *strategyTab) Build(n *graph.Node) {
	pages := []func(*graph.Node, graph.Rect){s.editor.build, s.buildOpponent, s.buildMixes, s.buildRounds}
	allFit := n.Bounds.W >= 1160 && n.Bounds.H >= 620
	arena, choices, side := layOut(n, ui.Either(allFit, 744.0, 376), 360)
	s.buildArena(n, arena, ui.Either(s.masked() && s.seen().Rounds > 0, "One strategy is playing. Can you tell which?", s.why()))
	s.buildChoices(n, choices)
	if allFit {
		for i, r := range side.Grid(2, 2, ui.Gap) {
			r.W += ui.Either(i%2 == 0, 40.0, -40)
			pages[i](n.Child(i, r), r.Moved(graph.P(float64(i%2)*40, 0)))
		}
		return
	}
	ui.Choice{ID: "pages", Options: []string{"Table", "Opponent", "Mixes", "Rounds"}, Chosen: s.page, Bare: true, OnChoose: func(i int) { s.page = i }}.
		Build(n, side.CutTop(ui.Target, 0))
	pages[s.page](n.Child(s.page, side), side)
}

func (s *strategyTab) buildOpponent(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "Each round the CPU draws one of")
	row := func() graph.Rect { return r.CutTop(ui.Target, 0).Inset(-ui.Gap, 0) }
	for _, strategy := range opponents.Strategies() {
		line := row()
		ui.Checkbox{Label: strategy.String(), On: slices.Contains(s.lab().Ticked, strategy), OnChange: func(on bool) { s.tick(strategy, on) }}.Build(n, line)
		line.CutLeft(148, 0)
		n.Label([...]string{"a third each", "its Nash mix", "stays on a win", "beats a habit"}[strategy], line.Inset(ui.Gap, 0), ui.Note.Right())
	}
	ui.Checkbox{Label: "Only one, for the whole match", On: s.lab().OnlyOne, OnChange: s.drawOnlyOne}.Build(n, row())
	ui.Row(n, r.CutTop(ui.Target, 0).Moved(graph.P(0, 2)),
		ui.Button{Label: "Guess it", Look: ui.Primary, Keys: ui.Keys("g"), Disabled: !s.masked(), OnTap: s.guess},
		ui.Button{Label: "New match", Keys: ui.Keys("n"), OnTap: s.restart},
	)
}

func (s *strategyTab) guess() {
	unmask := func(title string) {
		s.game.Note(unmaskedTerm, "yes")
		s.env.Dismiss()
		s.env.Notify(fmt.Sprintf("%sIt is %v.", title, s.seen().Drawn()))
	}
	s.env.Show(&ui.Dialog{Title: "Which is playing?", Width: 360, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		for _, strategy := range s.lab().Ticked {
			right := strategy == s.seen().Drawn()
			ui.Button{Label: strategy.String(), OnTap: func() {
				s.env.Play(ui.Either(right, sounds.Victory, sounds.Defeat))
				unmask(ui.Either(right, "Right! ", "No. "))
			}}.Build(n, r.CutTop(ui.Target, ui.Gap))
		}
		ui.Button{Label: "Just tell me", Look: ui.Quiet, OnTap: func() { unmask("") }}.Build(n, r.CutTop(ui.Target, 0))
		return r.Y - n.Bounds.Y
	}})
}

func (s *strategyTab) buildRounds(n *graph.Node, panel graph.Rect) {
	s.buildHistory(n, ui.Panel(n.Pen, panel, "Rounds, with each side's utility"), func(i int) string {
		utilities := s.seen().Utilities(s.game.Move(i))
		return short(utilities[0]) + ", " + short(utilities[1])
	})
}
