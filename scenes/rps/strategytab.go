package rps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/rps/course"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/scenes/rps/tableform"
	"quartet/sounds"
)

// strategyTab is an endless match against game-theory strategies.
type strategyTab struct {
	labTerms
	editor tableEditor
	page   int
	// tried is the mix that was last set in Try a mix.
	tried course.Twelfths
	// parts is the same for a table of other moves than hands: each is played in proportion to its own.
	parts [nash.MaxMoves]int
	// choosing is set while Other tables is open.
	choosing bool
}

func newStrategyTab(env contract.Env) *strategyTab {
	s := &strategyTab{tried: course.Twelfths{6, 3, 3}, parts: [...]int{1, 1, 1, 1, 1, 1}}
	s.editor.labTerms = &s.labTerms
	s.editor.chooser = tableform.Chooser{Window: env, Now: func() nash.Game { return s.lab().Game }, OnChoose: s.playOn}
	s.bout = newBout(env, strategiesKind, func(change session.Change) {
		s.note(change)
		if change.Opened {
			s.editor.solve()
		}
	})
	s.game.Restore()
	return s
}

// masked reports whether one strategy plays, and the player has yet to learn which.
func (s *strategyTab) masked() bool {
	return s.lab().OnlyOne && len(s.lab().Ticked) > 1 && s.game.Setup().Terms[kinds.UnmaskedTerm] == ""
}

func (s *strategyTab) tick(strategy opponents.Strategy, on bool) {
	lab := s.lab()
	lab.Ticked = slices.DeleteFunc(slices.Clone(lab.Ticked), func(one opponents.Strategy) bool { return one == strategy })
	if on {
		lab.Ticked = append(lab.Ticked, strategy)
		slices.Sort(lab.Ticked)
	}
	s.change(lab, s.locked(), false)
}

func (s *strategyTab) drawOnlyOne(on bool) {
	lab := s.lab()
	lab.OnlyOne = on
	s.change(lab, s.locked(), false)
}

// labPages are the parts of the lab. In a wide window one is beside the arena; in others each is a dialog.
var labPages = []string{"Table", "Opponent", "Mixes", "Rounds"}

func (s *strategyTab) labPage(page int) layout.Part {
	const width, height = 340, 304
	builders := []func(*graph.Node, graph.Rect){s.editor.build, s.buildOpponent, s.mixes().Build, s.buildRounds}
	needs := []float64{s.editor.height(), 0, s.mixes().Height(), 0}
	return layout.Sized(width, max(height, needs[page]), func(n *graph.Node, r graph.Rect) { builders[page](n.Child(page, r), r) })
}

func (s *strategyTab) Build(n *graph.Node) {
	view := screen{
		remark: s.why(), byUtility: true, choices: s.buildChoices, again: s.restart,
		buttons: []ui.Button{
			newMatchButton(s.restart),
			{Label: "Other tables", Keys: ui.Keys("o"), OnTap: s.showTables},
			{Label: "Try a mix", Keys: ui.Keys("x"), OnTap: s.tryMix},
		},
	}
	n.Child("paste", graph.Rect{}).OnPaste = s.editor.chooser.Paste
	if s.masked() && s.seen().Rounds > 0 {
		view.remark = "One strategy is playing. Can you tell which?"
	}
	if s.masked() {
		view.buttons = append(view.buttons, ui.Button{Label: "Guess it", Look: ui.Primary, Keys: ui.Keys("g"), OnTap: s.guess})
	}
	if ui.FormOf(n) != ui.Wide {
		for page, name := range labPages {
			view.buttons = append(view.buttons, layout.Drawer(s.env, name, name, 520, func() layout.Part { return s.labPage(page) }))
		}
		s.build(n, view)
		return
	}
	pages := layout.Sized(0, ui.Target, ui.Choice{ID: "pages", Options: labPages, Chosen: s.page, Pill: true, OnChoose: func(i int) { s.page = i }}.Build)
	zoom := ui.Either(ui.Roomy(n), 1.5, 1)
	if zoom > 1 && !s.editor.fitsFields() { // a large table needs the height
		zoom = 1.25
	}
	view.aside = layout.Column(pages, layout.Enlarged(zoom, layout.Panel(s.labPage(s.page).Growing(1))))
	s.build(n, view)
}

var strategyNotes = map[opponents.Strategy]string{
	opponents.Random: "evenly", opponents.Equilibrium: "its Nash mix", opponents.Habit: "stays on a win", opponents.CounterHabit: "beats a habit",
}

func (s *strategyTab) noteOn(strategy opponents.Strategy) string {
	if strategy == opponents.Random && len(s.lab().Moves[1]) == 3 {
		return "a third each"
	}
	return strategyNotes[strategy]
}

func (s *strategyTab) describeOpponent() string {
	var names []string
	for _, strategy := range s.lab().Ticked {
		names = append(names, strategy.String())
	}
	opponent := "Your opponent is " + cmp.Or(strings.Join(names, " or "), opponents.Random.String())
	if len(names) > 1 {
		opponent += ui.Either(s.lab().OnlyOne, ", drawn once for the match", ", drawn each round")
	}
	return opponent + "."
}

func (s *strategyTab) buildOpponent(n *graph.Node, r graph.Rect) {
	announce(n, "opponent", s.describeOpponent())
	n.Label("Each round the CPU draws one of", r.CutTop(28, 4), ui.Strong)
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	for _, strategy := range opponents.Strategies() {
		if !strategy.Suits(s.lab().Game) {
			continue
		}
		line := row()
		ui.Checkbox{Label: strategy.String(), On: slices.Contains(s.lab().Ticked, strategy), OnChange: func(on bool) { s.tick(strategy, on) }}.Build(n, line)
		line.CutLeft(148, 0)
		n.Label(s.noteOn(strategy), line.Inset(ui.Gap, 0), ui.Note.Right())
	}
	ui.Checkbox{Label: "Only one, for the whole match", On: s.lab().OnlyOne, OnChange: s.drawOnlyOne}.Build(n, row())
}

func (s *strategyTab) guess() {
	unmask := func(title string) {
		s.game.Note(kinds.UnmaskedTerm, "yes")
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

func (s *strategyTab) mixes() arena.Mixes {
	return arena.Mixes{Seen: s.seen(), Names: s.game.Names(), Equilibria: s.editor.equilibria, Shown: s.editor.shown}
}

func (s *strategyTab) buildRounds(n *graph.Node, r graph.Rect) {
	n.Label("Rounds, with each side's utility", r.CutTop(28, 4), ui.Strong)
	if s.seen().Rounds == 0 {
		n.Block("No rounds yet.", r, ui.Body.In(ui.Muted).Centred())
	}
	s.arena.History(func(i int) string {
		utilities := s.seen().Utilities(s.game.Move(i))
		return arena.Short(utilities[0]) + ", " + arena.Short(utilities[1])
	}).Build(n, r)
}
