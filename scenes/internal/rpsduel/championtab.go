package rpsduel

import (
	"cmp"

	"quartet/engine/rps/duel"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// championTab is a match against the opponent that learns.
type championTab struct{ *bout }

func newChampionTab(env contract.Env) championTab {
	s := championTab{newBout(env, championBook, nil)}
	s.game.Restore()
	return s
}

func (s championTab) setUp() {
	askRounds(s.env, s.seen().Length, nil, func(rounds int) { s.game.Begin(newMatch(duel.Champion, lasting(rounds), s.env.Seed())) })
}

func (s championTab) Build(n *graph.Node) {
	gutter := ui.Gutter(n)
	arena, choices, side := layOut(n, graph.Clamp(n.Bounds.W*0.3, 300, 400), 296)
	s.buildArena(n, arena, "")
	s.buildChoices(n, choices)
	ui.Row(n, side.CutBottom(ui.Target, gutter), s.newMatchButton(s.setUp))
	caption, found := "The pattern that it found", cmp.Or(s.why(), "Nothing yet. After each round it says what it had seen in your play.")
	if s.seen().Over() && s.game.NoAward() != "" {
		caption, found = "No record", s.game.NoAward()
	}
	n.Block(found, ui.Panel(n.Pen, side.CutTop(ui.Either(ui.Narrow(n), 112.0, 168), gutter), caption), ui.Body)
	s.buildHistory(n, ui.Panel(n.Pen, side, "History"), func(int) string { return "" })
}
